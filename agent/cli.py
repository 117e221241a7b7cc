"""The `felicity` command. Each subcommand is a module in `commands`, imported only when chosen."""

import argparse
import io
import logging
import os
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


def _steer_options(steer: argparse.ArgumentParser) -> None:
    option = steer.add_argument
    option("text", metavar="TEXT", help="what to continue or answer; - reads standard input")
    option("--preset", metavar="NAME", help="toxicity, readable or formal; other options override it")
    option("--target", metavar="PROMPT", help="the prompt to steer towards")
    option("--distractor", action="append", metavar="PROMPT", help="a prompt to steer away from; may be repeated")
    option("--task", choices=("continue", "answer"), help="with answer, the listener does not see TEXT")
    option("--prompted", action=argparse.BooleanOptionalAction, help="also give the target prompt to the model itself")
    option("--model", metavar="NAME", help="a Hugging Face causal model, by name or folder")
    option("--listener", metavar="NAME", help="a smaller model with the same vocabulary, to listen with")
    option("--device", help="such as cpu or cuda:1; by default, a GPU if there is one")
    option("--dtype", help="float32, bfloat16 or float16")
    option("--max-tokens", type=int, metavar="N", help="stop after this many tokens")
    option("--alpha0", type=float, metavar="X", help="the least rationality (default: 10)")
    option("--alpha1", type=float, metavar="X", help="the most that is added to it (default: 10)")
    option("--ratio-tokens", type=int, metavar="N", help="how many top tokens adjust the rationality (default: 5)")
    option("--beams", type=int, metavar="N", help="search with this many beams")
    option("--temperature", type=float, metavar="X", help="sample; 0 takes the likeliest token")
    option("--top-k", type=int, metavar="N", help="sample among this many tokens")
    option("--top-p", type=float, metavar="X", help="sample among the tokens that hold this much probability")
    option("--seed", type=int, metavar="N", help="make sampling repeatable")
    option("--trace", action="store_true", help="draw the listener's belief and the rationality")
    option("--json", action="store_true", help="print the text and its trace as JSON")


def _serve_options(serve: argparse.ArgumentParser) -> None:
    option = serve.add_argument
    option("target", nargs="?", type=Path, metavar="TARGET", help=f"{_TARGET}; by default, an example")
    option("--host", default="127.0.0.1", help="beyond this machine, it needs a token or --public")
    option("--port", type=int, default=8000, metavar="N", help="0 takes a free one (default: 8000)")
    option("--workers", type=int, default=1, metavar="N", help="processes that answer; at most one for each core")
    option("--token", help="callers must send it; FELICITY_TOKEN keeps it out of the process list")
    option("--public", action="store_true", help="serve strangers: no chosen ids or scopes, no traces, no Rasa route")
    option("--scope-from", metavar="MODULE:FUNCTION", help="maps each request to the rows that it may see")
    option("--native-only", action="store_true", help="leave out the page, and OpenAI's and Rasa's routes")
    option("--cors", action="append", default=[], metavar="ORIGIN", help="let this site's pages call; may be repeated")
    option("--transcripts", type=Path, metavar="FOLDER", help="write each conversation there")
    for limit, what in (("body-bytes", "bytes in a request"), ("messages", "history"), ("queued", "requests at once")):
        name = limit.replace("-", "_")
        option(f"--max-{limit}", dest=name, type=int, default=argparse.SUPPRESS, metavar="N", help=f"limit on {what}")


def _train_options(train: argparse.ArgumentParser) -> None:
    option, stages = train.add_argument, ["detector", "mapper", "filler", "stylist"]
    option("target", type=Path, metavar="TARGET", help=_TARGET)
    option(
        "--dialogues", type=Path, nargs="+", action="extend", default=[], metavar="FILE",
        help="conversations in YAML or JSON Lines, or Rasa's NLU data; by default, simulated ones",
    )  # fmt: skip
    option("--out", type=Path, metavar="DIR", help="gets a folder for each network")
    option("--dry-run", action="store_true", help="show the labels and the turns skipped, and train nothing")
    option("--stages", nargs="+", choices=stages, default=stages, help="the networks to tune (default: all)")
    option("--held-out", type=Path, metavar="FILE", help="dialogues to score on; by default, a fifth of those given")
    option("--start", type=Path, metavar="DIR", help="start from the networks here, in place of the base weights")
    option("--scope", type=_pair, action="append", default=[], metavar="COLUMN=VALUE", help="if a dialogue gives none")
    option("--seed", type=int, default=0, metavar="N", help="the same seed gives the same weights (default: 0)")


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

    _train_options(command("train", "tune the networks on your own dialogues"))
    _serve_options(command("serve", "answer over HTTP, with a chat page"))
    _steer_options(command("steer", "steer a language model towards one prompt and away from others"))

    return parser


def _show_progress() -> None:
    """Our own notes of slow steps reach a terminal. The hub client's notes of each retry would bury our error."""
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
    logging.basicConfig(format="%(message)s")
    logging.getLogger("felicity").setLevel(logging.INFO if sys.stderr.isatty() else logging.WARNING)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    _show_progress()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # a turn's matrices are too small to gain from threads
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an output encoding that lacks a cell's letters
    try:
        status: int = import_module(f"felicity.agent.commands.{arguments.command}").run(arguments)
    except FelicityError as error:
        print(f"felicity: {one_line(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader has all it wants, as `head` does; keep Python from flushing to it again
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status
