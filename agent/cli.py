"""The `felicity` command. Each subcommand is a module in `commands`, imported only when chosen."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from felicity.agent.terminal import one_line
from felicity.kb.errors import FelicityError

_TARGET = "a table file or a config file"


def _share(text: str) -> float:
    try:
        if 0 <= (share := float(text)) <= 1:
            return share
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a share from 0 to 1, such as 0.9")


def _pair(text: str) -> tuple[str, str]:
    column, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not COLUMN=VALUE")
    return column, value


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="felicity", description="Hold a conversation about a table.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    chat = command("chat", "talk to a table in the terminal")
    chat.add_argument("target", nargs="?", type=Path, metavar="TARGET", help=f"{_TARGET}; by default, an example")
    chat.add_argument("--age", help="word the replies for a listener of this age")
    chat.add_argument("--gender", help="word the replies for a listener of this gender")
    chat.add_argument(
        "--scope", type=_pair, action="append", default=[], metavar="COLUMN=VALUE", help="only these rows exist"
    )
    chat.add_argument("--json", action="store_true", help="read one utterance a line, and print one reply a line")

    test = command("test", "play conversations and judge the replies")
    test.add_argument("target", type=Path, metavar="TARGET", help=_TARGET)
    test.add_argument("conversations", type=Path, metavar="CONVERSATIONS", help="a YAML file of turns and expectations")
    test.add_argument("--min", type=_share, default=1.0, metavar="SHARE", help="exit 1 if less is right (default: 1)")
    test.add_argument("--brief", action="store_true", help="leave out the traces of failing turns")
    test.add_argument("--json", action="store_true", help="print the report as JSON")

    init = command("init", "write a config from what a table holds")
    init.add_argument("source", metavar="TABLE_OR_URL", help="a table file, or an Elasticsearch server's URL")
    init.add_argument("--index", metavar="NAME", help="the index to describe, with a URL")
    init.add_argument("--out", type=Path, metavar="FILE", help="where to write the config")

    index = command("index", "load a config's tables into Elasticsearch")
    index.add_argument("config", type=Path, metavar="CONFIG", help="a config file")

    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        status: int = import_module(f"felicity.agent.commands.{arguments.command}").run(arguments)
    except FelicityError as error:
        print(f"felicity: {one_line(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return status
