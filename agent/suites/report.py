"""Sums up the outcomes of a suite."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from felicity.agent.suites.playing import Outcome
from felicity.agent.terminal import one_line
from felicity.agent.trace_text import trace_lines


@dataclass(frozen=True)
class Score:
    right: int
    turns: int


def scores(outcomes: Sequence[Outcome], group: Callable[[Outcome], str]) -> dict[str, Score]:
    turns = Counter(map(group, outcomes))
    right = Counter(group(outcome) for outcome in outcomes if not outcome.faults)
    return {name: Score(right[name], turns[name]) for name in sorted(turns)}


def score_lines(by_group: Mapping[str, Score]) -> Iterator[str]:
    for name, score in by_group.items():
        yield f"{one_line(name):<24}{score.right:>5}/{score.turns:<5}{score.right / score.turns:>7.1%}"


def failure_lines(outcomes: Sequence[Outcome], *, traces: bool) -> Iterator[str]:
    for outcome in outcomes:
        if outcome.faults:
            lines = (
                f"{outcome.table}, conversation {outcome.conversation}, turn {outcome.turn} ({outcome.kind})",
                f"  user   {outcome.user}",
                f"  bot    {outcome.reply.text}",
                *(f"  fault  {fault}" for fault in outcome.faults),
                *(f"    {line}" for line in trace_lines(outcome.reply.trace if traces else ())),
                "",
            )
            yield from map(one_line, lines)
