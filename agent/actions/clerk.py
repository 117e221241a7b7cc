"""Runs an errand from its request to its yes: asks for what is missing, and takes corrections and side questions."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from pydantic import ValidationError

from felicity.agent.actions import remarks
from felicity.agent.actions.action import Action
from felicity.agent.actions.calling import Call
from felicity.agent.actions.language import cancels, refuses
from felicity.agent.actions.reading import Reading
from felicity.agent.actions.references import new_reference
from felicity.agent.actions.rows import chosen_row, row_request
from felicity.agent.actions.slots import Slot, Sort
from felicity.agent.reply import Remark
from felicity.agent.tracing import Trace
from felicity.components.encoder import load_encoder
from felicity.components.facts import Act, Brief, Move
from felicity.components.messages import Detection
from felicity.components.protocols import Turn
from felicity.components.state import Argument, Errand, State
from felicity.kb.errors import UsageError
from felicity.kb.protocol import KnowledgeBase
from felicity.kb.query import Query

Answer: TypeAlias = Callable[[Turn, Detection], Awaitable[tuple[State, Sequence[Brief]]]]
"""The query builder and the knowledge base. A turn calls it at most once."""

_MAX_DETOURS = 4


@dataclass(frozen=True)
class Settled:
    state: State
    briefs: Sequence[Brief] = ()
    remark: Remark | None = None  # follows the briefs; with a call, it stands until the call has ended
    call: Call | None = None

    @property
    def move(self) -> Move | None:
        """Of what the reply ends with, if that is a brief."""
        return None if self.remark else self.briefs[-1].move


def _with(errand: Errand, **changes: Any) -> Errand:
    """Any change withdraws the open question, and with it the reference that a yes would need."""
    return errand.model_copy(update={"asked": None, "reference": None, "ended": None} | changes)


def _holding(state: State, errand: Errand | None, **changes: Any) -> State:
    return state.model_copy(update={"errand": errand, **changes})


def _validated(action: Action, arguments: dict[str, Argument]) -> tuple[dict[str, Argument], tuple[Slot, str] | None]:
    """The arguments that the signature allows, and why it does not allow the first of the others."""
    kept, objections = dict(arguments), []
    for parameter in action.parameters:
        if parameter.slots[0].sort is not Sort.ROW and all(slot.name in kept for slot in parameter.slots):
            try:
                parameter.value(kept)
            except ValidationError as error:
                objections.append((parameter.slots[0], remarks.objection(parameter.slots[0], error)))
                kept = {name: kept[name] for name in kept.keys() - {slot.name for slot in parameter.slots}}
    return kept, next(iter(objections), None)


def _prompt(action: Action, errand: Errand, state: State, briefs: Sequence[Brief] = (), opening: str = "") -> Settled:
    """Ask for what the errand needs next, unless the briefs end in a question of their own."""
    arguments, objection = _validated(action, errand.arguments)
    errand = _with(errand, arguments=arguments)
    slot, opening = objection or (next(iter(action.missing(arguments)), None), opening)
    wants_row = slot is not None and slot.sort is Sort.ROW
    if briefs and state.pending and (briefs[-1].move.act is Act.CLARIFY or briefs[-1].choices):
        return Settled(_holding(state, _with(errand, asked=slot.name if slot and wants_row else None)), briefs)
    if slot is None:
        remark, errand = remarks.confirmation(action, errand, opening), _with(errand, reference=new_reference())
    else:
        listed = [row.cells[b.profile.table.naming.name] for b in briefs if wants_row for row in b.rows]
        remark = remarks.question(action, slot, opening, [*dict.fromkeys(filter(None, listed))])
        errand = _with(errand, asked=slot.name)
    return Settled(_holding(state, errand, pending=None), briefs, remark)


class Clerk:
    def __init__(self, actions: Sequence[Action], kb: KnowledgeBase) -> None:
        if not all(isinstance(action, Action) for action in actions):
            raise UsageError("actions: one of them is not an Action. Write Action(function, examples=[...]).")
        if len({action.name for action in actions}) < len(actions):
            raise UsageError("actions: two have the same name. Give one another, with name=.")
        self._actions, self._kb = tuple(actions), kb

    async def open(self) -> None:
        if self._actions:
            await asyncio.to_thread(load_encoder)

    async def settle(self, turn: Turn, detection: Detection, answer: Answer, trace: Trace) -> Settled:
        errand, turn = turn.state.errand, replace(turn, state=_holding(turn.state, None))
        if not self._actions:
            return Settled(*await answer(turn, detection))
        reading = asyncio.to_thread(Reading.of_each, self._actions, turn, detection, errand)
        readings = await trace.run("action", reading, _traced)
        current = next((own for own in readings if own.errand is errand), None)
        requested = max((own for own in readings if own.requests), key=lambda own: own.likeness, default=None)
        if current and (settled := await self._answered(current)):
            return settled
        is_open = current and (current.revives or not current.errand.ended)
        if current and is_open and (requested is None or requested is current or current.takes_text):
            return await self._advance(current, answer)
        if requested:
            return await self._advance(requested.afresh(), answer)
        return Settled(*await answer(turn, detection))

    async def _answered(self, reading: Reading) -> Settled | None:
        """What follows a yes, a no or a "never mind"."""
        errand, action, text, state = reading.errand, reading.action, reading.turn.text, reading.turn.state
        if errand.reference and reading.agrees:
            if errand.ended:
                return Settled(state, remark=remarks.uncertain(action, errand.reference))
            return await self._confirmed(reading, errand.reference)
        if errand.ended:
            return None
        if cancels(text, alone=reading.takes_text):
            return Settled(state, remark=remarks.dropped(action))
        if refuses(text) and not (reading.heard.arguments or state.pending):
            return Settled(_holding(state, _with(errand, ended="declined")), remark=remarks.dropped(action))
        return None

    async def _confirmed(self, reading: Reading, reference: str) -> Settled:
        """Rows are fetched again, within the scope, since they may have changed or gone since the question."""
        action, errand, turn, table = reading.action, reading.errand, reading.turn, reading.phrases.clues.profile.table
        ids = {s.name: errand.arguments[s.name].value for s in action.slots_of(Sort.ROW) if s.name in errand.arguments}
        queries = [Query(table.name, turn.scope, ids=(row_id,), limit=1) for row_id in ids.values()]
        results = zip(ids, await self._kb.search(queries) if queries else (), strict=True)
        rows = {name: row for name, result in results for row in result.rows}
        arguments = {name: argument for name, argument in errand.arguments.items() if name in rows or name not in ids}
        if _validated(action, arguments)[0] != errand.arguments or action.missing(arguments):
            return _prompt(action, _with(errand, arguments=arguments), turn.state, opening=remarks.GONE)
        given = [parameter for parameter in action.parameters if parameter.slots[0].name in arguments]
        values = {p.name: rows[p.name] if p.name in rows else p.value(arguments) for p in given}
        call = Call(action, values, reference, turn.scope, [(table, row) for row in rows.values()])
        sent = errand.model_copy(update={"ended": "sent"})
        return Settled(_holding(turn.state, sent), remark=remarks.uncertain(action, reference), call=call)

    async def _advance(self, reading: Reading, answer: Answer) -> Settled:
        action, heard, turn, slot = reading.action, reading.heard, reading.turn, reading.row_slot
        read, lacks_row = reading.detection.requests[0], slot in action.missing(reading.errand.arguments)
        answers_builder = turn.state.pending and not (reading.requests or heard.arguments)
        if reading.looks_up or answers_builder:
            return await self._detour(reading, answer)
        sought = slot and (heard.points_at_row or reading.requests or (lacks_row and slot == reading.phrases.asked))
        request = row_request(reading.phrases, heard, read, implied=lacks_row and reading.requests) if sought else None
        if not (request or heard.arguments or reading.requests):
            return await self._detour(reading, answer)
        arguments, state = reading.errand.arguments | heard.arguments, turn.state
        briefs: Sequence[Brief] = ()
        if slot and request:
            unasked = replace(turn, state=_holding(state, None, pending=None))
            state, briefs = await answer(unasked, Detection((request,)))
            arguments.pop(slot.name, None)
            if row := chosen_row(briefs[0]):
                arguments[slot.name], briefs = row, ()
        return _prompt(action, _with(reading.errand, arguments=arguments, detours=0), state, briefs)

    async def _detour(self, reading: Reading, answer: Answer) -> Settled:
        """A side question, or the answer to one of the builder's own questions."""
        action, errand, asked = reading.action, reading.errand, reading.phrases.asked
        state, briefs = await answer(reading.turn, reading.detection)
        if briefs[0].move is Move.RESET:
            return Settled(state, briefs)
        wants_row = asked is not None and asked.sort is Sort.ROW
        if asked and wants_row and not reading.looks_up and (row := chosen_row(briefs[0])):
            return _prompt(action, _with(errand, arguments=errand.arguments | {asked.name: row}, detours=0), state)
        answered = briefs[0].move.act not in (Act.SOCIAL, Act.DECLINE)
        if errand.detours >= _MAX_DETOURS:
            remark = remarks.lapsed(action) if answered else remarks.dropped(action)
            return Settled(state, briefs if answered else (), remark)
        lingering = _with(errand, detours=errand.detours + (not (answered and wants_row)))
        if answered:
            return _prompt(action, lingering, state, briefs)
        if errand.reference:
            return _prompt(action, lingering, state, opening=remarks.YES_OR_NO)
        return _prompt(action, lingering, state, opening="" if reading.agrees else remarks.NOT_CAUGHT)


def _traced(readings: Sequence[Reading]) -> object:
    return {r.action.name: {"likeness": round(r.likeness, 2), "heard": r.heard.arguments} for r in readings}
