"""Reads what the user types, with editing, history and completion of commands."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.history import FileHistory

from felicity.agent.agent import MAX_UTTERANCE
from felicity.agent.chat.session import COMMANDS


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        if len(string) <= MAX_UTTERANCE:
            with suppress(OSError):  # a read-only home costs only the history
                Path(str(self.filename)).parent.mkdir(parents=True, exist_ok=True)
                super().store_string(string)


def typed_lines(history: Path) -> Iterator[str]:
    """Ends at Ctrl-C or Ctrl-D on an empty line. Ctrl-C abandons any other."""
    prompt: PromptSession[str] = PromptSession(
        [("bold ansicyan", "you  ")],
        history=_History(history),
        completer=WordCompleter(list(COMMANDS), sentence=True),
        complete_while_typing=False,
    )
    while True:
        try:
            yield prompt.prompt()
        except EOFError:
            return
        except KeyboardInterrupt:
            if not prompt.default_buffer.text:
                return
