"""Faults that users of other frameworks report, ruled out with the default stages."""

import asyncio

import pytest

from felicity.agent import Agent, UsageError
from felicity.agent.config import Config


def names(reply):
    return [row["name"] for row in reply.rows]


async def test_a_question_on_one_row_needs_no_listing_first(say):
    assert "555 0104" in (await say("phone of Lemongrass?")).text


async def test_no_stale_row_answers_for_an_unknown_one(say):
    reply = await say("phone of Lemongrass?", "phone of Zzyx?")
    assert (reply.act, reply.rows) == ("no_match", [])
    assert "Zzyx" in reply.text and "555" not in reply.text
    assert "555" not in (await say("and its phone?")).text


async def test_a_value_that_the_table_lacks_is_not_dropped(say):
    reply = await say("Peruvian food in the north")
    assert (reply.act, reply.rows, reply.total) == ("no_match", [], 0)
    assert "Peruvian" in reply.text and "north" in reply.text
    assert (await say("yes please")).total == 4


async def test_a_column_that_the_table_lacks_is_not_dropped(say):
    reply = await say("a Thai place with a swimming pool")
    assert reply.act in ("no_match", "clarify") and not reply.rows


@pytest.mark.parametrize(
    ("utterance", "total"),
    [
        ("more than 3 stars", 5),
        ("between 10 and 20 dollars", 4),
        ("price under 1.5k", 9),
        ("under $1,500", 9),
        ("costing less than fifteen hundred", 9),
        ("north, not Thai", 3),
        ("Thai or Greek", 4),
        ("itallian", 2),
        ("ITALIAN", 2),
        ("places without parking", 4),
        ("places that close after 10pm", 4),
        ("places that opened before 2012", 2),
        ("anything that opens tomorrow", 1),
    ],
)
async def test_constraints_are_read_whole(say, utterance, total):
    reply = await say(utterance)
    assert (reply.act, reply.total) == ("answer", total), reply.text


@pytest.mark.parametrize("utterance", ["Austrian food", "Spanish restaurants", "Chinese food", "somewhere in the east"])
async def test_a_near_word_is_no_typo_and_a_kindred_value_no_synonym(say, utterance):
    assert (await say(utterance)).act in ("no_match", "clarify")


async def test_a_declared_synonym_works_at_once(restaurants, tmp_path):
    config = tmp_path / "agent.yaml"
    config.write_text(
        f"tables: {{food: {{source: {restaurants}, columns: {{area: {{synonyms: {{west: [wibble]}}}}}}}}}}"
    )
    async with Agent.from_config(config) as agent:
        assert (await agent.respond("places in wibble", conversation="one")).total == 3


async def test_a_refinement_keeps_the_filters(say):
    assert names(await say("in the west", "only Thai ones")) == ["Lemongrass"]


@pytest.mark.parametrize("earlier", [["Greek food"], ["Greek food", "in the west"]])
async def test_a_position_that_was_not_listed_gets_a_question(say, earlier):
    reply = await say(*earlier, "the phone of the fifth one" if len(earlier) == 1 else "the phone of the first one")
    assert reply.act == "clarify" and "555" not in reply.text


async def test_an_ambiguous_name_is_asked_about_and_the_answer_understood(say):
    reply = await say("phone of Roma")
    assert (reply.act, reply.choices) == ("clarify", ["north", "west"])
    assert "555 0102" in (await say("west")).text


async def test_off_topic_input_is_declined_and_the_search_kept(say):
    reply = await say("Thai food", "who won the match?")
    assert reply.act == "decline" and "cuisine" in reply.text
    assert names(await say("in the north")) == ["Golden Orchid"]


async def test_zero_and_no_are_values(say):
    assert "is 0" in (await say("how much is Soup Kitchen?")).text
    reply = await say("does it have parking?")
    assert reply.verdict is False and "no parking" in reply.text


async def test_a_vague_wish_gets_a_question(say):
    assert (await say("I want food")).text.endswith("?")


async def test_spans_slice_the_text_after_an_emoji(say):
    text = "🍕 in Zürich Quarter"
    detection = next(step.output for step in (await say(text)).trace if step.stage == "detector")
    assert "Zürich Quarter" in [text[tag["start"] : tag["end"]] for tag in detection["tags"]]


async def test_a_misspelt_column_in_the_config_is_an_error(restaurants, tmp_path):
    config = tmp_path / "agent.yaml"
    config.write_text(f"tables: {{food: {{source: {restaurants}, where: {{cusine: Thai}}}}}}")
    with pytest.raises(UsageError, match="Did you mean 'cuisine'"):
        await Agent.from_config(config).open()


async def test_two_messages_at_once_are_both_kept(say):
    _, second = await asyncio.gather(say("Thai"), say("north"))
    assert names(second) == ["Golden Orchid"]


async def test_words_of_a_description_rank_by_relevance(say):
    reply = await say("somewhere quiet")
    assert reply.total == 3 and "relevant" in reply.text


async def test_two_requests_in_one_sentence(say):
    reply = await say("how many Thai places are there, and what is the phone number of Olive Press?")
    assert reply.value == 2 and "555 0106" in reply.text


async def test_nearest_needs_a_place_to_measure_from(say):
    assert (await say("the nearest Greek place")).act == "clarify"
    assert names(await say("Outback Table")) == ["Olive Press"]
    reply = await say.agent.respond("the nearest Greek place", conversation="two", location=(52.26, 0.11))
    assert names(reply) == ["Blue Aegean"]


async def test_what_it_can_do(say):
    reply = await say("what can you do?")
    assert reply.act == "social" and "cuisine" in reply.text


async def test_a_turn_finds_its_table_among_many(restaurants):
    things = {"parts": "bolt", "plants": "fern", "ships": "ketch", "songs": "ballad", "stars": "dwarf"}
    tables = {
        name: {"source": [{"name": f"{name} {n}", "type": (kind, "other")[n % 2]} for n in range(6)]}
        for name, kind in things.items()
    }
    config = Config.model_validate({"tables": tables | {"restaurants": {"source": restaurants}}})
    async with Agent.from_config(config) as agent:
        assert (await agent.respond("Thai restaurants", conversation="a")).total == 2
        assert names(await agent.respond("any ballads?", conversation="a")) == ["songs 0", "songs 2", "songs 4"]
