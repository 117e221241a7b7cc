"""Reads conversations files and Rasa's NLU files as dialogues to train on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from felicity.agent.agent import checked_utterance
from felicity.agent.documents import read_yaml
from felicity.agent.suites.markup import read_markup
from felicity.agent.suites.rasa import is_nlu, read_nlu
from felicity.agent.suites.script import ScriptedTurn, is_json_lines, load_suite, turn_lines
from felicity.components.detector.labels import Use
from felicity.components.facts import Act
from felicity.components.messages import Intent, Op
from felicity.components.style.audiences import BANDS, audience_for
from felicity.kb.errors import UsageError
from felicity.kb.schema import Scope
from felicity.training.labelled import Meaning
from felicity.training.tuning.dialogues import Dialogue, Exchange

_SOCIAL = (
    *(Intent.GREET, Intent.THANKS, Intent.BYE, Intent.HELP),
    *(Intent.ACKNOWLEDGE, Intent.AFFIRM, Intent.DENY, Intent.RESET),
)


def _expected(turn: ScriptedTurn) -> Iterator[Meaning]:
    for column, condition in (turn.where or {}).items():
        values = [*condition.any_of, *filter(None, [condition.match])]
        yield from (Meaning(Use.VALUE, column, value, Op.IS) for value in values)
        yield from (Meaning(Use.VALUE, column, value, Op.NOT) for value in condition.none_of)
        bounds = ((getattr(condition, op), op) for op in Op if op.bounds)
        yield from (Meaning(Use.VALUE, column, bound, op) for bound, op in bounds if bound is not None)
    if turn.ranked_by:
        yield Meaning(Use.LOW if turn.lowest else Use.HIGH, turn.ranked_by)
    yield from (Meaning(Use.ASK, column) for column in turn.tells if column != turn.ranked_by)


def _intents(turn: ScriptedTurn, follows: bool) -> tuple[Intent, ...]:
    """Those that could give the reply expected."""
    again = (Intent.AGAIN,) * follows
    for applies, intents in (
        (turn.intent, (turn.intent or Intent.FIND,)),
        (turn.act == [Act.DECLINE], (Intent.OFF_TOPIC,)),
        (turn.act == [Act.SOCIAL], _SOCIAL),
        (turn.verdict is not None, (Intent.CHECK, *again)),
        (turn.value is not None, (Intent.COUNT, Intent.AVERAGE, Intent.SUM, Intent.EXTREME, *again)),
        (turn.ranked_by, (Intent.BEST, Intent.EXTREME, *again)),
        (turn.tells, (Intent.ASK, Intent.DESCRIBE, *again)),
        (turn.fresh, (Intent.MORE,)),
        (turn.where is not None and not turn.says, (Intent.FIND, Intent.DESCRIBE, *again, *(Intent.AFFIRM,) * follows)),
    ):
        if applies:
            return intents
    return ()


def _exchange(turn: ScriptedTurn, place: str, follows: bool) -> Exchange:
    text, marks = read_markup(turn.user)
    bot = turn.bot if turn.bot and turn.bot.strip() else None
    # Beside `verdict`, `where` picks the row and leaves out the claim.
    has_query = turn.where is not None and turn.verdict is None
    return Exchange(place, text, bot, marks, tuple(_expected(turn)), has_query, _intents(turn, follows))


def _dialogues(path: Path) -> Iterator[Dialogue]:
    if not is_json_lines(path) and is_nlu(read_yaml(path)):
        yield from read_nlu(path)
        return
    for conversation, lines in zip(load_suite(path).scripts, turn_lines(path), strict=True):
        turns = enumerate(zip(conversation.turns, lines, strict=True))
        exchanges = tuple(_exchange(turn, f"{path}, line {line}", place > 0) for place, (turn, line) in turns)
        audience = None if conversation.age is None else audience_for(conversation.age, BANDS)
        yield Dialogue(exchanges, conversation.scope, conversation.table, audience)


def load_dialogues(paths: Sequence[Path], scope: Scope) -> list[Dialogue]:
    """`scope` is for those that give none."""
    dialogues = [dialogue for path in paths for dialogue in _dialogues(path)]
    for exchange in (exchange for dialogue in dialogues for exchange in dialogue.exchanges):
        try:
            checked_utterance(exchange.user)
        except UsageError as error:
            raise UsageError(f"{exchange.place}: {error}") from error
    return [replace(own, scope=own.scope or scope) for own in dialogues]
