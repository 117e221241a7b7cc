import asyncio
import re
from datetime import date, datetime, time
from enum import Enum
from pathlib import Path
from typing import Annotated, Literal

import pytest
from pydantic import Field

from felicity.agent import Agent, UnavailableError, UsageError
from felicity.agent.actions import Action, RefusalError, Row
from felicity.agent.stores.memory import MemoryStore

TUESDAY = datetime(2027, 1, 5, 11)
READY = "book Lemongrass for 4 tomorrow at 7pm"


class Desk:
    """Takes bookings, in whatever way a test sets."""

    def __init__(self):
        self.calls, self.keys, self.behave = [], [], lambda: asyncio.sleep(0, "Booked, table 9.")
        examples = ["book a table", "I'd like to make a reservation", "reserve it for two", "don't forget to book"]
        self.action = Action(self.book, examples, timeout=0.3)

    async def book(
        self, restaurant: Row, people: Annotated[int, Field(ge=1, le=12)], day: date, time: time, idempotency_key: str
    ):
        self.calls.append((restaurant.cells["phone"][-2:], people, day.day, f"{time:%H:%M}"))
        self.keys.append(idempotency_key)
        return await self.behave()


@pytest.fixture
def desk():
    return Desk()


@pytest.fixture
def build(make, desk):
    return lambda **options: make(**{"actions": [desk.action], "clock": lambda: TUESDAY} | options)


@pytest.fixture
async def agent(build):
    async with build() as agent:
        yield agent


async def talk(agent, *texts, **options):
    """The last reply. Every reply's digits must be cited."""
    for text in texts:
        reply = await agent.respond(text, conversation="a", **options)
        for digit in re.finditer(r"\d", reply.text):
            assert any(cited.start <= digit.start() < cited.end for cited in reply.citations), reply.text
    return reply


@pytest.mark.parametrize(
    ("texts", "call"),
    [
        (["book a table", "Lemongrass", "4", "tomorrow", "7"], ("04", 4, 6, "19:00")),
        (["Greek", "book the second one for two on friday at half past seven"], ("06", 2, 8, "19:30")),
        (["phone of Lemongrass", "reserve it", "three of us at noon on the 2nd"], ("04", 3, 2, "12:00")),
        (["book Roma for 2 today at 8pm", "west"], ("02", 2, 5, "20:00")),
        (["book a Thai place for 2 today at 8pm", "the first one"], ("03", 2, 5, "20:00")),
        ([READY, "make it 6", "no, friday", "change the time to 8"], ("04", 6, 8, "20:00")),
        ([READY, "5, not 4", "Olive Press instead of Lemongrass"], ("06", 5, 6, "19:00")),
        ([READY, "no", "make it 2"], ("04", 2, 6, "19:00")),
        ([READY, "phone of Olive Press", "is the price of Blue Aegean under 9?"], ("04", 4, 6, "19:00")),
        (["book Lemongrass for 40 tomorrow at 7pm", "2.5", "ten"], ("04", 10, 6, "19:00")),
    ],
)
async def test_it_gathers_corrects_confirms_and_calls(agent, desk, texts, call):
    question = await talk(agent, *texts)
    assert (question.act, question.choices, desk.calls) == ("clarify", ["yes", "no"], [])
    assert call[3] in question.text
    done = await talk(agent, "yes please")
    assert (done.act, done.text, done.total, desk.calls) == ("done", "Booked, table 9.", 1, [call])
    assert (await talk(agent, "yes")).act == "social"
    assert len(desk.calls) == 1


async def test_a_side_question_is_answered_and_a_bad_value_explained(agent):
    assert (await talk(agent, "book Lemongrass", "price of Olive Press")).text.endswith("is 27. How many people?")
    assert "less than or equal to 12" in (await talk(agent, "13")).text


