"""Finds what is wrong with a reply."""

import re
from collections.abc import Iterator, Mapping, Sequence

from felicity.agent.reply import Reply
from felicity.agent.suites.script import ScriptedTurn
from felicity.agent.suites.truth import Truth
from felicity.components.facts import Act
from felicity.kb.schema import Row

_Cells = Mapping[str, str | None]
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_NUMBER = r"\d+(?:\.\d+)?"


def _tokens(text: str) -> str:
    """Padded, so that `in` finds only whole words and whole numbers."""
    found = re.findall(rf"{_NUMBER}|[^\W\d_]+", _THOUSANDS.sub("", text).casefold())
    return f" {' '.join(found)} "


def _holds(text: str, phrase: str) -> bool:
    sought = _tokens(phrase)
    return sought in _tokens(text) if sought.strip() else phrase in text


def _is_among(cells: _Cells, rows: Sequence[Row]) -> bool:
    return any(cells.items() <= row.cells.items() for row in rows)


def _tells(reply: Reply, column: str, expected: Sequence[Row]) -> bool:
    """A citation counts too, since a yes/no cell is told in words: "has no parking"."""
    cited = {citation.row for citation in reply.citations if citation.column == column}
    cell = reply.rows[0].get(column)
    return cell is not None and (
        _holds(reply.text, cell) or _is_among(reply.rows[0], [row for row in expected if row.id in cited])
    )


def _row_faults(turn: ScriptedTurn, reply: Reply, expected: Sequence[Row], truth: Truth) -> Iterator[str]:
    def name(cells: _Cells) -> str:
        return repr(cells.get(truth.table.naming.name))

    if turn.where is not None and not turn.ranked_by and reply.total != len(expected):
        yield f"total is {reply.total}, not {len(expected)}"
    if not reply.rows:
        if turn.tells or turn.ranked_by or (turn.value is None and turn.verdict is None and not turn.says):
            yield "names no row"
    elif strays := [name(cells) for cells in reply.rows if not _is_among(cells, expected)]:
        yield f"names {', '.join(strays)}, which the turn does not ask for"
    elif not _is_among(reply.rows[0], truth.winners(expected, turn)):
        yield f"{name(reply.rows[0])} does not have the {'lowest' if turn.lowest else 'highest'} {turn.ranked_by}"
    else:
        yield from (f"does not tell {column}" for column in turn.tells if not _tells(reply, column, expected))


def _gives(reply: Reply, wanted: float) -> bool:
    slack = 0 if wanted.is_integer() else max(0.051, abs(wanted) * 0.005)
    said = map(float, re.findall(_NUMBER, _THOUSANDS.sub("", reply.text)))
    return (
        reply.value is not None
        and abs(reply.value - wanted) <= slack
        and any(abs(number - abs(wanted)) <= slack for number in said)
    )


def _expected_rows(turn: ScriptedTurn, earlier: Sequence[Reply], truth: Truth) -> Sequence[Row] | None:
    if turn.where is not None:
        return truth.matching(turn.where)
    if turn.row:
        named = earlier[(turn.of or 0) - 1].rows[turn.row - 1 : turn.row]
        return [row for row in truth.rows for cells in named if _is_among(cells, [row])]
    return None


def _logged_faults(logged: str, reply: Reply, truth: Truth) -> Iterator[str]:
    """A turn with only a logged reply expects one of the rows that it names."""
    names = {name for row in truth.rows if (name := row.cells[truth.table.naming.name]) and _holds(logged, name)}
    if names and not any(_holds(reply.text, name) for name in names):
        yield f"does not name {' or '.join(map(repr, sorted(names)))}"


def faults(turn: ScriptedTurn, reply: Reply, earlier: Sequence[Reply], truth: Truth) -> Iterator[str]:
    """`earlier` holds the replies so far in this conversation."""
    for column in filter(None, (*turn.tells, turn.ranked_by)):
        truth.column(column)  # a misspelt one is the file's fault, and not the agent's
    expected = _expected_rows(turn, earlier, truth)
    acts = turn.act or [Act.NO_MATCH if turn.where is not None and not expected else Act.ANSWER]
    is_logged = turn.bot is not None and turn.model_fields_set <= {"user", "bot", "intent", "kind"}
    if is_logged:
        yield from _logged_faults(turn.bot or "", reply, truth)
    elif reply.act not in acts:
        yield f"act is {reply.act}, not {' or '.join(acts)}"
    if expected:
        yield from _row_faults(turn, reply, expected, truth)
    elif turn.row:
        yield f"the earlier reply names no row {turn.row}"
    if turn.value is not None and not _gives(reply, turn.value):
        yield f"value is {reply.value}; it and the text should give {turn.value:.15g}"
    if turn.verdict is not None and reply.verdict is not turn.verdict:
        yield f"verdict is {reply.verdict}, not {turn.verdict}"
    if turn.fresh and (not reply.rows or any(cells in earlier[-1].rows for cells in reply.rows)):
        yield "names no rows, or one that the turn before named"
    yield from (f"does not say {phrase!r}" for phrase in turn.says if not _holds(reply.text, phrase))
    yield from (f"says {phrase!r}" for phrase in turn.never if _holds(reply.text, phrase))
