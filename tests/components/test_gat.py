import json

import numpy as np
import pytest
import torch

from felicity.components.gat.adversarial import Trainer, collate, generator_loss, sample
from felicity.components.gat.conditions import Foresight, SlotNames, SlotValues, poi_loss
from felicity.components.gat.export import export, export_members, restore
from felicity.components.gat.model import Model
from felicity.components.gat.network import Discriminator, Generator
from felicity.components.gat.spec import INPUTS, Head, Spec
from felicity.kb.errors import UsageError
from felicity.training import fitting

SPEC = Spec(
    input_vocabulary=5,
    output_vocabulary=3,
    features=1,
    memory_features=4,
    pair_features=1,
    width=32,
    encoder_blocks=1,
    decoder_blocks=1,
    heads={"tag": Head(side="input", classes=1, points=True), "word": Head(side="output", classes=3, points=True)},
)


def example(rng, length=3):
    """Each token names a memory item, and the output is the first token's item."""
    order, tokens = rng.permutation(4), rng.integers(1, 5, length)
    places = np.argsort(order)[tokens - 1]
    return {
        "tokens": tokens,
        "features": np.zeros((length, 1), np.float32),
        "memory": np.eye(4, dtype=np.float32)[order],
        "pairs": np.zeros((length, 4, 1), np.float32),
        "prefix": np.array([1, 3 + places[0]]),
        "tag": 1 + places,
        "word": np.array([3 + places[0], 2]),
        "slots": np.arange(4),
        "values": np.arange(4),
    }


@pytest.fixture
def generator():
    torch.manual_seed(0)
    return Generator(SPEC)


@pytest.fixture
def batch():
    rng = np.random.default_rng(0)
    return collate([example(rng, length) for length in (2, 3, 5)], SPEC)


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    torch.manual_seed(1)
    generator, folder = Generator(SPEC).half().float(), tmp_path_factory.mktemp("model")  # as weights are stored
    export(generator, folder, "mapper", {})
    return generator, folder


@pytest.mark.parametrize("head", SPEC.heads)
def test_emptying_the_memory_changes_the_output(generator, batch, head):
    emptied = batch | {"memory": torch.zeros_like(batch["memory"])}
    classes = slice(SPEC.heads[head].classes)
    full, empty = (generator.predict(b)[head][:, 0, classes] for b in (batch, emptied))
    assert not torch.allclose(full, empty, atol=1e-3)


@pytest.mark.parametrize("side", ["encoder", "decoder"])
def test_the_memory_attention_of_each_side_learns(generator, batch, side):
    generator.predict(batch)["word"][..., 0].sum().backward()
    assert getattr(generator.body, side)[0].memory.key_value.weight.grad.abs().sum() > 0


def test_padding_changes_nothing(generator, batch):
    alone = collate([example(np.random.default_rng(0), 2)], SPEC)
    assert torch.allclose(generator.predict(alone)["tag"][0], generator.predict(batch)["tag"][0, :2], atol=1e-5)


def test_the_discriminator_sends_a_gradient_to_the_generator(generator, batch):
    generator_loss(Discriminator(SPEC)(batch, sample(generator.predict(batch), batch))).backward()
    assert generator.body.tokens.weight.grad.abs().sum() > 0


@pytest.mark.parametrize("condition", [SlotNames("word"), SlotValues("tag")])
def test_each_condition_sends_a_gradient_to_the_generator(generator, batch, condition):
    condition(generator.predict(batch), batch).backward()
    assert generator.body.tokens.weight.grad.abs().sum() > 0


def test_poi_loss_is_one_minus_f1():
    # Precision 1/2 and recall 1/3 give an F1 of 0.4.
    assert poi_loss(torch.tensor([1.0, 1, 0, 0]), torch.tensor([1.0, 0, 1, 1])).item() == pytest.approx(0.6)


def test_an_equal_value_from_another_cell_costs_nothing():
    logits = {"tag": torch.tensor([[[0.0, 0, 50, 0]]])}
    batch = {"memory": torch.ones(1, 3, 1), "tag": torch.tensor([[1]])}
    assert SlotValues("tag")(logits, batch | {"values": torch.tensor([[7, 7, 8]])}).item() == pytest.approx(0)
    assert SlotValues("tag")(logits, batch | {"values": torch.tensor([[7, 8, 8]])}).item() == pytest.approx(1)


