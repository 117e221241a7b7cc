"""Makes the base weights: `python -m felicity.training --data FOLDER`. docs/training.md lists the corpora."""

import argparse
import logging
from collections.abc import Callable
from pathlib import Path

import torch

from felicity.components.gat.model import BASE_WEIGHTS
from felicity.training import detector, filler, mapper, stylist


def main() -> None:
    others: dict[str, Callable[[Path, int], None]]
    others = {"mapper": mapper.train, "filler": filler.train, "stylist": stylist.train}
    parser = argparse.ArgumentParser("python -m felicity.training", description="Train the base weights.")
    parser.add_argument("--data", type=Path, required=True, help="the folder of the corpora")
    parser.add_argument("--out", type=Path, default=BASE_WEIGHTS, help="gets a folder for each network")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="keeps examples and checkpoints")
    parser.add_argument("--start", type=Path, help="the folder of a detector to go on from")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", nargs="+", choices=["detector", *others], default=["detector", *others])
    arguments = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("felicity").setLevel(logging.INFO)
    torch.set_num_threads(1)  # the result depends on the number of threads
    for name in arguments.only:
        if name == "detector":
            detector.train(arguments.out / name, arguments.seed, arguments.data, arguments.work, arguments.start)
        else:
            others[name](arguments.out / name, arguments.seed)


if __name__ == "__main__":
    main()
