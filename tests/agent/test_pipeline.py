"""What the agent promises of any stages."""

import asyncio
from contextlib import contextmanager

import pytest
from blockbuster import blockbuster_ctx

from felicity.agent import Agent, Interlocutor, UnavailableError, UsageError
from felicity.components.detector.lexical import LexicalDetector
from felicity.components.facts import Draft


@pytest.fixture
def make(restaurants, plain_stages):
    return lambda **options: Agent.from_table(restaurants, **plain_stages | options)


def fallbacks(reply):
    return [fault for step in reply.trace if step.stage == "fallback" for fault in step.output]


class Gated(LexicalDetector):
    """Holds any utterance with "Greek" in it until the gate opens."""

    def __init__(self):
        self.entered, self.gate = asyncio.Event(), asyncio.Event()

    async def detect(self, turn):
        if "Greek" in turn.text:
            self.entered.set()
            await self.gate.wait()
        return await super().detect(turn)


class Writes:
    def __init__(self, template, delay=0):
        self.template, self.delay = template, delay

    async def map(self, brief, utterance, previous):
        await asyncio.sleep(self.delay)
        return self.template


async def test_the_default_stages_each_leave_a_step_and_never_block_the_loop(restaurants):
    agent = Agent.from_table(restaurants)
    async with agent:
        with blockbuster_ctx():
            reply = await agent.respond("Thai food in the north", conversation="a", interlocutor=Interlocutor(age=75))
    assert [step.stage for step in reply.trace] == ["lookup", "detector", "builder", "kb", "mapper", "filler", "style"]
    assert [row["name"] for row in reply.rows] == ["Golden Orchid"]


async def test_a_slow_conversation_holds_up_no_other(make):
    detector = Gated()
    async with make(detector=detector) as agent:
        slow = asyncio.create_task(agent.respond("Greek", conversation="a"))
        await detector.entered.wait()
        assert (await agent.respond("north", conversation="b")).total == 4
        detector.gate.set()
        assert (await slow).total == 2


async def test_a_cancelled_turn_leaves_the_state_as_it_was(make):
    detector = Gated()
    async with make(detector=detector) as agent:
        await agent.respond("north", conversation="a")
        turn = asyncio.create_task(agent.respond("Greek", conversation="a"))
        await detector.entered.wait()
        turn.cancel()
        assert (await agent.respond("how many", conversation="a")).value == 4


async def test_a_failed_search_is_an_error_and_changes_nothing(make, monkeypatch):
    async def fail(queries):
        raise UnavailableError("The store is down.")

    async with make() as agent:
        await agent.respond("north", conversation="a")
        with monkeypatch.context() as patch:
            patch.setattr(agent.kb, "search", fail)
            assert (await agent.respond("Thai", conversation="a")).act == "error"
        assert (await agent.respond("how many", conversation="a")).value == 4


async def test_a_repeated_message_gets_the_same_reply_and_changes_nothing(make):
    async with make() as agent:
        await agent.respond("show all", conversation="a")
        first, again = [await agent.respond("more", conversation="a", message_id="m") for _ in range(2)]
        assert (again.text, again.rows) == (first.text, first.rows)
        assert (await agent.respond("more", conversation="a")).rows[0]["name"] == "Outback Table"


@pytest.mark.parametrize(
    ("text", "cause"), [(" \n", "empty"), ("a" * 1_000_000, "Shorten"), (None, "string")], ids=["blank", "huge", "none"]
)
async def test_a_bad_utterance_is_refused_in_one_line(make, text, cause):
    async with make() as agent:
        with pytest.raises(UsageError, match=cause) as refusal:
            await agent.respond(text, conversation="a")
    assert "\n" not in str(refusal.value)


async def test_a_conversation_keeps_its_scope(make):
    async with make() as agent:
        assert (await agent.respond("how many", conversation="a", scope={"area": "west"})).value == 3
        with pytest.raises(UsageError, match="another scope"):
            await agent.respond("how many", conversation="a", scope={"area": "north"})


