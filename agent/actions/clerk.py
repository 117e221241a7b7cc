"""Runs an errand from its request to its yes: asks for what is missing, and takes corrections and side questions."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from pydantic import ValidationError

from felicity.agent.actions import remarks
from felicity.agent.actions.action import Action
from felicity.agent.actions.calling import Call
from felicity.agent.actions.hearing import Heard, hear
from felicity.agent.actions.language import agrees, cancels, inquires, refuses
from felicity.agent.actions.phrases import Phrases, own_words
from felicity.agent.actions.recognition import THRESHOLD, likeness
from felicity.agent.actions.references import new_reference
from felicity.agent.actions.rows import chosen_row, row_request
from felicity.agent.actions.slots import Slot, Sort
from felicity.agent.reply import Remark
from felicity.agent.tracing import Trace
from felicity.components.detector.clues import clues_by_table
from felicity.components.encoder import load_encoder
from felicity.components.facts import Act, Brief, Move
from felicity.components.messages import Detection
from felicity.components.protocols import Turn
from felicity.components.state import Argument, Errand, State
from felicity.kb.errors import UsageError
from felicity.kb.layout import pick_table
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


@dataclass(frozen=True)
class _Reading:
    """An utterance, as it bears on one action."""

    errand: Errand
    phrases: Phrases
    heard: Heard
    detection: Detection
    likeness: float

    @property
    def action(self) -> Action:
        return self.phrases.action

    @property
    def turn(self) -> Turn:
        return self.phrases.clues.turn

    @property
    def requests(self) -> bool:
        return self.likeness >= THRESHOLD

    @property
    def looks_up(self) -> bool:
        """Whether it asks about the table, whatever values it holds: "is Roma open at 9?", "phone of Roma"."""
        request, heard = self.detection.requests[0], self.heard
        of_a_row = heard.unexplained or self.phrases.names or request.positions
        return not self.requests and (
            inquires(self.turn.text) or bool(request.columns and of_a_row and not self._plain)
        )

    @property
    def _plain(self) -> bool:
        return not self.heard.unexplained and not (self.heard.arguments and self.phrases.names)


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


def _row_slot(reading: _Reading) -> Slot | None:
    """The slot that a row in this utterance would be for."""
    slots, said = reading.action.slots_of(Sort.ROW), set(reading.phrases.words)
    labelled = [slot for slot in slots if slot.label in said]
    empty = [slot for slot in slots if slot.name not in reading.errand.arguments]
    return next(iter(labelled or empty or slots), None)


class Clerk:
    def __init__(self, actions: Sequence[Action], kb: KnowledgeBase) -> None:
        if not all(isinstance(action, Action) for action in actions):
            raise UsageError("actions: one of them is not an Action. Write Action(function, examples=[...]).")
        self._actions, self._kb = {action.name: action for action in actions}, kb
        if len(self._actions) < len(actions):
            raise UsageError("actions: two have the same name. Give one another, with name=.")

    async def open(self) -> None:
        if self._actions:
            await asyncio.to_thread(load_encoder)

    async def settle(self, turn: Turn, detection: Detection, answer: Answer, trace: Trace) -> Settled:
        errand = turn.state.errand
        turn = replace(turn, state=_holding(turn.state, None)) if errand else turn
        if not self._actions:
            return Settled(*await answer(turn, detection))
        readings = await trace.run("action", asyncio.to_thread(self._read, turn, detection, errand), _traced)
        current = next((reading for reading in readings if reading.errand is errand), None)
        requested = max((r for r in readings if r.requests), key=lambda r: r.likeness, default=None)
        if current and (settled := await self._answered(current)):
            return settled
        if current and current.errand.ended:  # "no", and then "make it five"
            amends = current.errand.ended == "declined" and current.heard.arguments and not current.heard.unexplained
            current = current if amends and not (requested or current.looks_up) else None
            if requested and requested.errand is errand:
                requested = replace(requested, errand=Errand(action=requested.action.name))
        if current and not (requested and requested is not current and not _takes_text(current)):
            return await self._advance(current, answer, opening=False)
        if requested:
            return await self._advance(requested, answer, opening=True)
        return Settled(*await answer(turn, detection))

    def _read(self, turn: Turn, detection: Detection, under_way: Errand | None) -> list[_Reading]:
        tables = {clues.profile.table.name: clues for clues in clues_by_table(turn)}
        readings = []
        for action in self._actions.values():
            clues = pick_table(action.table or turn.evidence[0].profile.table.name, tables)
            slots = {slot.name: slot for slot in action.slots}
            # An action's signature may have changed since the errand was stored.
            continues = under_way and under_way.action == action.name and under_way.arguments.keys() <= slots.keys()
            errand = under_way if under_way and continues else Errand(action=action.name)
            phrases = Phrases(replace(clues, turn=turn), action, slots.get(errand.asked or ""))
            heard = hear(phrases, errand)
            readings.append(_Reading(errand, phrases, heard, detection, likeness(phrases, heard, detection)))
        return readings

    async def _answered(self, reading: _Reading) -> Settled | None:
        """What follows a yes, a no or a "never mind"."""
        errand, action, text, state = reading.errand, reading.action, reading.turn.text, reading.turn.state
        agreed = agrees(text, own_words(action)) and not (reading.heard.points_at_row or reading.heard.arguments)
        if errand.ended:
            unknown = errand.ended == "sent" and errand.reference and agreed
            return Settled(state, remark=remarks.uncertain(action, errand.reference or "")) if unknown else None
        if errand.reference and agreed:
            return await self._confirmed(reading, errand.reference)
        if cancels(text, alone=_takes_text(reading)):
            return Settled(state, remark=remarks.dropped(action))
        if refuses(text) and not (reading.heard.arguments or state.pending):
            return Settled(_holding(state, _with(errand, ended="declined")), remark=remarks.dropped(action))
        return None

    async def _confirmed(self, reading: _Reading, reference: str) -> Settled:
        """Rows are fetched again, within the scope, since they may have changed or gone since the question."""
        action, errand, turn, table = reading.action, reading.errand, reading.turn, reading.phrases.clues.profile.table
        ids = {s.name: errand.arguments[s.name].value for s in action.slots_of(Sort.ROW) if s.name in errand.arguments}
        queries = [Query(table.name, turn.scope, ids=(row_id,), limit=1) for row_id in ids.values()]
        results = zip(ids, await self._kb.search(queries) if queries else (), strict=True)
        rows = {name: row for name, result in results for row in result.rows}
        arguments = {name: argument for name, argument in errand.arguments.items() if name in rows or name not in ids}
        if _validated(action, arguments)[0] != errand.arguments or action.missing(arguments):
            return _prompt(
                action, _with(errand, arguments=arguments), turn.state, opening="That is no longer available. "
            )
        given = [parameter for parameter in action.parameters if parameter.slots[0].name in arguments]
        values = {p.name: rows[p.name] if p.name in rows else p.value(arguments) for p in given}
        call = Call(action, values, reference, turn.scope, [(table, row) for row in rows.values()])
        sent = errand.model_copy(update={"ended": "sent"})
        return Settled(_holding(turn.state, sent), remark=remarks.uncertain(action, reference), call=call)

    async def _advance(self, reading: _Reading, answer: Answer, opening: bool) -> Settled:
        action, heard, turn, slot = reading.action, reading.heard, reading.turn, _row_slot(reading)
        read, lacks_row = reading.detection.requests[0], slot in action.missing(reading.errand.arguments)
        answers_builder = turn.state.pending and not (opening or reading.requests or heard.arguments)
        if reading.looks_up or answers_builder:
            return await self._detour(reading, answer)
        sought = slot and (heard.points_at_row or reading.requests or (lacks_row and slot == reading.phrases.asked))
        request = row_request(reading.phrases, heard, read, implied=lacks_row and reading.requests) if sought else None
        if not (request or heard.arguments or reading.requests):
            return await self._detour(reading, answer)
        arguments, state = reading.errand.arguments | heard.arguments, turn.state
        briefs: Sequence[Brief] = ()
        if slot and request:
            state, briefs = await answer(
                replace(turn, state=_holding(state, None, pending=None)), Detection((request,))
            )
            arguments.pop(slot.name, None)
            if row := chosen_row(briefs[0]):
                arguments[slot.name], briefs = row, ()
        return _prompt(action, _with(reading.errand, arguments=arguments, detours=0), state, briefs)

    async def _detour(self, reading: _Reading, answer: Answer) -> Settled:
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
            return (
                Settled(state, briefs, remarks.lapsed(action))
                if answered
                else Settled(state, (), remarks.dropped(action))
            )
        errand = _with(errand, detours=errand.detours + (not (answered and wants_row)))
        if answered:
            return _prompt(action, errand, state, briefs)
        understood = agrees(reading.turn.text) or briefs[0].move.act is Act.SOCIAL
        return _prompt(action, errand, state, opening="" if understood else "Sorry, I didn't catch that. ")


def _traced(readings: Sequence[_Reading]) -> object:
    return {r.action.name: {"likeness": round(r.likeness, 2), "heard": r.heard.arguments} for r in readings}


def _takes_text(reading: _Reading) -> bool:
    """Free text may say anything, even what sounds like another action."""
    return any(slot.name in reading.heard.arguments for slot in reading.action.slots_of(Sort.TEXT))
