"""Which networks are trained, and how they decode. Every setting was chosen on the dev part."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from benchmarks.gat_paper.decoding import Decoding
from benchmarks.gat_paper.runs import Run

_SEEDS = range(3)


class Figure(NamedTuple):
    name: str
    run: Run
    decoding: Decoding = Decoding()


class Ablation(NamedTuple):
    name: str
    full: Run
    changes: Mapping[str, Mapping[str, Any]]  # for each arm, the fields of the run that differ
    decoding: Decoding = Decoding()

    def arms(self) -> dict[str, list[Run]]:
        """Each arm's run for each seed, with the full system first."""
        changes = {"Full": {}, **self.changes}
        return {arm: [replace(self.full, seed=seed, **change) for seed in _SEEDS] for arm, change in changes.items()}


_MAPPER = Run("map-question", 800, poi_weight=0.2)
_FILLER = Run("fill", 300, batch_size=24, poi_weight=0.2, value_weight=0.5)
_STYLIST = Run("style-weighted", 400, hidden_words=0.3)
_LONGER = Decoding(end_penalty=1.0)
_NO_DISCRIMINATOR = {"No discriminator": {"adversarial_weight": 0.0}}

FIGURES = (
    Figure("Detection, cells", Run("detect-cells", 400)),
    Figure("Detection, cells and annotations", Run("detect-annotations", 500)),
    Figure("Mapping, the question's slots", _MAPPER, _LONGER),
    Figure("Mapping, history and look-up", replace(_MAPPER, task="map-lookup-history"), _LONGER._replace(samples=16)),
    Figure("Mapping, told the slots owed", replace(_MAPPER, task="map-owed-history"), _LONGER),
    Figure("Filling", replace(_FILLER, steps=1500, width=64, dropout=0.1, hidden_words=0.05)),
    Figure("bAbI, single turns", _STYLIST, Decoding(samples=32)),
    Figure("bAbI, with history", Run("style-history", 1100)),
)
ABLATIONS = (
    Ablation(
        "Mapper",
        replace(_MAPPER, steps=400, learning_rate=8e-3, poi_weight=1.0),
        {
            "No memory": {"task": "map-empty"},
            "POI loss at 0.2": {"poi_weight": 0.2},
            "No POI loss": {"poi_weight": 0.0},
            **_NO_DISCRIMINATOR,
        },
        _LONGER,
    ),
    Ablation(
        "Filler",
        _FILLER,
        {"No POI or value loss": {"poi_weight": 0.0, "value_weight": 0.0}, **_NO_DISCRIMINATOR},
    ),
    Ablation("Stylist", _STYLIST, {"No memory": {"task": "style-weighted-empty"}, **_NO_DISCRIMINATOR}),
)
