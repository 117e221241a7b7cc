"""python -m benchmarks.gat_paper --data CORPORA --work FOLDER"""

import argparse
from pathlib import Path

import torch

from benchmarks.gat_paper.plan import ABLATIONS, FIGURES
from benchmarks.gat_paper.report import report
from benchmarks.gat_paper.runs import Bench


def main() -> None:
    parser = argparse.ArgumentParser(description="Repeats the GAT paper's experiments.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds the two corpora")
    parser.add_argument("--work", type=Path, required=True, help="a folder for examples, weights and predictions")
    parser.add_argument("--part", choices=("dev", "test"), default="test", help="the cases to score")
    options = parser.parse_args()
    torch.set_num_threads(1)
    print(report(Bench(options.data, options.work), FIGURES, ABLATIONS, options.part))


if __name__ == "__main__":
    main()
