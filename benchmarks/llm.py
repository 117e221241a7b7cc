"""Felicity beside a small LLM that gets the table's best-matching rows in its prompt, on one conversations file.

The rows are the nearest by the sentence encoder to the user's turns so far, the latest counting most, together with
any that the last reply named. Both are judged on their text alone, and leniently, by `is_right` and `invents`.
"""

import argparse
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter

import numpy as np
import torch

from felicity.agent import Agent, BlockingAgent
from felicity.agent.suites.script import ScriptedTurn, Suite, load_suite
from felicity.agent.suites.truth import Truth
from felicity.components.detector.amounts import read_spelt
from felicity.components.encoder import load_encoder
from felicity.components.rsa.causal import CausalModel
from felicity.kb.schema import Row

INSTRUCTION = (
    "You answer questions about this table. Use only its rows, and answer in one or two sentences. "
    "Name the rows that match. If none does, say so.\n\n"
)
DENIAL = re.compile(r"\b(no|not|none|nothing|cannot|sorry|unfortunately)\b|n't\b")


def cell(row: Row, column: str) -> str:
    return (row.cells[column] or "").casefold()


def named(truth: Truth, reply: str) -> list[Row]:
    def place(row: Row) -> int:
        return reply.casefold().find(cell(row, truth.table.naming.name).removeprefix("the "))

    return sorted((row for row in truth.rows if place(row) >= 0), key=place)


def is_right(turn: ScriptedTurn, replies: Sequence[str], truth: Truth) -> bool | None:
    """Whether the last reply holds the figure, verdict or cells owed, or names only rows that match.

    None if text alone cannot tell, as for small talk.
    """
    reply, wanted = replies[-1].casefold(), truth.winners(truth.matching(turn.where or {}), turn)
    if turn.row and not (wanted := named(truth, replies[(turn.of or len(replies) - 1) - 1])[turn.row - 1 : turn.row]):
        return False
    if turn.value is not None:
        return any(abs(float(figure) - turn.value) <= 0.5 for figure in re.findall(r"\d+(?:\.\d+)?", reply))
    if turn.verdict is not None:
        return bool(DENIAL.search(reply)) != turn.verdict
    if turn.tells:
        return any(all(cell(row, column) in reply for column in turn.tells) for row in wanted)
    if turn.says:
        return all(text.casefold() in reply for text in turn.says)
    if turn.where is None and not turn.row:
        return None
    said = named(truth, reply)[: 1 if turn.ranked_by else None]
    return bool(said) and all(row in wanted for row in said) if wanted else bool(DENIAL.search(reply))


def invents(texts: Sequence[str], replies: Sequence[str], truth: Truth) -> bool:
    """Whether the last reply gives a figure, or a "column: value", that no row it could be about holds.

    Those are the rows that it names or, failing that, any named before. Counts and the user's own figures are let by.
    """
    reply = replies[-1].casefold()
    rows = named(truth, reply) or named(truth, " ".join(replies))
    known = set(re.findall(r"\d+", f"{[row.cells for row in rows]} {list(map(read_spelt, texts))}"))
    figures = {figure for figure in re.findall(r"\d+(?!$)\b", reply) if int(figure) > len(truth.rows)}
    pairs = re.findall(rf"(?<=, )({'|'.join(map(re.escape, truth.table.by_name))}): ([^,\n]+),", reply)
    return bool(figures - known) or any(all(cell(row, column) != text for row in rows) for column, text in pairs)


def embed(text: str) -> np.ndarray:
    return load_encoder().words(load_encoder().split(text.split()))[0]


class Llm:
    def __init__(self, name: str, truth: Truth, shown: int) -> None:
        self._model, self._truth, self._shown = CausalModel(name, dtype="bfloat16"), truth, shown
        self._lines = [", ".join(f"{column}: {text}" for column, text in row.cells.items()) for row in truth.rows]
        self._vectors = np.array(list(map(embed, self._lines)))

    def converse(self, texts: Sequence[str]) -> Iterator[str]:
        history, sought, reply, tokenizer = [], np.zeros(self._vectors.shape[1]), "", self._model.tokenizer
        for text in texts:
            sought, focus = sought / 2 + embed(text), named(self._truth, reply)
            nearest = np.argsort(-(self._vectors @ sought + [row in focus for row in self._truth.rows]))
            rows = "\n".join(self._lines[place] for place in nearest[: self._shown])
            history.append({"role": "user", "content": text})
            messages = [{"role": "system", "content": INSTRUCTION + rows}, *history]
            prompt = tokenizer.apply_chat_template(messages, add_generation_prompt=True, return_tensors="pt")
            output = self._model.network.generate(**prompt, max_new_tokens=50, do_sample=False)
            reply = tokenizer.decode(output[0, prompt["input_ids"].shape[1] :], skip_special_tokens=True)
            history.append({"role": "assistant", "content": reply})
            yield reply


def report(name: str, suite: Suite, converse: Callable[[Sequence[str]], Iterator[str]], truth: Truth) -> None:
    marks, invented, times = [], 0, []
    for turns in (script.turns for script in suite.scripts):
        texts, replies = [turn.text for turn in turns], []
        started = perf_counter()
        for turn, reply in zip(turns, converse(texts), strict=True):
            times.append(perf_counter() - started)
            replies.append(reply)
            marks.append(is_right(turn, replies, truth))
            invented += turn.value is None and invents(texts, replies, truth)
            print(f"{name}\t{marks[-1]}\t{turn.text!r}\t{reply!r}")
            started = perf_counter()
    right, judged = marks.count(True), len(marks) - marks.count(None)
    print(f"{name}: {right} of {judged} right; {invented} with an invented value; {1000 * median(times):.1f} ms a turn")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", type=Path)
    parser.add_argument("conversations", type=Path)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--rows", type=int, default=6, help="how many the prompt holds")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    suite = load_suite(arguments.conversations)
    with BlockingAgent(Agent.from_table(arguments.table)) as bot:
        bot.run(bot.agent.open)
        truth = bot.run(lambda: Truth.read(bot.agent.kb, suite))
        report("Felicity", suite, lambda texts: (bot.respond(t, conversation=repr(texts)).text for t in texts), truth)
    report(arguments.model, suite, Llm(arguments.model, truth, arguments.rows).converse, truth)


if __name__ == "__main__":
    main()
