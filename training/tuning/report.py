"""Says what dialogues would teach."""

from collections.abc import Iterator

from felicity.components.detector.labels import Use
from felicity.components.messages import Op
from felicity.components.style.wordings import role_template
from felicity.kb.text import key
from felicity.training.labelled import Labelled
from felicity.training.stylist_text import StylistText
from felicity.training.tuning.manners import CLOSER, OPENER, habitual
from felicity.training.tuning.rehearsal import Course


def marked_up(turn: Labelled) -> str:
    """In the markup of a conversations file."""
    text = turn.text
    for mark in reversed(turn.marks):
        meaning, said = mark.meaning, text[mark.start : mark.end]
        role = (
            meaning.use.name.lower() if meaning.use is not Use.VALUE else meaning.op if meaning.op is not Op.IS else ""
        )
        column = "" if meaning.use in (Use.POSITION, Use.LIMIT) else meaning.column or "unknown"
        value = f":{meaning.value}" if meaning.value and key(meaning.value) != key(said) else ""
        name = " ".join(filter(None, (role, column)))
        text = f"{text[: mark.start]}[{said}]({name}{value}){text[mark.end :]}"
    return text


def lesson_lines(course: Course) -> Iterator[str]:
    for lesson in course.lessons:
        example = lesson.example
        yield lesson.exchange.place
        yield f"  user     {marked_up(example.turn) if example else lesson.exchange.user}"
        if example:
            yield f"  request  {' and '.join(example.turn.intents)} ({example.evidence.profile.table.name})"
        if lesson.address:
            yield f"  bot      {role_template(lesson.address.reply)} (to {lesson.address.audience})"
        elif lesson.exchange.bot:
            yield f"  bot      {lesson.speech.worded.template if lesson.speech else lesson.exchange.bot}"
        if lesson.skipped:
            yield f"  skipped  {lesson.skipped}"
    for table, column, cell, words in course.jargon.sayings:
        yield f"jargon: {words!r} is {cell!r} in {table}.{column}"
    for audience, _, place, wording in habitual(course.addresses, StylistText.read().wordings()):
        if wording not in ("", place):
            yield f"style: for {audience}, {wording!r} is {place if place in (OPENER, CLOSER) else repr(place)}"


def summary(course: Course) -> str:
    lessons = course.lessons
    labelled, replies = sum(bool(own.example) for own in lessons), sum(bool(own.exchange.bot) for own in lessons)
    return (
        f"{len(course.dialogues)} dialogues: {labelled} of {len(lessons)} user turns and "
        f"{len(course.speeches) + len(course.addresses)} of {replies} replies can be learnt."
    )
