from datetime import datetime
from functools import partial

import pytest

from felicity.agent import Agent
from felicity.agent.config import Config
from felicity.agent.targets import EXAMPLE_TABLE
from felicity.components.mentions import mentions
from felicity.kb.errors import UsageError

FORECASTS = [
    {"city": city, "day": day, "sky": sky, "high": high}
    for city, day, sky, high in (
        ("Alder", "Monday", "snow", "3"),
        ("Alder", "Tuesday", "fog", "9"),
        ("Birch", "Monday", "fog", "12"),
        ("Birch", "Tuesday", "hail", "7"),
    )
]


class Parrot:
    template = ""

    async def map(self, brief, utterance, previous):
        return self.template


@pytest.fixture
def says(plain_stages):
    """The replies of an agent whose mapper writes the given templates, and whether each passed the check."""

    async def talk(source, builder, *turns):
        mapper, replies = Parrot(), []
        stages = plain_stages | {"builder": builder, "mapper": mapper}
        async with source(**stages) as agent:
            for text, mapper.template in turns:
                replies.append(await agent.respond(text, conversation="one"))
        return replies[-1], all(step.stage != "fallback" for step in replies[-1].trace)

    return talk


@pytest.fixture
def bakeries():
    return lambda **stages: Agent.from_table(EXAMPLE_TABLE, **stages)


@pytest.fixture
def weather():
    columns = {"city": {"type": "name"}, "day": {"type": "category"}, "sky": {"type": "category"}}
    config = Config(tables={"weather": {"source": FORECASTS, "columns": columns}})
    return lambda **stages: Agent.from_config(config, **stages)


async def test_a_reply_may_name_any_match_and_the_talk_follows_it(says, bakeries):
    listing = ("bagels", "Try {row4_name}, in {row4_area}, or {row5_name}.")
    reply, passed = await says(bakeries, "open", listing)
    assert (reply.text, passed) == ("Try Poppy Seed, in Riverside, or Windmill Row.", True)
    assert ([row["name"] for row in reply.rows], reply.total) == (["Poppy Seed", "Windmill Row"], 5)
    reply, passed = await says(bakeries, "open", listing, ("price of the first one", "It is {cell_1}."))
    assert (reply.text, passed) == ("It is £3.10.", True)


@pytest.mark.parametrize(
    ("text", "template"),
    [
        ("bagels", "We have lots!"),
        ("bagels", "Try {row4_name} in {row5_area}."),
        ("price of Daybreak", "{name} is in {row1_area}."),
        ("price of Daybreak", "It is {cell_1}, down from £3."),
        ("how many bagels", "Plenty of {want_1}."),
    ],
)
async def test_the_answer_is_still_owed_and_checked(says, bakeries, text, template):
    reply, passed = await says(bakeries, "open", (text, template))
    assert not passed
    assert reply.text == (await says(bakeries, "standard", (text, "")))[0].text


@pytest.mark.parametrize(
    ("text", "template", "true"),
    [
        ("snow in Alder", "It will {sought_sky} in {sought_city} on {row1_day}.", True),
        ("snow in Alder", "It will not {sought_sky} in {sought_city}.", False),
        ("snow in Alder", "It will {sought_sky} in {sought_city} on {row2_day}.", False),
        ("snow in Birch", "It will {sought_sky} in {sought_city}.", False),
        ("snow in Birch", "It will {said_1} in {said_2}.", False),
        ("snow in Birch", "No {sought_sky} in {sought_city}, but {row1_sky} on {row1_day}.", True),
        ("snow in Birch", "{sought_city} is calm, with a high of {row3_high}.", False),
        ("snow in Birch", "Expect hail in {sought_city}.", False),
        ("snow in Alder", "It will {sought_sky} in {sought_city} tomorrow.", False),
        ("hail on Monday", "Which city do you want {sought_sky} on {sought_day} for?", True),
    ],
)
async def test_a_free_reply_must_be_true_of_the_rows(says, weather, text, template, true):
    assert (await says(weather, {"type": "open", "free": True}, (text, template)))[1] is true


async def test_a_free_reply_recalls_the_turn_before(says, weather):
    turns = ("fog this week", "Where?"), ("Birch", "{sought_sky} in {sought_city} this {earlier_2}: {row1_day}.")
    reply, _ = await says(weather, {"type": "open", "free": True}, *turns)
    assert reply.text == "fog in Birch this week: Monday."
    assert [citation.source for citation in reply.citations] == ["cell", "cell", "user", "cell"]


async def test_the_base_mapper_gives_an_open_brief_its_plain_answer(bakeries):
    async with bakeries(style="none") as standard, bakeries(style="none", builder="open") as opened:
        replies = [await agent.respond("bagels", conversation="one") for agent in (standard, opened)]
    assert (replies[0].text, replies[0].rows) == (replies[1].text, replies[1].rows)


def test_the_rows_on_offer_are_limited(bakeries):
    with pytest.raises(UsageError, match=r"builder\.rows"):
        bakeries(builder={"type": "open", "rows": 0})


@pytest.mark.parametrize(
    ("text", "value", "found"),
    [
        ("at 5:00 p.m. sharp", "5pm", ["5:00 p.m"]),
        ("P.F. Chang's is near", "P.F. Changs", ["P.F. Chang's"]),
        ("Roma's phone", "Roma", ["Roma"]),
        ("on the 7th", "the 7th", ["the 7th"]),
        ("for £2.40", "£2.40", ["£2.40"]),
        ("for £2.45", "£2.40", []),
        ("two miles to 3 Elm Avenue", "3 Elm Ave", ["3 Elm Avenue"]),
        ("a hotel", "hot", []),
    ],
)
def test_a_value_is_found_as_people_write_it(text, value, found):
    assert [text[mention.start : mention.end] for mention in mentions(text, value) if mention.whole] == found


@pytest.mark.parametrize(("word", "is_true"), [("today", True), ("tomorrow", False)])
async def test_a_weekday_may_be_called_today_or_tomorrow_by_the_clock(says, weather, word, is_true):
    on_monday = partial(weather, clock=lambda: datetime(2025, 6, 9))
    turn = ("snow in Alder", f"There is {{row1_sky}} in {{row1_city}} {{sought_day_{word}}}.")
    reply, passed = await says(on_monday, {"type": "open", "free": True}, turn)
    assert (passed, reply.text == f"There is snow in Alder {word}.") == (is_true, is_true)
