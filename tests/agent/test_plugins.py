import sys

import pytest

from felicity.agent import Agent, UsageError
from felicity.agent.config import load_config
from felicity.agent.plugins import make_stage
from felicity.components.mapper.template import TemplateMapper
from felicity.components.style.none import NoStyle

STAGES = """
from dataclasses import dataclass, replace
from pathlib import Path

from felicity.kb.settings import TableSettings
from felicity.kb.sqlite import SqliteKnowledgeBase


@dataclass
class Cheer:
    word: str = "Hooray"
    times: int = 1
    notes: Path | None = None

    async def adapt(self, draft, listener, turn_number):
        return replace(draft, pieces=(*draft.pieces, f" {self.word}!" * self.times))


class Untyped(Cheer):
    def __init__(self, needed, **others):
        self.needed, self.others = needed, others


class Blocking:
    def adapt(self, draft, listener, turn_number):
        return draft


class Tagger:
    is_open = False

    async def open(self):
        self.is_open = True

    async def close(self):
        self.is_open = False

    async def tag(self, text):
        return []


class BlockingTagger:
    def tag(self, text):
        return []


def own_rows():
    return SqliteKnowledgeBase({"teas": TableSettings(source=[{"name": "Oolong", "origin": "Taiwan"}])})
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "my_stages.py").write_text(STAGES)
    return tmp_path


@pytest.fixture
def installed(folder, monkeypatch):
    """A distribution on the path, with the module and an entry point."""
    metadata = folder / "my_stages-1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: my-stages\nVersion: 1.0\n")
    (metadata / "entry_points.txt").write_text("[felicity.style]\ncheer = my_stages:Cheer\n")
    monkeypatch.syspath_prepend(folder)
    yield
    sys.modules.pop("my_stages", None)


def configured(folder, lines):
    (folder / "teas.csv").write_text("name,origin\nSencha,Japan\nAssam,India\n")
    (folder / "agent.yaml").write_text(
        "tables: {teas: {source: teas.csv}}\ndetector: lexical\nmapper: template\nfiller: lookup\n" + lines
    )
    return folder / "agent.yaml"


async def answer(config, text="origin of Sencha"):
    async with Agent.from_config(config) as agent:
        return (await agent.respond(text, conversation="one")).text


def test_a_built_in_stage_is_chosen_by_name():
    assert isinstance(make_stage("mapper", "template"), TemplateMapper)
    assert isinstance(make_stage("style", {"type": "none"}), NoStyle)


async def test_a_module_beside_the_config_is_swapped_in_with_its_options(folder):
    config = configured(folder, 'style: {type: "my_stages:Cheer", word: Lovely, times: "2"}')
    assert (await answer(config)).endswith("Japan. Lovely! Lovely!")
    assert "my_stages" not in sys.modules


async def test_a_module_may_lie_in_a_folder_beside_the_config(tmp_path):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours" / "stages.py").write_text(STAGES)
    assert (await answer(configured(tmp_path, "style: ours.stages:Cheer"))).endswith("Hooray!")


def test_modules_of_one_name_beside_two_configs_stay_apart(folder, tmp_path_factory):
    other = tmp_path_factory.mktemp("other")
    (other / "my_stages.py").write_text(STAGES.replace("Hooray", "Bravo"))
    assert [make_stage("style", "my_stages:Cheer", place).word for place in (folder, other)] == ["Hooray", "Bravo"]


@pytest.mark.parametrize("choice", ["my_stages:Cheer", "cheer"], ids=["module and class", "entry point"])
async def test_an_installed_class_is_swapped_in(installed, tmp_path_factory, choice):
    config = configured(tmp_path_factory.mktemp("elsewhere"), f"style: {choice}")
    assert (await answer(config)).endswith("Hooray!")


def test_entry_points_are_among_the_suggestions(installed):
    with pytest.raises(UsageError, match="Did you mean 'cheer'"):
        make_stage("style", "chear")


async def test_a_knowledge_base_need_not_take_the_configs_tables(folder):
    assert "Taiwan" in await answer(configured(folder, "kb: my_stages:own_rows\nstyle: none"), "origin of Oolong")


def test_a_path_option_is_relative_to_the_config(folder):
    assert make_stage("style", {"type": "my_stages:Cheer", "notes": "a.txt"}, folder).notes == folder / "a.txt"


def test_untyped_options_arrive_as_plain_values(folder):
    config = load_config(configured(folder, "style: {type: my_stages:Untyped, needed: 0.50, more: [1, true, no]}"))
    style = config.stage("style")
    assert (type(style.needed), style.needed, style.others) == (float, 0.5, {"more": [1, True, "no"]})


async def test_a_span_tagger_is_completed_by_the_gat_and_opened_and_closed(folder):
    detector = make_stage("detector", "my_stages:Tagger", folder)
    async with Agent.from_config(configured(folder, "style: none"), detector=detector) as agent:
        assert detector.tagger.is_open
        assert "Japan" in (await agent.respond("what is the origin of Sencha?", conversation="one")).text
    assert not detector.tagger.is_open


@pytest.mark.parametrize(
    ("stage", "choice", "message"),
    [
        ("detector", "lexicl", r"detector: there is no 'lexicl'. Did you mean 'lexical'\?"),
        ("style", "shakespeare", r"style: there is no 'shakespeare'. Choose from: rsa, none"),
        ("style", "absent_module:Cheer", r"style: cannot import 'absent_module'.* Install .* beside the config"),
        ("style", ":Cheer", r"style: cannot import ''"),
        ("style", "my_stages:Chear", r"style: my_stages has no class 'Chear'. Did you mean 'Cheer'"),
        ("style", {"type": "my_stages:Cheer", "wrd": "a"}, r"style: there is no option 'wrd'. Did you mean 'word'"),
        ("style", {"type": "my_stages:Cheer", "times": "often"}, r"style.times: Input should be a valid integer"),
        ("style", {"type": "rsa", "audiences": {"pirate": {}}}, r"style.audiences.pirate.description: Field required"),
        ("style", "my_stages:Untyped", r"style: the option 'needed' is missing"),
        ("style", "my_stages:Blocking", r"style: Blocking is not a StyleAdapter. Give it `async def adapt`"),
        ("mapper", "my_stages:Cheer", r"mapper: Cheer is not a SlotMapper. Give it `async def map`"),
        ("detector", "my_stages:BlockingTagger", r"BlockingTagger is not a SpanTagger. Give it `async def tag`"),
        ("style", NoStyle, r"style: NoStyle is a class. Give an object"),
    ],
)
def test_a_wrong_choice_names_the_stage_and_the_remedy(folder, stage, choice, message):
    with pytest.raises(UsageError, match=message):
        make_stage(stage, choice, folder)


def test_a_module_that_failed_to_load_is_loaded_again_once_mended(folder):
    (folder / "my_stages.py").write_text("class Cheer(\n")
    with pytest.raises(UsageError, match=r"cannot import 'my_stages'.*line 1"):
        make_stage("style", "my_stages:Cheer", folder)
    (folder / "my_stages.py").write_text(STAGES)
    assert make_stage("style", "my_stages:Cheer", folder).word == "Hooray"
