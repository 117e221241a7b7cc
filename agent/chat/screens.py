"""Where a chat's output goes. Text is only ever printed as text, never as markup or escapes."""

import sys
from collections.abc import Sequence
from typing import Protocol

from rich.console import Console
from rich.table import Table
from rich.text import Text

from felicity.agent.reply import Reply, Step
from felicity.agent.terminal import one_line
from felicity.agent.trace_text import trace_lines


class Screen(Protocol):
    def reply(self, reply: Reply) -> None: ...

    def trace(self, steps: Sequence[Step]) -> None: ...

    def note(self, text: str) -> None:
        """Something that the program says, rather than the agent."""
        ...


class Pipe:
    """A line of standard output for each reply."""

    def reply(self, reply: Reply) -> None:
        print(one_line(reply.text), flush=True)

    def trace(self, steps: Sequence[Step]) -> None:
        print(*trace_lines(steps), sep="\n", flush=True)

    def note(self, text: str) -> None:
        print(one_line(text), file=sys.stderr)


class Terminal:
    def __init__(self) -> None:
        self._console = Console()

    def reply(self, reply: Reply) -> None:
        text = Text(one_line(reply.text))
        for citation in reply.citations:
            if citation.source in ("cell", "computed"):
                text.stylize("bold", citation.start, citation.end)
        self._say("bot", text)

    def trace(self, steps: Sequence[Step]) -> None:
        lines = "\n".join(trace_lines(steps, self._console.width))
        self._console.print(Text(lines, "dim"), soft_wrap=True)

    def note(self, text: str) -> None:
        self._say("", Text(one_line(text), "yellow"))

    def _say(self, speaker: str, text: Text) -> None:
        grid = Table.grid()
        grid.add_column(width=5, style="bold green")
        grid.add_column(overflow="fold")
        grid.add_row(speaker, text)
        self._console.print(grid)
