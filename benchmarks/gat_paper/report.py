"""Scores the experiments, as Markdown tables."""

from collections.abc import Iterable, Iterator, Sequence

from benchmarks.gat_paper.metrics import BLEU_4, SLOT_F1, Texts, compare, scores
from benchmarks.gat_paper.plan import Ablation, Figure
from benchmarks.gat_paper.runs import Bench
from benchmarks.gat_paper.tasks import Case


def _table(rows: Iterable[dict[str, str]]) -> str:
    listed = list(rows)
    columns = list(dict.fromkeys(column for row in listed for column in row))
    lines = [columns, ["---"] * len(columns), *([row.get(column, "") for column in columns] for row in listed)]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def invented(said: Texts, cases: Sequence[Case]) -> int:
    """How many texts have a word that is in neither the input nor the memory."""
    return sum(not case.given.issuperset(text.split()) for text, case in zip(said, cases, strict=True))


def _figure_row(bench: Bench, figure: Figure, part: str) -> dict[str, str]:
    task = bench.task(figure.run.task)
    cases, said = task.parts[part], bench.predictions(figure.run, figure.decoding, part)
    references = [case.reference for case in cases]
    row = {"System": figure.name, "Cases": str(len(cases))}
    row |= {name: f"{score:.1f}" for name, score in scores(said, references).items()}
    row["Exact"] = f"{sum(map(str.__eq__, said, references)) / len(cases):.0%}"
    if any(baselines := [case.baseline for case in cases]):
        row["BLEU-4 by rule"] = f"{scores(baselines, references)['BLEU-4']:.1f}"
    if cases[0].given:
        perfect = [case.render(*(case.arrays[head].tolist() for head in task.spec.heads)) for case in cases]
        row["BLEU-4 of perfect pointers"] = f"{scores(perfect, references)['BLEU-4']:.1f}"
        row["Invented"] = str(invented(said, cases))
    return row


def _ablation_rows(bench: Bench, ablation: Ablation, part: str) -> Iterator[dict[str, str]]:
    references = [case.reference for case in bench.task(ablation.full.task).parts[part]]
    measures = {"BLEU-4": BLEU_4} | ({"Slot F1": SLOT_F1} if ablation.full.task.startswith("map") else {})
    arms = ablation.arms().items()
    said = {name: [bench.predictions(run, ablation.decoding, part) for run in runs] for name, runs in arms}
    full = next(iter(said.values()))
    for name, changed in said.items():
        row = {"Network": ablation.name, "Arm": name}
        for label, measure in measures.items():
            gap = compare(measure, changed, full, references)
            row[label] = ", ".join(f"{score:.1f}" for score in gap.seeds)
            if changed is not full:
                row[f"Change in {label}"] = f"{gap.mean:+.1f} ({gap.low:+.1f} to {gap.high:+.1f}), p = {gap.p:.3f}"
        yield row


def report(bench: Bench, figures: Iterable[Figure], ablations: Iterable[Ablation], part: str) -> str:
    return "\n".join(
        (
            _table(_figure_row(bench, figure, part) for figure in figures),
            _table(row for ablation in ablations for row in _ablation_rows(bench, ablation, part)),
        )
    )
