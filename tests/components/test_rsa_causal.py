"""Hugging Face speakers, on tiny models with random weights."""

import io
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

from felicity.agent import Agent
from felicity.agent.cli import main
from felicity.components.facts import Act, Draft, Fact, Part, Role
from felicity.components.interlocutor import Interlocutor
from felicity.components.rsa.decoder import Decoding, Step
from felicity.components.rsa.presets import Control
from felicity.components.style.rsa import RsaStyle
from felicity.kb.errors import UnavailableError, UsageError

transformers = pytest.importorskip("transformers")

from felicity.components.rsa import packing, steering  # noqa: E402
from felicity.components.rsa.causal import CausalModel  # noqa: E402
from felicity.components.rsa.steering import prompt_speakers, steer  # noqa: E402

COURIER = Path(__file__).parents[2] / "examples" / "courier"
CONTROL = Control("Kind: ", ("Rude words: ", "Loud: "))
CHAT = "{% for m in messages %}[{{ m.role }}]{{ m.content }}{% endfor %}[assistant]"


def save(folder, family, seed=0, end="<end>"):
    vocabulary = {token: number for number, token in enumerate([end, *sorted(pre_tokenizers.ByteLevel.alphabet())])}
    bytewise = Tokenizer(models.BPE(vocabulary, []))
    bytewise.pre_tokenizer, bytewise.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    chat = {"chat_template": CHAT} if family == "llama" else {}
    transformers.PreTrainedTokenizerFast(tokenizer_object=bytewise, eos_token=end, **chat).save_pretrained(folder)
    config = transformers.AutoConfig.for_model(
        family,
        vocab_size=len(vocabulary),
        hidden_size=16,
        intermediate_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        max_position_embeddings=700,
        initializer_range=0.3,
        bos_token_id=0,
        eos_token_id=0,
    )
    torch.manual_seed(seed)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return {family: save(tmp_path_factory.mktemp(family), family) for family in ("gpt2", "llama")}


@pytest.fixture(scope="module", params=["gpt2", "llama"])
def model(request, folders):
    return CausalModel(folders[request.param], "cpu")


@pytest.fixture(scope="module")
def reference(model):
    """The model as transformers loads it, to be read with no cache, padding or packing."""
    return transformers.AutoModelForCausalLM.from_pretrained(model.name)


def following(reference, tokens):
    with torch.no_grad():
        return reference(torch.tensor([tokens])).logits[0, -1].log_softmax(-1).numpy()


def test_a_cached_batch_agrees_with_reading_each_row_afresh(model, reference):
    content, prompts, opening = (5, 6, 7, 8, 9, 10, 11), [(12,), (13, 14, 15)], (16, 17)
    starts = [content, *(prompt + opening for prompt in prompts)]
    for _ in range(2):  # the second time, the prompts come from the cache
        speaker = model.speaker(content, prompts, opening)
        for texts in ([()], [(1,), (2,)], [(2, 3), (1, 4), (2, 5)], [(1, 4, 6, 7, 8)]):
            expected = [[following(reference, start + text) for start in starts] for text in texts]
            assert speaker.predict(texts) == pytest.approx(np.array(expected), abs=1e-3)


def test_without_rationality_it_is_transformers_own_greedy_decoding(model, reference):
    prompt = torch.tensor([model.encode("Once upon")])
    expected = reference.generate(prompt, max_new_tokens=12, do_sample=False, pad_token_id=0)[0, prompt.shape[1] :]
    pieces = steer(model, "Once upon", CONTROL, Decoding(alpha0=0, alpha1=0), max_tokens=12)
    assert [piece.step.token for piece in pieces] == expected.tolist()


def test_the_listener_hears_a_text_that_is_continued(model, reference):
    opening, prompts = model.encode("Oh no"), map(model.encode, (CONTROL.target, *CONTROL.distractors))
    joint = np.exp([sum(following(reference, p + opening[:n])[t] for n, t in enumerate(opening)) for p in prompts])
    _, prior = prompt_speakers(model, "Oh no", CONTROL)
    assert np.exp(prior) == pytest.approx(joint / joint.sum(), abs=1e-3)


def test_the_listener_does_not_see_an_input_that_is_answered(model):
    control = Control("Be brief.", ("Be long.",), "answer")
    (one, prior), (other, _) = (prompt_speakers(model, text, control) for text in ("Why?", "Sum this up: rain."))
    one, other = one.predict([(3,)])[0], other.predict([(3,)])[0]
    assert np.exp(prior) == pytest.approx([0.5, 0.5])
    assert one[1:] == pytest.approx(other[1:], abs=1e-3)
    assert one[0] != pytest.approx(other[0], abs=1e-3)


@pytest.mark.parametrize("decoding", [Decoding(), Decoding(beams=3), Decoding(temperature=1, top_k=20)])
def test_steering_convinces_the_listener(model, decoding):
    *_, last = steer(model, "So", CONTROL, decoding, max_tokens=12, seed=0)
    assert np.exp(last.step.belief[0]) > 0.9


def test_each_token_is_one_pass_over_all_the_rows(model):
    list(steer(model, "So", CONTROL, max_tokens=1))
    shapes = []
    with model.network.get_input_embeddings().register_forward_hook(lambda _, x, y: shapes.append(tuple(x[0].shape))):
        list(steer(model, "Well", CONTROL, max_tokens=3))
    assert shapes == [(1, 4), (3, 4), (4, 1), (4, 1)]