@pytest.mark.parametrize(
    "texts",
    [
        *(
            [READY, text]
            for text in (
                "no",
                "yes?",
                "yes but not yet",
                "not ok",
                "ok 👎",
                "thanks",
                "yes, for 5",
                "is it right",
                "I will confirm",
            )
        ),
        [READY, "ok forget it"],
        [READY, "never mind", "yes"],
        [READY, "no", "yes"],
        [READY, "start over", "yes"],
        [READY, "show Greek ones in the west", "yes"],  # to "Shall I show them?"
        [READY, *["how many"] * 5, "yes"],
        ["book Lemongrass", "yes", "yes"],
        [f"{READY}, yes I confirm"],
    ],
)
async def test_nothing_runs_without_a_yes_to_its_own_question(agent, desk, texts):
    await talk(agent, *texts)
    assert desk.calls == []


@pytest.mark.parametrize(
    "text",
    ["phone of the second one", "tell me about Outback Table", "how many take reservations?", "cancel my booking"],
)
async def test_a_look_up_starts_nothing(agent, text):
    await talk(agent, "Greek", text)
    assert (await agent.absorb("hi", "Hello.", conversation="a")).errand is None


async def test_the_row_in_focus_does_not_stand_in_for_an_unknown_one(agent):
    assert (await talk(agent, "phone of Lemongrass", "book a table at Zzyx")).text.endswith("Which restaurant?")


async def test_a_row_out_of_scope_or_deleted_is_not_booked(agent, build, desk):
    assert (await talk(agent, READY, scope={"area": "north"})).text == "Which restaurant?"
    async with build() as other:
        await talk(other, READY)
        await other.kb.delete("restaurants", {"name": "Lemongrass"})
        assert (await talk(other, "yes")).text == "That is no longer available. Which restaurant?"
    assert desk.calls == []


@pytest.mark.parametrize(
    ("failure", "told"),
    [(RefusalError("We are full at 7."), "full at 7"), (KeyError("zebra"), "went wrong"), (None, "can't tell")],
)
async def test_a_failure_is_told_as_one_and_never_retried(agent, desk, caplog, failure, told):
    async def fail():
        raise failure or await asyncio.sleep(60)

    desk.behave = fail
    reply = await talk(agent, READY, "yes")
    assert reply.act == "error" and told in reply.text
    await talk(agent, "yes")
    assert len(desk.calls) == 1
    assert "zebra" not in reply.text + caplog.text


async def test_one_yes_sent_to_two_replicas_runs_once_and_both_tell_of_it(build, desk):
    desk.behave = lambda: asyncio.sleep(0.1)
    async with build(store=(store := MemoryStore())) as one, build(store=store) as other:
        await talk(one, READY)
        replies = await asyncio.gather(*(talk(agent, "yes", message_id="m") for agent in (one, other, one)))
        await talk(one, READY)
        await asyncio.gather(talk(one, "yes"), talk(other, "yes"))
    assert [reply.text for reply in replies] == ["Done."] * 3
    assert len(desk.calls) == len(set(desk.keys)) == 2


async def test_after_a_crash_in_the_action_a_retry_says_that_the_outcome_is_unknown(agent, desk):
    entered = asyncio.Event()
    desk.behave = lambda: entered.set() or asyncio.sleep(60)
    await talk(agent, READY)
    running = asyncio.create_task(talk(agent, "yes", message_id="m"))
    await entered.wait()
    running.cancel()
    for retry in (await talk(agent, "yes", message_id="m"), await talk(agent, "yes")):
        assert retry.act == "error" and desk.keys[0] in retry.text
    assert len(desk.calls) == 1


async def test_nothing_runs_until_the_yes_is_stored(agent, desk, monkeypatch):
    async def fail(*_):
        raise UnavailableError("It is down.")

    await talk(agent, READY)
    with monkeypatch.context() as patch:
        patch.setattr(agent.store, "swap", fail)
        assert ((await talk(agent, "yes")).act, desk.calls) == ("error", [])
    assert (await talk(agent, "yes")).act == "done"


