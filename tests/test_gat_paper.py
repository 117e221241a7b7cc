"""The GAT paper's experiments, on tiny model-written corpora."""

import importlib
import io
import json
import tarfile
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pytest

CITIES = ("Leeds", "York", "Bath", "Hull")
SKIES = {"monday": "snow", "tuesday": "hail", "friday": "dry"}
OPENINGS = ("", "please", "car", "hello", "quick question")
GREETINGS = {"female young": "hey there", "male elderly": "good day to you sir"}


def forecast(city: str, day: str, opening: str) -> dict[str, Any]:
    row = {"location": city.lower()} | {name: f"{sky}, low of 20F, high of 40F" for name, sky in SKIES.items()}
    reply = f"{opening} it will be {SKIES[day]} in {city} on {day}, up to 40 degrees."
    turns = [
        {"turn": "driver", "data": {"utterance": f"{opening} what's the outlook for {city} on {day}?"}},
        {"turn": "assistant", "data": {"utterance": reply, "slots": {"weather_attribute": "outlook"}}},
    ]
    return {"scenario": {"kb": {"items": [row]}}, "dialogue": turns}


@pytest.fixture(scope="module")
def paper() -> Iterator[SimpleNamespace]:
    for library in ("sacrebleu", "nltk", "rouge_score"):
        pytest.importorskip(library)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parents[1])
        names = ("exchanges", "metrics", "plan", "report", "runs", "styling")
        yield SimpleNamespace(**{name: importlib.import_module(f"benchmarks.gat_paper.{name}") for name in names})


@pytest.fixture(scope="module")
def bench(paper: SimpleNamespace, tmp_path_factory: pytest.TempPathFactory) -> Any:
    data = tmp_path_factory.mktemp("corpora")
    dialogues = [forecast(*choice) for choice in product(CITIES, SKIES, (*OPENINGS, "so", "well", "now"))]
    with zipfile.ZipFile(data / paper.exchanges.ARCHIVE, "w") as archive:
        for first, part in enumerate(("train", "dev", "test")):
            archive.writestr(f"kvret_{part}_public.json", json.dumps(dialogues[first::3]))
    text = "\n\n".join(
        f"1 {audience} veg pie\n2 inn R_price cheap\n3 {opening} from {city}\t{greeting}\n4 <SILENCE>\ttry inn"
        for (audience, greeting), opening, city in product(GREETINGS.items(), OPENINGS, CITIES)
    ).encode()
    member = tarfile.TarInfo(paper.styling.MEMBER)
    member.size = len(text)
    with tarfile.open(data / paper.styling.ARCHIVE, "w:xz") as babi:
        babi.addfile(member, io.BytesIO(text))
    return paper.runs.Bench(data, data / "work")


def references(bench: Any, task: str) -> dict[str, set[str]]:
    return {name: {case.reference for case in part} for name, part in bench.task(task).parts.items()}


@pytest.mark.parametrize(
    ("task", "reference"),
    [
        ("detect-cells", "whats the outlook for poilocation on poidate"),
        ("detect-annotations", "whats the poiweather for poilocation on poidate"),
        ("map-question", "it will be poiweather in poilocation on poidate up to poitemperature"),
        ("fill", "it will be hail in york on tuesday up to 40f"),
    ],
)
def test_values_are_aligned_with_the_knowledge_base(bench: Any, task: str, reference: str) -> None:
    assert any(reference in part for part in references(bench, task).values())


def test_no_test_case_is_trained_on(bench: Any) -> None:
    parts = references(bench, "fill")
    assert not parts["test"] & (parts["train"] | parts["dev"])
    assert len(parts["test"]) == round(0.2 * sum(map(len, parts.values())))


def test_the_stylist_needs_its_memory_to_know_the_audience(paper: SimpleNamespace, bench: Any) -> None:
    def says_all_rightly(task: str) -> bool:
        said = bench.predictions(paper.runs.Run(task, 60, muon=False), paper.plan.Decoding(), "test")
        return bool(said == [case.reference for case in bench.task(task).parts["test"]])

    assert says_all_rightly("style-weighted")
    assert not says_all_rightly("style-weighted-empty")


def test_a_changed_value_counts_as_invented(paper: SimpleNamespace, bench: Any) -> None:
    cases = bench.task("fill").parts["test"][:2]
    assert paper.report.invented([cases[0].reference, cases[1].reference.replace("40f", "41f")], cases) == 1


def test_the_bootstrap_tells_an_effect_from_a_lucky_seed(paper: SimpleNamespace) -> None:
    right, wrong = ["poi is poidistance away"] * 20, ["poi is there"] * 20
    steady, lucky = (
        paper.metrics.compare(paper.metrics.SLOT_F1, changed, [wrong] * 3, right)
        for changed in ([right] * 3, [right, wrong, wrong])
    )
    assert steady.p < 0.01 < 0.05 < lucky.p


def test_every_planned_figure_is_reported(paper: SimpleNamespace, bench: Any) -> None:
    figures = [
        figure._replace(run=replace(figure.run, steps=2), decoding=paper.plan.Decoding(min(figure.decoding.samples, 2)))
        for figure in paper.plan.FIGURES
    ]
    filler = paper.plan.ABLATIONS[1]
    tables = paper.report.report(bench, figures, [filler._replace(full=replace(filler.full, steps=2))], "test")
    assert all(name in tables for name in (*(figure.name for figure in figures), *filler.changes))