def test_the_listener_may_be_another_model_with_the_same_vocabulary(folders, tmp_path):
    model, listener = CausalModel(folders["gpt2"]), CausalModel(folders["llama"])
    speaker, _ = prompt_speakers(model, "So", CONTROL, listener)
    expected = [prompt_speakers(own, "So", CONTROL)[0].predict([(3,)])[0] for own in (model, listener)]
    assert speaker.predict([(3,)])[0] == pytest.approx(np.vstack([expected[0][:1], expected[1][1:]]), abs=1e-3)
    with pytest.raises(UsageError, match="different vocabularies"):
        steer(model, "So", CONTROL, listener=CausalModel(save(tmp_path, "gpt2", end="<stop>")))


def test_a_character_is_streamed_only_once_it_is_whole(model, monkeypatch):
    steps = [Step(token, np.zeros(3), 1) for token in (*model.encode("é!"), 0)]
    monkeypatch.setattr(steering, "decode", lambda *_: steps)
    assert [piece.text for piece in steer(model, "So", CONTROL)] == ["", "é", "!", ""]


def test_a_network_that_cannot_be_packed_is_left_as_it_was():
    class Peeking(torch.nn.Sequential):
        def forward(self, x):
            return x @ self[0].weight

    network = Peeking(layer := torch.nn.Linear(2, 2))
    packing.pack_linear_layers(network, torch.ones(1, 2))
    assert network[0] is layer


@pytest.mark.parametrize(
    ("text", "control", "message"),
    [(" ", CONTROL, "empty"), ("So", Control("Kind", ()), "distractor"), ("x" * 701, CONTROL, "at most 700 tokens")],
    ids=["empty", "no distractor", "long"],
)
def test_bad_input_is_named(model, text, control, message):
    with pytest.raises(UsageError, match=message):
        steer(model, text, control)


def test_a_bad_model_device_or_dtype_is_named(folders, tmp_path):
    with pytest.raises(UnavailableError, match="Could not load"):
        CausalModel(str(tmp_path))
    with pytest.raises(UsageError, match="device 'abacus'"):
        CausalModel(folders["gpt2"], device="abacus")
    with pytest.raises(UsageError, match="Did you mean 'bfloat16'"):
        CausalModel(folders["gpt2"], dtype="bfloat")


@pytest.mark.parametrize("listener", [None, "gpt2"])
async def test_even_a_random_speaker_keeps_the_meaning(folders, listener):
    style = RsaStyle(speaker=folders["llama"], listener=folders.get(listener))
    want = Fact(Role.WANT, (Part("cheap"),))
    plain = Draft(("I couldn't find any ", want, " places. Shall I show them?"), Act.NO_MATCH)
    for turn in range(4):
        styled = await style.adapt(plain, Interlocutor(age=75, gender="male"), turn)
        assert styled.pieces[1] is want
        assert "not" in styled.pieces[0] or "n't" in styled.pieces[0]
        assert styled.text.endswith("?")


async def test_the_courier_example_adds_an_audience(folders, tmp_path):
    config = yaml.safe_load((COURIER / "agent.yaml").read_text())
    config["tables"]["stops"]["source"] = str(COURIER / "stops.csv")
    config["style"]["speaker"] = folders["llama"]
    config |= {"detector": "lexical", "mapper": "template", "filler": "lookup"}
    (path := tmp_path / "agent.yaml").write_text(yaml.safe_dump(config))
    async with Agent.from_config(path) as agent:
        reply = await agent.respond("stops in the harbour", conversation="c")
    notes = next(step.output for step in reply.trace if step.stage == "style")
    assert "Alder Dental" in reply.text
    assert notes["target"] == "courier"
    assert len(notes["steps"][0]["belief"]) == 5


def test_the_command_prints_text_and_a_trace(folders, capsys, monkeypatch):
    options = ["--model", folders["gpt2"], "--preset", "toxicity", "--seed", "1", "--max-tokens", "5"]
    assert main(["steer", "So", *options, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["text"] == "".join(step["text"] for step in report["steps"])
    assert [len(step["belief"]) for step in report["steps"]] == [7] * 5

    monkeypatch.setattr(sys, "stdin", io.StringIO("So\n"))
    assert main(["steer", "-", *options, "--trace"]) == 0
    assert f"{report['steps'][-1]['belief']['target']:.2f}" in capsys.readouterr().out.partition("belief in target")[2]


def test_the_command_takes_prompts_of_ones_own(folders, capsys):
    options = ["--target", "Glad:", "--distractor", "Sad:", "--alpha0", "3", "--alpha1", "0", "--beams", "2", "--json"]
    assert main(["steer", "So", "--model", folders["llama"], "--task", "answer", "--max-tokens", "3", *options]) == 0
    assert {step["alpha"] for step in json.loads(capsys.readouterr().out)["steps"]} == {3}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "Give --preset"),
        (["--preset", "toxic"], "Did you mean 'toxicity'"),
        (["--preset", "formal", "--top-p", "3"], "top_p"),
    ],
)
def test_the_command_names_bad_options(options, message, capsys):
    assert main(["steer", "So", *options]) == 2
    assert message in capsys.readouterr().err


def test_without_torch_the_default_style_loads_and_steering_gives_the_remedy():
    script = """
import asyncio, sys
sys.modules["torch"] = None
from felicity.agent.cli import main
from felicity.components.style.rsa import RsaStyle
asyncio.run(RsaStyle().open())
sys.exit(main(["steer", "So", "--preset", "toxicity"]))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert ".[lm]" in done.stderr