async def test_a_resent_history_runs_an_action_only_under_a_live_reference(agent, build, desk):
    asked = [(READY, (await agent.respond_after([], READY)).text)]
    said = [(await agent.respond_after(asked, text)).text for text in ("yes", "ok")]  # the second is a regeneration
    assert said == ["Booked, table 9."] * 2
    assert asked[0][1].endswith(f"(reference {desk.keys[0]})")
    assert (await agent.respond_after([*asked, ("yes", said[0])], "yes")).act == "social"

    async with build() as restarted:
        again = await restarted.respond_after(asked, "yes")
        assert again.act == "clarify" and desk.keys[0] not in again.text
        assert (await agent.respond_after(asked, "yes", scope={"area": "west"})).act == "clarify"
        assert len(desk.calls) == 1
        assert (await restarted.respond_after([*asked, ("yes", again.text)], "yes")).act == "done"


async def test_the_arguments_are_the_ones_kept_whatever_the_history_says(agent, desk):
    question = await agent.respond_after([], READY)
    await agent.respond_after([(READY.replace("4", "9"), question.text.replace("4", "9"))], "yes")
    assert desk.calls == [("04", 4, 6, "19:00")]


async def test_an_absorbed_yes_runs_nothing(agent, desk):
    await talk(agent, READY)
    await agent.absorb("yes", "A colleague will see to it.", conversation="a")
    await talk(agent, "yes")
    assert desk.calls == []


class Channel(Enum):
    TEXT_MESSAGE = 1
    EMAIL = 2


async def test_other_types_and_a_second_action(build, desk):
    calls = []

    async def set_a_reminder(
        task: str,
        when: datetime,
        channel: Channel,
        urgent: bool,
        conversation: str,
        tone: Literal["soft", "loud"] = "soft",
    ):
        calls.append((task, when, channel, urgent, conversation, tone))

    async with build(actions=[desk.action, Action(set_a_reminder, ["remind me to {task}"])]) as agent:
        reply = await talk(agent, "remind me to call Roma about {x} <b> tomorrow at 9am")
        assert reply.choices == ["text message", "email"]
        await talk(agent, "by text message", "no", "loud", "yes")
        await talk(agent, "set a reminder", "book a table", "friday", "6pm", "email", "yes", "yes")
    assert desk.calls == []
    assert calls == [
        ("call Roma about {x} <b>", datetime(2027, 1, 6, 9), Channel.TEXT_MESSAGE, False, "a", "loud"),
        ("book a table", datetime(2027, 1, 8, 18), Channel.EMAIL, True, "a", "soft"),
    ]


async def listing(things: list[str]): ...
async def greet(name: str = ""): ...


@pytest.mark.parametrize(
    ("function", "options", "cause"),
    [
        (print, {}, "async def"),
        (listing, {}, "'things'"),
        (greet, {"examples": "say hello"}, "list of examples"),
        (greet, {"questions": {"nme": "Who?"}}, "Did you mean 'name'"),
        (greet, {"confirm": "Greet {name}?"}, "optional"),
    ],
)
def test_a_faulty_action_is_refused_when_it_is_made(function, options, cause):
    with pytest.raises(UsageError, match=cause):
        Action(function, **{"examples": ["do it"]} | options)


async def test_the_booking_example_with_the_trained_detector():
    config = Path(__file__).parents[3] / "examples/booking/agent.yaml"
    async with Agent.from_config(config, mapper="template", filler="lookup", clock=lambda: TUESDAY) as agent:
        question = await talk(agent, "Italian restaurants", "book the second one for 2 tomorrow at 7")
        assert (await talk(agent, "phone of the first one")).text.endswith(f"960204. {question.text}")
        question = await talk(agent, "it's Ann Lee")
        assert (
            question.text
            == "Shall I book Forno Rosso for 2 on Wednesday 6 January 2027 at 19:00, under the name Ann Lee?"
        )
        assert (await talk(agent, "yes")).rows[0]["name"] == "Forno Rosso"