def test_foresight_wants_the_items_that_are_still_to_come():
    batch = {"memory": torch.ones(1, 2, 1), "word": torch.tensor([[3, 4, 2]])}
    ahead = torch.tensor([[[0.0, 50, 50], [0, -50, 50], [0, -50, -50]]])
    losses = [Foresight("word", "plan")({"word": torch.zeros(1, 3, 5), "plan": own}, batch) for own in (ahead, -ahead)]
    assert losses == [pytest.approx(0), pytest.approx(200)]


def test_members_run_a_token_at_a_time_as_they_would_whole(tmp_path):
    torch.manual_seed(0)
    spec = SPEC.model_copy(update={"decoder_blocks": 2, "heads": {"word": SPEC.heads["word"]}})
    members, beams = [Generator(spec).eval() for _ in range(2)], [[1, 4, 2], [1, 2, 6], [1, 5, 5]]
    export_members(members, tmp_path, "mapper", {})
    shown = {name: array for name, array in example(np.random.default_rng(0)).items() if name in INPUTS}
    model, past = Model("mapper", tmp_path), None
    for last in zip(*beams, strict=True):
        logits, past = model.step(shown, last, past)
    whole = collate([shown | {"prefix": np.array(beam)} for beam in beams], spec)
    wanted = [own.predict(whole)["word"][:, -1].detach() for own in (*members, restore(tmp_path, "mapper"))]
    assert np.allclose(logits["word"], np.stack(wanted[:2]), atol=0.05)
    assert np.allclose(logits["word"][0], wanted[2], atol=1e-4)


def test_the_adversarial_loop_learns_to_point(generator):
    rng = np.random.default_rng(0)
    trainer = Trainer(generator, 150, [SlotNames("word"), SlotValues("tag")], 1e-2)
    judge = trainer.discriminator.judge.weight.clone()
    for _ in range(150):
        trainer.step(collate([example(rng) for _ in range(16)], SPEC))
    fresh = collate([example(rng) for _ in range(32)], SPEC)
    assert all((logits.argmax(-1) == fresh[name]).all() for name, logits in generator.predict(fresh).items())
    assert not torch.equal(judge, trainer.discriminator.judge.weight)


def test_a_killed_run_goes_on_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(fitting, "_SAVE_SECONDS", 0)
    examples = [example(np.random.default_rng(seed)) for seed in range(20)]

    def train(checkpoint, lives):
        def augment(batch):
            lives.pop()
            return batch

        torch.manual_seed(0)
        generator = Generator(SPEC)
        fitting.fit(generator, examples, examples, steps=10, seed=0, augment=augment, checkpoint=checkpoint)
        return generator.outputs.weight

    with pytest.raises(IndexError):
        train(tmp_path / "run.pt", [1] * 6)
    assert torch.equal(train(tmp_path / "run.pt", [1] * 4), train(None, [1] * 10))


@pytest.mark.parametrize("length", [1, 4, 40])
def test_the_exported_model_agrees_with_torch(exported, length):
    generator, folder = exported
    one = example(np.random.default_rng(length), length)
    served = Model("mapper", folder).run(one)
    for name, logits in generator.predict(collate([one], SPEC)).items():
        np.testing.assert_allclose(served[name], logits[0].detach().numpy(), atol=1e-4)


def test_an_exported_model_can_be_restored_for_training(exported, batch):
    generator, folder = exported
    assert torch.equal(restore(folder, "mapper").predict(batch)["word"], generator.predict(batch)["word"])


def test_a_newer_format_is_refused_at_load(exported, tmp_path):
    manifest = json.loads((exported[1] / "model.json").read_text())
    (tmp_path / "model.json").write_text(json.dumps(manifest | {"format": 99}))
    with pytest.raises(UsageError, match="Upgrade Felicity"):
        Model("mapper", tmp_path)


def test_another_stages_model_is_refused_at_load(exported):
    with pytest.raises(UsageError, match="is a mapper"):
        Model("detector", exported[1])
