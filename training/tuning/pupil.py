"""What tuning does to every network: grow it to its new vocabularies, score it and train it."""

import hashlib
import inspect
import logging
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

import torch

from felicity.components.gat.adversarial import collate
from felicity.components.gat.conditions import Condition
from felicity.components.gat.export import export, export_members
from felicity.components.gat.network import Batch, Generator
from felicity.components.gat.spec import IGNORED, Arrays, Spec
from felicity.kb.errors import UsageError
from felicity.training.fitting import accuracy, fit
from felicity.training.tuning.settings import StageSettings

_OWN_SHARE = 0.3  # of a run's examples, at least


def extended(known: Sequence[str], forms: Iterable[str], least: int = 1) -> list[str]:
    """New forms go last, so that the known ones keep their ids."""
    counts = Counter(forms)
    return [*known, *sorted(form for form in counts.keys() - set(known) if counts[form] >= least)]


def grown(generator: Generator, spec: Spec) -> Generator:
    """A generator with longer tables or more heads, and that begins with this one's weights."""
    larger = Generator(spec)
    with torch.no_grad():
        for name, old in generator.named_parameters():
            larger.get_parameter(name)[tuple(map(slice, old.shape))] = old
    return larger


def mixed(own: Sequence[Arrays], others: Sequence[Arrays]) -> list[Arrays]:
    """The user's examples are repeated, so that the others do not drown them."""
    repeats = round(_OWN_SHARE * len(others) / (1 - _OWN_SHARE) / len(own)) if own else 0
    return [*list(own) * max(repeats, 1), *others]


@dataclass(frozen=True)
class _Guarded:
    """A user's condition, whose faults are named as theirs."""

    condition: Condition
    place: str

    def __call__(self, logits: Batch, batch: Batch) -> torch.Tensor:
        name = f"{self.place}: {type(self.condition).__name__}"
        try:
            loss = self.condition(logits, batch)
        except Exception as error:
            raise UsageError(f"{name} raised {type(error).__name__}: {error}. Mend its `__call__`.") from error
        if not isinstance(loss, torch.Tensor) or loss.dim() or not loss.isfinite():
            raise UsageError(f"{name} gave no finite scalar tensor. Return one, such as `losses.mean()`.")
        return loss


def _all_of(conditions: Sequence[Condition]) -> list[Condition]:
    """As one, since the trainer keeps its losses by the name of their class."""
    return [lambda logits, batch: torch.stack([own(logits, batch) for own in conditions]).sum()] * bool(conditions)


def _source(condition: Condition) -> str:
    try:
        return f"{inspect.getsource(type(condition))}{getattr(condition, '__dict__', '')}"
    except (OSError, TypeError):
        return repr(condition)


@dataclass
class Pupil:
    """A network, with the examples and the regimen that it is to be tuned by."""

    stage: str
    generator: Generator
    vocabularies: dict[str, list[str]]
    examples: list[Arrays]
    checks: dict[str, list[Arrays]]  # scored before and after
    steps: int
    learning_rate: float
    conditions: Sequence[Condition]
    augment: Callable[[Batch], Batch]
    prepare: Callable[[Batch], Batch] = field(default=dict)
    muon: bool = False
    by_token: bool = False  # since a reply can be right without being the logged one
    untaught_checks: dict[str, list[Arrays]] = field(default_factory=dict)  # as the starting network is shown them
    members: Sequence[Generator] = ()  # the generator and its peers, if they are served a token at a time
    files: dict[str, str] = field(default_factory=dict)  # texts that are saved beside the weights, by name

    def _score(self, examples: Sequence[Arrays]) -> float:
        if not self.by_token:
            return accuracy(self.generator, examples, self.prepare)["all"]
        hits, head = list[bool](), next(iter(self.generator.spec.heads))
        with torch.no_grad():
            for start in range(0, len(examples), 64):
                batch = self.prepare(collate(examples[start : start + 64], self.generator.spec))
                chances = [own.eval().predict(batch)[head].softmax(-1) for own in self.members or [self.generator]]
                hits += (torch.stack(chances).sum(0).argmax(-1) == batch[head])[batch[head] != IGNORED].tolist()
        return fmean(hits)

    def scores(self, checks: Mapping[str, Sequence[Arrays]]) -> dict[str, float]:
        return {name: self._score(examples) for name, examples in checks.items() if examples}

    def _fingerprint(self, *regimen: object) -> str:
        """A checkpoint serves only a run with the same start, examples and settings."""
        digest = hashlib.sha256(repr(regimen).encode())
        for weight in self.generator.parameters():
            digest.update(weight.detach().numpy().tobytes())
        for example in self.examples:
            for array in example.values():
                digest.update(array.tobytes())
        return digest.hexdigest()[:16]

    def learn(self, settings: StageSettings, own: Sequence[Condition], seed: int, work: Path) -> None:
        run = self._fingerprint(settings, seed, *map(_source, own))
        for place, generator in enumerate(self.members or [self.generator]):
            fit(
                generator,
                self.examples,
                (),
                steps=settings.steps or self.steps,
                seed=seed + place,
                conditions=[*self.conditions, *_all_of([_Guarded(c, f"train.{self.stage}.conditions") for c in own])],
                batch_size=settings.batch_size,
                learning_rate=settings.learning_rate or self.learning_rate,
                muon=self.muon,
                prepare=self.prepare,
                augment=self.augment,
                checkpoint=work / f"{self.stage}-{run}-{place}.pt",
            )
            if not all(weight.isfinite().all() for weight in generator.parameters()):
                raise UsageError(f"The {self.stage}'s training diverged. Lower train.{self.stage}.learning_rate.")

    def save(self, folder: Path) -> None:
        logging.getLogger("torch.onnx").setLevel(logging.ERROR)  # its notes are about torch's own workings
        with warnings.catch_warnings(action="ignore", category=FutureWarning):
            if self.members:
                export_members(self.members, folder, self.stage, self.vocabularies)
            else:
                export(self.generator, folder, self.stage, self.vocabularies)
        for name, text in self.files.items():
            (folder / name).write_text(text, encoding="utf-8")