async def test_an_exchange_said_elsewhere_is_absorbed(make):
    async with make() as agent:
        await agent.absorb("Thai", "Which area?", conversation="a")
        assert (await agent.respond("north", conversation="a")).total == 1


@pytest.mark.parametrize(
    ("mapper", "fault"),
    [
        (Writes("{name} is lovely."), "left out"),
        (Writes("{name} costs {cell_1}, or 5 for children."), "literal"),
        (Writes("{name} costs {cell_1}, like any Greek place."), "literal"),
        (Writes("{name} does not cost {cell_1}."), "negation"),
        (Writes("{name} costs {cell_1} in {city}."), "no slot"),
        (Writes("{name} costs {cell_1}.", delay=60), "within"),
    ],
)
async def test_a_faulty_draft_gives_way_to_the_plain_template(make, mapper, fault):
    async with make(mapper=mapper, mapper_timeout=0.2) as agent:
        reply = await agent.respond("price of Lemongrass", conversation="a")
    assert reply.text == "The price of Lemongrass is 12."
    assert any(fault in found for found in fallbacks(reply))


async def test_a_sound_draft_of_another_mapper_is_used(make):
    async with make(mapper=Writes("{name} costs {cell_1}.")) as agent:
        assert (await agent.respond("price of Lemongrass", conversation="a")).text == "Lemongrass costs 12."


async def test_a_style_adapter_cannot_change_a_fact(make):
    class Careless:
        async def adapt(self, draft, listener, turn_number):
            return Draft(("It is about 10.",), draft.act)

    async with make(style=Careless()) as agent:
        assert "12" in (await agent.respond("price of Lemongrass", conversation="a")).text


async def test_the_host_words_set_phrases(make):
    async with make(responses={"decline": "Call {us} on 555 0100."}) as agent:
        reply = await agent.respond("sing", conversation="a")
    assert (reply.text, [citation.source for citation in reply.citations]) == ("Call {us} on 555 0100.", ["host"])


async def test_each_turn_goes_to_the_table_that_it_is_about(restaurants, tmp_path):
    (tmp_path / "cinemas.csv").write_text(
        "name,screens,area\nRegal Palace,8,north\nThe Lantern,2,west\nStarlight,5,west\n"
    )
    (tmp_path / "agent.yaml").write_text(
        f"tables: {{restaurants: {{source: {restaurants}}}, cinemas: {{source: cinemas.csv}}}}"
    )
    turns = {
        "how many cinemas are there?": 3,
        "how many are in the west?": 2,
        "how many Thai restaurants are there?": 2,
    }
    turns |= {"how many are in the west": 1}
    async with Agent.from_config(tmp_path / "agent.yaml") as agent:
        assert {text: (await agent.respond(text, conversation="a")).value for text in turns} == turns


async def test_an_age_may_be_a_band(make):
    async with make(style="rsa") as agent:
        ages = (None, 80, "elderly")
        replies = [await agent.respond("hi", conversation=f"{a}", interlocutor=Interlocutor(age=a)) for a in ages]
    neutral, by_years, by_band = (reply.text for reply in replies)
    assert by_band == by_years != neutral


async def test_a_detector_may_begin_before_the_look_up_and_is_let_go_if_that_fails(make, monkeypatch):
    events = []

    class Eager(LexicalDetector):
        @contextmanager
        def anticipating(self, text):
            events.append(text)
            try:
                yield
            finally:
                events.append("left")

    async def fail(words, scope):
        events.append("lookup")
        raise UnavailableError("down")

    async with make(detector=Eager()) as agent:
        monkeypatch.setattr(agent.kb, "lookup", fail)
        reply = await agent.respond("Thai", conversation="a")
    assert (reply.act, events) == ("error", ["Thai", "lookup", "left"])
