"""Each converter reads a tiny archive in its corpus's format."""

import io
import json
import lzma
import random
import tarfile
import zipfile

import pytest

from felicity.components.messages import Intent
from felicity.kb.schema import Kind
from felicity.training.corpora import clinc, kvret, sgd, sgd_archive, spider, wikisql
from felicity.training.corpora.marking import Marker


def convert(corpus, data):
    return {example.turn.text: example for example in corpus.examples(data, "train", random.Random(1))}


def summary(example):
    """The intents, and then each mark's words, its op or use, and its column."""
    turn = example.turn
    marks = [(turn.text[m.start : m.end], m.meaning.op or m.meaning.use.name, m.meaning.column) for m in turn.marks]
    return [*turn.intents, *marks]


def write_lines(path, records):
    path.write_bytes(lzma.compress("\n".join(map(json.dumps, records)).encode()))


@pytest.mark.parametrize(
    ("text", "op"),
    [
        ("under $20", "lt"),
        ("no more than 20", "le"),
        ("more gold medals than 20", "gt"),
        ("20 seats or more", "ge"),
        ("around twenty", "near"),
        ("exactly 20 and more than 5", "is"),
    ],
)
def test_the_words_around_a_number_give_its_op(text, op):
    marker = Marker(text)
    [span] = marker.numbers(20)
    assert text[slice(*span)] in ("20", "twenty")
    assert marker.comparator(span) == op


def test_clinc_leaves_out_what_a_table_could_answer(tmp_path):
    parts = {
        "train": [["hiya", "greeting"], ["toss a coin", "flip_coin"], ["calories in a pear", "calories"]],
        "oos_train": [["why is the sea salty", "oos"]],
    }
    write_lines(tmp_path / "clinc150.json.xz", [parts])
    assert {turn.text: turn.intents for turn in clinc.turns(tmp_path, "train")} == {
        "hiya": (Intent.GREET,),
        "toss a coin": (Intent.OFF_TOPIC,),
        "why is the sea salty": (Intent.OFF_TOPIC,),
    }


def sgd_exchange(text, intent, actions, state, results=()):
    """Each action is an act, a slot, and perhaps the value as said and as the cells have it."""
    frame = {
        "actions": [{"act": a, "slot": s, "values": v[:1], "canonical_values": v[1:]} for a, s, *v in actions],
        "slots": [
            {"slot": slot, "start": text.index(said[0]), "exclusive_end": text.index(said[0]) + len(said[0])}
            for _, slot, *said in actions
            if slot == "city"
        ],
        "state": {"active_intent": intent, "slot_values": state},
    }
    reply = {"actions": []}
    if results:
        offer = {"act": "OFFER", "slot": "hotel_name", "values": ["Gull Inn"], "canonical_values": ["Gull Inn"]}
        reply = {"actions": [offer], "service_call": {"method": intent}, "service_results": results}
    return [{"utterance": text, "frames": [frame]}, {"utterance": "There is Gull Inn.", "frames": [reply]}]


@pytest.fixture
def sgd_data(tmp_path):
    header = ("hotel_name", "city", "star_rating", "has_wifi", "price")
    cells = [("Gull Inn", "Newport", "3", "True", "80"), ("Mill Lodge", "Newport", "3", "False", "95")]
    stated = [("INFORM", "city", "the Port", "Newport"), ("INFORM", "star_rating", "3", "3")]
    state = {"city": ["the Port"], "star_rating": ["3"]}
    results = [dict(zip(header, row, strict=True)) for row in cells]
    turns = [
        *sgd_exchange("A three star one in the Port", "Search", stated, state, results),
        *sgd_exchange("How much? Any wifi?", "Search", [("REQUEST", "has_wifi"), ("REQUEST", "price")], state),
        *sgd_exchange("What else is there?", "Search", [("REQUEST_ALTS", "")], state),
        *sgd_exchange("Hold me a room", "Reserve", [("INFORM_INTENT", "intent", "Reserve", "Reserve")], state),
    ]
    schema = {
        "service_name": "Hotels_9",
        "intents": [{"name": "Search", "is_transactional": False}, {"name": "Reserve", "is_transactional": True}],
        "slots": [{"name": "star_rating", "is_categorical": True, "possible_values": ["3", "4"]}],
    }
    with tarfile.open(tmp_path / "sgd.tar.xz", "w:xz") as archive:
        for name, content in (("schema", [schema]), ("Hotels_9", [{"turns": turns}])):
            member, body = tarfile.TarInfo(f"train/{name}.json"), json.dumps(content).encode()
            member.size = len(body)
            archive.addfile(member, io.BytesIO(body))
    return tmp_path


