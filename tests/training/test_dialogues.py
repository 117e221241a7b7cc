"""What `felicity train --dry-run` makes of dialogues."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from felicity.agent.cli import main

ROOT = Path(__file__).parent.parent.parent
BAKERIES = ROOT / "agent" / "bakeries.csv"
PRICE = {"user": "what is the price of Daybreak?", "bot": "Daybreak will set you back £2.40."}


@pytest.fixture
def dry_run(tmp_path, capsys):
    """Gives the exit status, and all that was printed."""

    def run(text, name="dialogues.yaml", target=BAKERIES):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main(["train", str(target), "--dialogues", str(tmp_path / name), "--dry-run"])
        return status, "".join(capsys.readouterr()).replace(f"{tmp_path}/", "")

    return run


def conversations(*turns):
    return "conversations:\n" + "".join(f"  - - {json.dumps(turn)}\n" for turn in turns)


def test_plain_dialogues_teach_jargon_and_templates(dry_run):
    status, shown = dry_run((ROOT / "examples" / "tuning" / "dialogues.yaml").read_bytes())
    assert status == 0
    assert {line for line in shown.splitlines() if line.startswith("jargon")} == {
        "jargon: 'fishtown' is 'Harbour' in bakeries.area",
        "jargon: 'tump' is 'Hillside' in bakeries.area",
        "jargon: 'sinkers' is 'doughnuts' in bakeries.speciality",
        "jargon: 'snails' is 'cinnamon buns' in bakeries.speciality",
        "jargon: 'wheels' is 'bagels' in bakeries.speciality",
    }
    assert "[blower](ask phone) for [Blackbird Pies](name)" in shown
    assert "For {want_1}, pop along to {name}, {name} or {name}." in shown


@pytest.mark.parametrize(
    ("turn", "labels"),
    [
        ({"user": "any [hoops](speciality:bagels)?"}, "any [hoops](speciality:bagels)?"),
        ({"user": "no [pies](not speciality) for me"}, "no [pies](not speciality) for me"),
        ({"user": "any hoops?", "where": {"speciality": "bagels"}}, "any [hoops](speciality:bagels)?"),
        ({"user": "cakes south of 3", "where": {"speciality": "cakes", "price": {"lt": 3}}}, "south of [3](lt price)"),
        ({"user": "Quince's digits", "where": {"name": "Quince"}, "tells": "phone"}, "[digits](ask phone)"),
        ({"user": "the tastiest", "where": {}, "highest": "rating"}, "the [tastiest](high rating)"),
        ({"user": "somewhere with perches", "where": {"seating": "yes"}}, "with [perches](seating)"),
        (
            {"user": "tell Daybreak that I am late", "act": "decline"},
            "tell Daybreak that I am late\n  request  off_topic",
        ),
    ],
)
def test_markup_and_expectations_override_the_alignment(dry_run, turn, labels):
    assert labels in dry_run(conversations(turn))[1]


@pytest.mark.parametrize(
    ("turn", "reason"),
    [
        (PRICE | {"bot": "Daybreak will set you back £2.15."}, "it gives '£2.15', which no row on offer holds"),
        (PRICE | {"bot": "It is £2.40, like at Moonrise."}, "it names 'Moonrise'"),
        (PRICE | {"bot": "Daybreak is a bargain."}, "it leaves out '£2.40'"),
        (PRICE | {"bot": "Daybreak is not £2.40."}, "it adds a negation"),
        ({"user": "something affordable", "where": {"price": {"lt": 3}}}, "No words give price 3"),
    ],
)
def test_a_skipped_turn_has_its_line_and_reason(dry_run, turn, reason):
    status, shown = dry_run(conversations(PRICE, turn))
    learnt, skipped = shown.split("dialogues.yaml, line 3")
    assert (status, "skipped" in learnt) == (0, False)
    assert reason in skipped


def test_json_lines_read_like_yaml_however_they_are_saved(dry_run):
    lines = "\r\n".join((json.dumps([PRICE]), "", json.dumps({"turns": [PRICE], "table": "bakeries"})))
    _, shown = dry_run(lines.encode("utf-8-sig"), "log.jsonl")
    assert shown.replace("log.jsonl, line 1", "log.jsonl, line 2") == dry_run(conversations(PRICE, PRICE))[1].replace(
        "dialogues.yaml", "log.jsonl"
    )


NLU = """version: "3.1"
nlu:
- intent: goodbye
  examples: |
    - toodle pip
- intent: search
  examples: |
    - any [hoops](food) in [Fishtown]{"entity": "area", "value": "Harbour"}
    - for [four](people)
- synonym: bagels
  examples: |
    - hoops
"""


def test_rasa_files_are_read(dry_run, tmp_path):
    config = tmp_path / "agent.yaml"
    config.write_text(f"tables: {{bakeries: {{source: {BAKERIES}}}}}\ntrain: {{entities: {{food: speciality}}}}")
    status, shown = dry_run(NLU, "nlu.yml", config)
    assert status == 0
    assert "nlu.yml, line 5\n  user     toodle pip\n  request  bye" in shown
    assert "any [hoops](speciality:bagels) in [Fishtown](area:Harbour)" in shown
    assert "line 9\n  user     for four\n  skipped  bakeries has no column 'people'" in shown


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.yaml", conversations(PRICE, {"user": "[pies](specialty)"}), "a.yaml, line 3: bakeries has no column"),
        ("a.yaml", conversations(PRICE, {"user": " "}), "a.yaml, line 3: The utterance is empty"),
        ("a.yaml", conversations({"user": "hi", "bto": "x"}), "a.yaml, line 2: bto: there is no such setting"),
        ("a.yaml", "conversations:\n- {table: x, turns: [{user: hi}]}", "a.yaml, line 2: There is no table 'x'"),
        ("a.jsonl", '[{"user": "hi"}]\n[{"user": hi}]', "a.jsonl, line 2: Expecting value"),
        ("a.jsonl", '\n[{"user": "hi", "bto": "x"}]', "a.jsonl, line 2: bto: there is no such setting"),
        ("a.jsonl", '{"format": 2, "turns": []}', "has format 2"),
        ("a.jsonl", "", "a.jsonl is empty"),
        ("a.yml", 'nlu:\n- intent: x\n  examples: |\n    - [a]{"b": 1}', "a.yml, line 4: "),
    ],
)
def test_a_bad_example_is_named_by_file_and_line(dry_run, name, text, message):
    status, shown = dry_run(text, name)
    assert (status, message in shown) == (2, True), shown


def test_what_users_wrote_cannot_drive_the_terminal(dry_run):
    assert "\x1b" not in dry_run(conversations({"user": "pies \x1b[2J", "bot": "No \x1b[31m"}))[1]


def test_the_same_file_is_a_test(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(conversations(PRICE, {"user": "[pies](speciality)", "where": {"speciality": "pies"}}))
    assert main(["test", str(BAKERIES), str(path)]) == 0
    path.write_text(conversations(PRICE | {"bot": "Ask at Quince."}))
    assert main(["test", str(BAKERIES), str(path)]) == 1


def test_reading_dialogues_needs_no_torch():
    code = "import sys, felicity.agent.commands.train; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
