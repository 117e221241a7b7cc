"""`felicity train`, end to end with few of the simulator's lessons, and its output folder."""

import asyncio
import json
import shutil
from datetime import datetime
from pathlib import Path
from random import Random

import pytest
import torch

from felicity.agent import Agent
from felicity.agent.cli import main
from felicity.agent.config import load_config
from felicity.components.builder.open import OpenBuilder
from felicity.components.detector.jargon import Jargon
from felicity.components.gat.adversarial import Trainer
from felicity.components.gat.model import BASE_WEIGHTS, READER
from felicity.kb.errors import UsageError
from felicity.training.tuning import detector, stylist, tuner
from felicity.training.tuning.output import RECORD, Output
from felicity.training.tuning.rehearsal import Course, Rehearsal
from felicity.training.tuning.syllabus import Simulation

ROOT = Path(__file__).parent.parent.parent
CONFIG = f"""
tables:
  bakeries: {{source: {ROOT / "agent" / "bakeries.csv"}}}
train:
  detector: {{steps: 12, batch_size: 16}}
  mapper: {{steps: 60, batch_size: 8, learning_rate: 0.004, conditions: [{{type: "brevity:Brevity", tokens: 30}}]}}
"""
DIALOGUES = """
conversations:
  - - {user: "any sinkers?", where: {speciality: doughnuts}}
    - {user: price of Daybreak, bot: "Daybreak will set you back £2.40, love."}
  - - {user: "what does Quince cost?", bot: "Quince will set you back £5.40, love."}
"""


@pytest.fixture
def train(tmp_path, monkeypatch):
    for module, sizes in (
        (detector, {"_REPLAYED": 12, "_CHECKED": 6}),
        (stylist, {"_STEPS": 120, "_EXAMPLES": 1500, "_CHECKED": 20}),
        (tuner, {"_SIMULATED_TURNS": 20, "_SIMULATED_TALKS": 1, "_REPLAYED_TABLES": 1, "_CHECKED_TABLES": 1}),
    ):
        for name, size in sizes.items():
            monkeypatch.setattr(module, name, size)
    shutil.copy(ROOT / "examples" / "tuning" / "brevity.py", tmp_path)
    (tmp_path / "agent.yaml").write_text(CONFIG)
    (tmp_path / "log.yaml").write_text(DIALOGUES, encoding="utf-8")
    given = [tmp_path / "agent.yaml", "--dialogues", tmp_path / "log.yaml", "--out", tmp_path / "mine"]
    return lambda *more: main(["train", *map(str, given), *more])


def test_a_killed_run_resumes_and_the_agent_speaks_the_jargon_and_the_voice(train, tmp_path, monkeypatch, capsys):
    steps, step = [], Trainer.step

    def counted(trainer, batch):
        steps.append(next(iter(trainer.generator.spec.heads)))
        if len(steps) == 5:
            raise KeyboardInterrupt
        return step(trainer, batch)

    monkeypatch.setattr(Trainer, "step", counted)
    monkeypatch.setattr("felicity.training.fitting._SAVE_SECONDS", 0)
    assert train("--stages", "detector", "mapper") == 130
    assert not (tmp_path / "mine").exists()
    monkeypatch.setattr("felicity.training.fitting._SAVE_SECONDS", 30)
    assert train("--stages", "detector", "mapper") == 0
    assert steps.count("use") == 12 + 1
    assert (tmp_path / "mine" / "detector" / READER).exists() == (BASE_WEIGHTS / "detector" / READER).exists()
    assert not (tmp_path / "mine.work").exists()

    settings = [line.strip() for line in capsys.readouterr().out.partition("Wrote")[2].splitlines()[1:]]
    (tmp_path / "agent.yaml").write_text("\n".join([CONFIG, "style: none", *settings]))
    (tmp_path / "checks.yaml").write_text("""
    conversations:
      - - {user: show me sinkers, where: {speciality: doughnuts}}
        - {user: price of Juniper, says: "Juniper will set you back £3.30, love"}
    """)
    assert main(["test", str(tmp_path / "agent.yaml"), str(tmp_path / "checks.yaml")]) == 0


def test_replies_to_one_audience_change_how_that_audience_alone_is_spoken_to(train, tmp_path, capsys):
    dialogue = {"age": 80, "turns": [{"user": "goodbye", "bot": "Mind how you go."}]}
    (tmp_path / "log.yaml").write_text(json.dumps({"conversations": [dialogue] * 3}))
    assert train("--stages", "mapper", "stylist") == 0
    assert [path.name for path in (tmp_path / "mine").glob("*/")] == ["stylist"]
    (tmp_path / "agent.yaml").write_text(CONFIG + capsys.readouterr().out.splitlines()[-1].strip())
    (tmp_path / "checks.yaml").write_text("""
    conversations:
      - {age: elderly, turns: [{user: bye, act: social, says: Mind how you go}]}
      - {age: 20, turns: [{user: bye, act: social, never: Mind}]}
      - [{user: bye, act: social, says: Goodbye}]
    """)
    assert main(["test", str(tmp_path / "agent.yaml"), str(tmp_path / "checks.yaml")]) == 0


