"""Runs the examples, and the Python in the README and the docs."""

import ast
import asyncio
import inspect
import re
import runpy
import shutil
import textwrap
from pathlib import Path

import pytest

from felicity.agent import Agent
from felicity.agent.cli import main

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
BLOCK = re.compile(r"^(?P<skipped> *<!-- not run -->\n)? *```python\n(?P<code>.*?)^ *```$", re.MULTILINE | re.DOTALL)
PAGES = [page for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))) if "```python" in page.read_text()]


def test_the_chatbot_keeps_its_users_apart_and_takes_over_when_declined(capsys):
    runpy.run_path(str(EXAMPLES / "chatbot.py"), run_name="__main__")
    answers = dict(re.findall(r"(.+)\n  bot: (.+)", capsys.readouterr().out))
    assert "€18" in answers["ada: What is the price of the second one?"]
    assert "€22" in answers["ben: what's the price of the second one"]
    assert "front desk" in answers["ben: book me a taxi"]


def test_the_example_conversations_pass():
    assert main(["test", str(EXAMPLES / "talks.csv"), str(EXAMPLES / "conversations.yaml")]) == 0


async def test_the_custom_style_signs_off_answers_only():
    async with Agent.from_config(EXAMPLES / "custom_style" / "agent.yaml") as agent:
        answer, thanks = [await agent.respond(text, conversation="one") for text in ("talks in Oslo", "thanks")]
    assert answer.text.endswith(" See you there!")
    assert "€15" in answer.text
    assert "See you" not in thanks.text


def save_tiny_classifier(folder, words, entity):
    """Random weights, but for one dimension that makes it tag `entity` and nothing else."""
    import torch
    from transformers import BertConfig, BertForTokenClassification, BertTokenizer

    vocabulary = {word: n for n, word in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words])}
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    torch.manual_seed(0)
    model = BertForTokenClassification(BertConfig(vocab_size=len(vocabulary), id2label={0: "O", 1: "B-LOC"}, **sizes))
    with torch.no_grad():
        embeddings = model.bert.embeddings.word_embeddings.weight
        embeddings[:, 0] = -1
        embeddings[vocabulary[entity], 0] = 1
        model.classifier.weight[1, 0] = 1
    model.save_pretrained(folder)
    BertTokenizer(vocab=vocabulary).save_pretrained(folder)


async def test_the_span_tagger_finds_values_and_felicity_does_the_rest(tmp_path):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    save_tiny_classifier(tmp_path / "tiny", ["talks", "not", "in", "oslo"], entity="oslo")
    config = tmp_path / "span_tagger" / "agent.yaml"
    config.write_text(config.read_text().replace("dslim/bert-base-NER", str(tmp_path / "tiny")))
    async with Agent.from_config(config) as agent:
        assert await agent.detector.tagger.tag("talks not in Oslo") == [(13, 17)]
        assert (await agent.respond("talks not in Oslo", conversation="one")).total == 9
        assert (await agent.respond("only history", conversation="one")).total == 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_python_on_a_page_runs(page, tmp_path, monkeypatch):
    """A page's blocks share their names and may `await`. Paths are the checkout's, and new files land elsewhere."""
    for entry in ROOT.iterdir():
        (tmp_path / entry.name).symlink_to(entry)
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(), {"__name__": "__main__"}
    with asyncio.Runner() as loop:
        for block in BLOCK.finditer(text):
            if not block["skipped"]:
                source = "\n" * text.count("\n", 0, block.start("code")) + textwrap.dedent(block["code"])
                result = eval(compile(source, page, "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names)
                if inspect.iscoroutine(result):
                    loop.run(result)
