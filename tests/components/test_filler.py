from random import Random

import pytest
from blockbuster import blockbuster_ctx

from felicity.components.builder.wording import Wording
from felicity.components.facts import Brief, Move
from felicity.components.filler.gat import GatFiller
from felicity.components.filler.lookup import LookupFiller, UnknownSlotError, draft, look_up
from felicity.components.gat.model import BASE_WEIGHTS
from felicity.kb.errors import UsageError
from felicity.kb.inference import infer, profile
from felicity.kb.settings import TableSettings
from felicity.training.briefs import cases
from felicity.training.filler import fillings

TABLE, ROWS = infer(
    "huts", ["name", "price", "height"], [("Fern", "12", "300"), ("Moss & Co.", "30", "120")], TableSettings()
)
SAY = Wording(profile(TABLE, ROWS))
PRICES = Brief(Move.CELLS, SAY.profile, tuple(SAY.rows(ROWS, TABLE.columns[1:])), tuple(ROWS))

UNSEEN = list(fillings(cases(4, seed=1, held_out=True), Random(1)))

either_filler = pytest.mark.parametrize("filler", [LookupFiller(), GatFiller()], ids=["lookup", "gat"])


@either_filler
@pytest.mark.parametrize(
    ("template", "text"),
    [
        ("{name} costs {cell_1}, {name} costs {cell_1}.", "Fern costs 12, Moss & Co. costs 30."),
        ("It is {cell_1} for {name} and {cell_1} for {name}.", "It is 12 for Fern and 30 for Moss & Co."),
        ("{name} wins. {name}: {cell_2}; {name}: {cell_2}", "Fern wins. Fern: 300; Moss & Co.: 120"),
        ("{name} kostet {cell_1}, {name} dagegen {cell_1}", "Fern kostet 12, Moss & Co. dagegen 30"),
        ("Ask me about the {label_2}.", "Ask me about the height."),
        ("Hello.", "Hello."),
    ],
)
async def test_each_slot_gets_its_own_rows_fact(filler, template, text):
    assert (await filler.fill(template, PRICES)).text == text


@either_filler
async def test_an_unknown_slot_is_named(filler):
    with pytest.raises(UnknownSlotError, match=r"\{cell_7\}"):
        await filler.fill("{name} costs {cell_7}.", PRICES)


async def test_the_network_fills_templates_that_the_order_of_slots_cannot():
    filler = GatFiller()
    hard = [(brief, text, places) for brief, (text, places) in UNSEEN if look_up(text, brief) != places]
    right = [await filler.fill(text, brief) == draft(text, brief, places) for brief, text, places in hard]
    assert sum(right) > 0.8 * len(hard)


async def test_it_fills_templates_for_unseen_tables_without_blocking():
    filler = GatFiller()
    with blockbuster_ctx():
        await filler.open()
        right = [await filler.fill(text, brief) == draft(text, brief, places) for brief, (text, places) in UNSEEN]
    assert sum(right) >= 0.98 * len(right)


async def test_another_stages_model_is_refused():
    with pytest.raises(UsageError, match="is a mapper"):
        await GatFiller(BASE_WEIGHTS / "mapper").open()
