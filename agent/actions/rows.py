"""Works out which row an errand is about, as a request that the query builder can answer."""

from dataclasses import replace

from felicity.agent.actions.hearing import Heard
from felicity.agent.actions.phrases import Phrases
from felicity.components.builder.context import names
from felicity.components.facts import Brief, Move, Role
from felicity.components.messages import Constraint, Intent, Match, Op, Request
from felicity.components.state import Argument
from felicity.kb.text import words

_PRONOUNS = {"it", "there", "that", "this", "them", "here"}


def _unexplained(phrases: Phrases, heard: Heard, text: str) -> bool:
    return not {phrases.words[place] for place in heard.unexplained}.isdisjoint(words(text))


def _wishes(phrases: Phrases, heard: Heard, read: Request) -> tuple[Constraint, ...]:
    """The detector has never seen an action, so only constraints made of words that the action left over count."""
    table = phrases.clues.profile.table
    named = names(replace(read, intent=Intent.ASK), table)
    wishes = [c for c in read.constraints if c.column and c not in named and heard.unexplained]
    firm = [
        c
        for c in wishes
        if any(
            t.match is Match.CELL or _unexplained(phrases, heard, t.text)
            for t in c.terms
            if t.match is not Match.LACKED
        )
    ]
    lacked = [c for c in wishes if c.lacked and _unexplained(phrases, heard, c.terms[0].text)]
    return (*firm, *lacked) if firm else ()


def row_request(phrases: Phrases, heard: Heard, read: Request, implied: bool) -> Request | None:
    """`read` is the detector's own reading. If `implied`, the row in focus may be meant without a word for it."""
    table, state = phrases.clues.profile.table, phrases.clues.turn.state
    naming = table.naming.name
    unknown = [
        constraint
        for constraint in read.constraints
        if constraint.column == naming and constraint.lacked and _unexplained(phrases, heard, constraint.terms[0].text)
    ]
    if heard.points_at_row:
        named = [Constraint(naming, Op.IS, tuple(heard.names))] if heard.names else []
        narrowing = [c for c in _wishes(phrases, heard, read) if named and not c.lacked]  # "the Roma in the west"
        return Request(table.name, Intent.DESCRIBE, (*named, *narrowing), tuple(heard.positions))
    if unknown:
        return Request(table.name, Intent.DESCRIBE, (replace(unknown[0], op=Op.IS),))
    wishes, sort = _wishes(phrases, heard, read), read.sort if heard.unexplained else None
    if wishes or sort:
        return Request(table.name, Intent.BEST if sort else Intent.FIND, wishes, sort=sort)
    # Words left over may name a row that the table lacks, and the one in focus must not stand in for it.
    capitals = any(place and phrases.clues.tokens[place].text.istitle() for place in heard.unexplained)
    pointed = not _PRONOUNS.isdisjoint(phrases.words) and not capitals
    in_focus = state.table == table.name and len(state.focus) == 1
    return (
        Request(table.name, Intent.DESCRIBE) if in_focus and (pointed or (implied and not heard.unexplained)) else None
    )


def chosen_row(brief: Brief) -> Argument | None:
    """The one row that a brief is about."""
    brief = brief.plain
    settled = brief.move is Move.BEST or (brief.move in (Move.CELLS, Move.LIST) and brief.total == 1)
    name = next((fact.parts[0] for fact in brief.facts if fact.role is Role.NAME), None)
    if not settled or len(brief.rows) != 1 or name is None or name.source is None:
        return None
    return Argument(value=brief.rows[0].id, text=name.text, source=name.source)
