"""On any table and any utterance, a reply holds only values that it can cite."""

import asyncio
import re

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from felicity.agent import Agent, Interlocutor
from felicity.kb.query import Query
from felicity.kb.text import words

ODD = ["{name}", "None", "<b>", "O'Neil", "50%", "Zürich", "東京", "a\tb", "'; DROP TABLE t--", "🍕", "R2 D2", "no"]
WORDS = st.sampled_from(["red", "blue", "north", "Old Mill", "Fox", "Fox Den", "small", "steel", *ODD])
CELLS = [
    WORDS,
    st.integers(-50, 200_000).map(str),
    st.decimals(0, 99, places=2).map("${}".format),
    st.sampled_from(["yes", "no"]),
    st.times().map("{:%H:%M}".format),
    st.dates().map(str),
    st.lists(WORDS, min_size=7, max_size=9).map(" ".join),
]
HEADERS = ["price", "colour", "leaveAt", "Weight (kg)", "in stock", "CO2 2020", "notes", "stars", "made by", "{cell_1}"]
FRAMES = re.split(
    r"\|",
    "{}|show me {} with {}|not {}|{} or {}|{} under {}|between {} and {}|what is the {} of {}|is it {}|is {} {}|"
    "how many are {}|average {}|total {}|highest {}|lowest {}|which {} are there|tell me about {}|what about {}|"
    "which is cheaper, {} or {}|any {} is fine|{} of the second one|near {}|more|yes|the last one|start over|"
    "count {} and tell me the {} of the first|{} {} {}",
)


@st.composite
def conversations(draw):
    headers = draw(st.lists(st.sampled_from(HEADERS), max_size=5, unique=True))
    kinds = {"name": WORDS} | {header: st.just("") | draw(st.sampled_from(CELLS)) for header in headers}
    rows = draw(st.lists(st.fixed_dictionaries(kinds), min_size=1, max_size=8))
    known = st.sampled_from([*kinds, *(cell for row in rows for cell in row.values() if cell)])
    fillers = st.one_of(known, known, known, st.sampled_from(["5", "1e9", "6pm", "31 February"]), st.text(max_size=12))
    framed = st.builds(str.format, st.sampled_from(FRAMES), fillers, fillers, fillers)
    return rows, draw(st.lists(framed.filter(str.strip), min_size=4, max_size=8))


def check(reply, rows_by_id, said):
    wording = reply.text
    for citation in reversed(reply.citations):
        value = reply.text[citation.start : citation.end]
        wording = f"{wording[: citation.start]} {wording[citation.end :]}"
        if citation.source == "user":
            assert any(value in text for text in said)
        if citation.source == "cell":
            cell = rows_by_id[citation.row].cells[citation.column]
            negative = bool(re.match("has no |is not ", value))
            as_flag = re.match("has |is ", value) and cell.lower() in (("no", "0") if negative else ("yes", "1"))
            assert as_flag or value.replace(",", "") == cell.replace(",", "") or set(words(value)) <= set(words(cell))
    assert reply.text.strip()
    assert not re.search(r"\d|[{}]|\bNone\b", wording), reply.text


async def play(rows, utterances, age):
    async with Agent.from_table(rows, name="things") as agent:
        (everything,) = await agent.kb.search([Query("things", limit=len(rows))])
        for count, text in enumerate(utterances, 1):
            reply = await agent.respond(text, conversation="one", interlocutor=Interlocutor(age=age))
            check(reply, {row.id: row for row in everything.rows}, utterances[:count])


@settings(max_examples=30, phases=[Phase.generate])  # shrinking a conversation takes minutes
@given(conversations(), st.sampled_from([None, 20, 75]))
def test_every_value_has_a_citation_whose_source_holds_it(conversation, age):
    asyncio.run(play(*conversation, age))