def test_sgd_marks_searches_and_questions_but_no_bookings(sgd_data):
    search, questions, more = convert(sgd, sgd_data).values()
    assert summary(search) == ["find", ("three", "is", "star_rating"), ("the Port", "is", "city")]
    assert search.turn.marks[1].meaning.value == "Newport"
    assert summary(questions) == ["ask", "check", ("How much", "ASK", "price"), ("wifi", "is", "has_wifi")]
    assert [mark.meaning.request for mark in questions.turn.marks] == [0, 1]
    assert summary(more) == ["more"]
    assert [constraint.column for constraint in more.state.constraints] == ["city", "star_rating"]
    assert more.state.previous.text == "There is Gull Inn."
    assert search.evidence is more.evidence


def test_sgd_state_is_spelt_as_the_cells_are(sgd_data):
    [service] = sgd_archive.services(sgd_data, "train")
    assert service.dialogues[0][1].slots == {"city": "Newport", "star_rating": "3"}


def test_wikisql_trusts_an_aggregate_only_if_the_wording_agrees(tmp_path):
    questions = [
        ("What is the highest score for Fiji with at least 3 wins?", 2, 1, [[1, 0, "fiji"], [3, 1, 3]]),
        ("How many wins did Ana Roe have?", 3, 3, [[0, 0, "Ana Roe"]]),
        ("What is the lowest score?", 2, 5, []),
        ("What is the average score of Bo Lund from Tonga?", 2, 5, [[1, 0, "tonga"]]),
    ]
    table = {"header": ["Player", "Country", "Score", "Wins"], "split": "train", "table_id": "1"}
    records = [dict(zip(("question", "sel", "agg", "conds"), question, strict=True)) | table for question in questions]
    write_lines(tmp_path / "wikisql.jsonl.xz", records)
    highest, wins, average = convert(wikisql, tmp_path).values()
    assert summary(highest) == ["extreme", ("score", "HIGH", "Score"), ("Fiji", "is", "Country"), ("3", "ge", "Wins")]
    assert summary(wins) == ["ask", ("wins", "ASK", "Wins"), ("Ana Roe", "is", "Player")]
    assert highest.turn.complete
    assert not average.turn.complete  # its SQL ignores Bo Lund
    assert wins.evidence.profile.table.naming.name == "Player"
    assert convert(wikisql, tmp_path)[wins.turn.text].evidence.values == wins.evidence.values


def test_spider_carries_constraints_into_a_follow_up(tmp_path):
    columns = [("Name", "text", "name"), ("Port", "text", "home port"), ("Len", "number", "length")]
    turns = [
        ("Which boats are not from Oban ?", 'SELECT name FROM boat WHERE port != "Oban"'),
        ("Which is the longest?", 'SELECT name FROM boat WHERE port != "Oban" ORDER BY len DESC LIMIT 1'),
        ("Count those between 5 and 9 long.", "SELECT count(*) FROM boat WHERE len BETWEEN 5 AND 9"),
        ("How many has each port?", "SELECT port, count(*) FROM boat GROUP BY port"),
    ]
    record = {
        "split": "train",
        "db_id": "harbour",
        "table": "boat",
        "columns": [{"name": name, "type": kind, "label": label} for name, kind, label in columns],
        "turns": [{"question": question, "sql": sql} for question, sql in turns],
    }
    write_lines(tmp_path / "single-table-sql.jsonl.xz", [record])
    negated, longest, count = convert(spider, tmp_path).values()
    assert summary(negated) == ["find", ("Oban", "not", "Port")]
    assert summary(longest) == ["best", ("longest", "HIGH", "Len")]
    assert [constraint.column for constraint in longest.state.constraints] == ["Port"]
    assert summary(count) == ["count", ("5", "ge", "Len"), ("9", "le", "Len")]
    assert count.evidence.profile.table.by_name["Len"].kind is Kind.NUMBER


def test_kvret_marks_by_cues_and_skips_routes(tmp_path):
    header = ("poi", "poi_type", "distance", "address")
    cells = [("Pump Stop", "gas station", "2 miles", "4 Elm St"), ("Mercy", "hospital", "5 miles", "9 Oak St")]
    turns = []
    for text in ("where is the closest place for gas", "take the quickest route to Pump Stop"):
        answer = {"utterance": "Pump Stop.", "slots": {"poi_type": "gas"}, "requested": {"address": True}}
        turns += [{"turn": "driver", "data": {"utterance": text}}, {"turn": "assistant", "data": answer}]
    items = [dict(zip(header, row, strict=True)) for row in cells]
    dialogue = {"scenario": {"task": {"intent": "navigate"}, "kb": {"items": items}}, "dialogue": turns}
    with zipfile.ZipFile(tmp_path / "kvret_dataset_public.zip", "w") as archive:
        archive.writestr("kvret_train_public.json", json.dumps([dialogue]))
    [example] = convert(kvret, tmp_path).values()
    marks = [("where", "ASK", "address"), ("closest", "LOW", "distance"), ("gas", "is", "poi_type")]
    assert summary(example) == ["best", *marks]
