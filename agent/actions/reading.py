"""An utterance, as it bears on one action."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from felicity.agent.actions.action import Action
from felicity.agent.actions.hearing import Heard, hear
from felicity.agent.actions.language import agrees, inquires
from felicity.agent.actions.phrases import Phrases, own_words
from felicity.agent.actions.recognition import THRESHOLD, likeness
from felicity.agent.actions.slots import Slot, Sort
from felicity.components.detector.clues import Clues
from felicity.components.messages import Detection
from felicity.components.protocols import Turn
from felicity.components.state import Errand
from felicity.kb.layout import pick_table


@dataclass(frozen=True)
class Reading:
    errand: Errand  # the one under way, if it is this action's; else a blank one
    phrases: Phrases
    heard: Heard
    detection: Detection
    likeness: float

    @classmethod
    def of_each(cls, actions: Sequence[Action], turn: Turn, detection: Detection, errand: Errand | None) -> list[Self]:
        tables = {evidence.profile.table.name: Clues(turn, evidence) for evidence in turn.evidence}
        return [cls._of(a, pick_table(a.table or next(iter(tables)), tables), detection, errand) for a in actions]

    @classmethod
    def _of(cls, action: Action, clues: Clues, detection: Detection, under_way: Errand | None) -> Self:
        slots = {slot.name: slot for slot in action.slots}
        # The signature may have changed since the errand was stored.
        continues = under_way and under_way.action == action.name and under_way.arguments.keys() <= slots.keys()
        errand = under_way if under_way and continues else Errand(action=action.name)
        phrases = Phrases(clues, action, slots.get(errand.asked or ""))
        heard = hear(phrases, errand)
        return cls(errand, phrases, heard, detection, likeness(phrases, heard, detection))

    def afresh(self) -> Self:
        return replace(self, errand=Errand(action=self.action.name))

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
    def agrees(self) -> bool:
        return agrees(self.turn.text, own_words(self.action)) and not (self.heard.points_at_row or self.heard.arguments)

    @property
    def takes_text(self) -> bool:
        """Free text may say anything, even what sounds like another action."""
        return any(slot.name in self.heard.arguments for slot in self.action.slots_of(Sort.TEXT))

    @property
    def looks_up(self) -> bool:
        """Whether it asks about the table, whatever values it holds: "is Roma open at 9?", "phone of Roma"."""
        request, text = self.detection.requests[0], self.turn.text
        mistaken_for_text = self.takes_text and (self.phrases.names or request.positions or "?" in text)
        asks_for_cells = request.columns and (self.heard.unexplained or mistaken_for_text)
        return not self.requests and bool(inquires(text) or asks_for_cells)

    @property
    def revives(self) -> bool:
        """Whether it is "make it five", straight after a no."""
        only_amends = self.heard.arguments and not (self.heard.unexplained or self.requests or self.looks_up)
        return self.errand.ended == "declined" and bool(only_amends)

    @property
    def row_slot(self) -> Slot | None:
        """The slot that a row in this utterance would be for."""
        slots = self.action.slots_of(Sort.ROW)
        labelled = [slot for slot in slots if slot.label in self.phrases.words]
        empty = [slot for slot in slots if slot.name not in self.errand.arguments]
        return next(iter(labelled or empty or slots), None)