async def test_a_free_mapper_of_two_members_is_trained_and_served_only_with_its_builder(train, tmp_path):
    free = "builder: {type: open, free: true}"
    shaped = CONFIG.replace("mapper: {", "mapper: {members: 2, shape: {width: 16, decoder_blocks: 1}, ")
    (tmp_path / "agent.yaml").write_text(shaped.replace("0.004", "0.03") + free)
    assert await asyncio.to_thread(train, "--stages", "mapper") == 0
    mapper = {"type": "gat", "model": tmp_path / "mine"}
    async with Agent.from_config(tmp_path / "agent.yaml", mapper=mapper) as agent:
        assert "set you back" in (await agent.respond("price of Juniper", conversation="one")).text
    async with Agent.from_config(tmp_path / "agent.yaml", mapper=mapper, builder="standard") as agent:
        reply = await agent.respond("price of Juniper", conversation="one")
        assert "made with a free builder" in str([step.output for step in reply.trace if step.stage == "fallback"])


def test_a_faulty_condition_is_named(train, tmp_path, capsys):
    (tmp_path / "brevity.py").write_text("def Brevity(tokens): return lambda logits, batch: logits['templet']")
    assert train("--stages", "mapper") == 2
    assert "train.mapper.conditions: function raised KeyError: 'templet'" in capsys.readouterr().err


def test_the_example_condition_charges_only_for_late_tokens(tmp_path):
    shutil.copy(ROOT / "examples" / "tuning" / "brevity.py", tmp_path)
    (tmp_path / "agent.yaml").write_text(CONFIG)
    (brevity,) = load_config(tmp_path / "agent.yaml").conditions("mapper")
    losses = [
        brevity({"template": torch.zeros(1, size, 4)}, dict.fromkeys(("prefix", "template"), torch.full((1, size), 2)))
        for size in (30, 34)
    ]
    assert losses == [0, pytest.approx(0.1 * 4 * 0.75)]


async def test_without_dialogues_the_turns_are_about_the_users_table(restaurants):
    async with Agent.from_table(restaurants, detector="lexical") as agent:
        simulation = Simulation(Rehearsal(agent.kb, OpenBuilder(), None, None, datetime(2025, 1, 1)), [{}])
        examples, again = [await simulation.turns(60, Course([], Jargon()), Random(0)) for _ in range(2)]
    assert [example.turn for example in examples] == [example.turn for example in again]
    columns = {mark.meaning.column for example in examples for mark in example.turn.marks} - {None}
    assert len(examples) == 60
    assert len(columns) > 3
    assert columns <= examples[0].evidence.profile.table.by_name.keys()


def write(output, stage, text, then=None):
    with output.claimed():
        (output.draft / stage).mkdir()
        (output.draft / stage / "model.json").write_text(text)
        if then:
            then()
        output.commit({stage: text})


def contents(folder):
    return {path.parent.name: path.read_text() for path in folder.glob("*/model.json")}


def test_a_model_is_replaced_whole_or_not_at_all(tmp_path):
    output = Output(tmp_path / "mine")
    write(output, "detector", "old")
    write(output, "mapper", "old")
    with pytest.raises(ZeroDivisionError):
        write(output, "mapper", "half", lambda: 1 / 0)
    assert contents(output.folder) == {"detector": "old", "mapper": "old"}
    write(output, "mapper", "new")
    assert contents(output.folder) == {"detector": "old", "mapper": "new"}
    assert contents(tmp_path / "mine.previous") == {"detector": "old", "mapper": "old"}
    assert json.loads((output.folder / RECORD).read_text())["stages"] == {"detector": "old", "mapper": "new"}


def test_a_folder_of_the_users_own_or_in_use_is_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(UsageError, match="did not make it"):
        write(Output(tmp_path), "mapper", "new")
    output = Output(tmp_path / "model")
    with pytest.raises(UsageError, match="Another run"):
        write(output, "mapper", "one", lambda: write(output, "mapper", "two"))


async def test_the_car_answers_from_each_of_its_tables():
    monday = datetime(2025, 6, 9, 12)
    async with Agent.from_config(ROOT / "examples" / "car" / "agent.yaml", clock=lambda: monday) as car:
        for text, facts in {
            "where is the nearest gas station?": ["Kestrel Fuel"],
            "will it hail in Highmoor this week?": ["hail", "Friday"],
            "what time is my dentist appointment?": ["9am"],
            "set a reminder for yoga on the 3rd at 6pm": ["yoga", "3rd", "6pm"],
        }.items():
            reply = await car.respond(text, conversation=text)
            assert all(fact in reply.text for fact in facts), reply.text
            assert "fallback" not in {step.stage for step in reply.trace}
