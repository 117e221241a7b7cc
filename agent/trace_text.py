"""Writes a reply's trace for people to read."""

import sys
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from felicity.agent.reply import Step
from felicity.agent.terminal import one_line
from felicity.components.style.chart import belief_chart

_MARGIN = 20  # the stage's name and time


def _pruned(output: Any) -> Any:
    """Without the fields that were left unset, which are most of them."""
    if isinstance(output, dict):
        return {k: _pruned(v) for k, v in output.items() if v is not False and v not in (None, "", [], {})}
    return list(map(_pruned, output)) if isinstance(output, list) else output


def _folded(line: str, width: int) -> list[str]:
    hanging = " " * (len(line) - len(line.lstrip(" -")) + 2)
    return textwrap.wrap(one_line(line), width, subsequent_indent=hanging)


def _lines(step: Step, width: int) -> Iterator[str]:
    output, chart = step.output, ""
    if step.stage == "style" and (chart := belief_chart(output)):
        output = {key: value for key, value in output.items() if key != "steps"}
    if not isinstance(output, str):
        output = yaml.safe_dump(
            _pruned(output), default_flow_style=None, sort_keys=False, allow_unicode=True, width=sys.maxsize
        )
    for line in output.splitlines():
        yield from _folded(line, width)
    yield from map(one_line, chart.splitlines())


def trace_lines(trace: Sequence[Step], width: int = 120) -> Iterator[str]:
    for step in trace:
        heading = f"{step.stage:<9}{step.milliseconds:7.1f} ms"
        for line in _lines(step, max(width - _MARGIN, _MARGIN)):
            yield f"{heading:<{_MARGIN}}{line}"
            heading = ""
