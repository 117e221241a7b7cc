"""What release 0.1.0 stored."""

import json
import shutil

from felicity.agent import Agent
from felicity.agent.conversations import digest
from felicity.components.gat.model import BASE_WEIGHTS


async def test_a_conversation_goes_on(say, restaurants):
    stored = restaurants.with_name("conversation-0.1.0.json").read_text("utf-8")
    await say.agent.store.swap(digest("one"), None, stored)
    assert (await say.agent.respond("Greek", conversation="one", message_id="m1")).rows[0]["cuisine"] == "Thai"
    assert (await say("how many are there?")).value == 2


async def test_a_detector_of_format_1_reads_with_the_frozen_encoder(restaurants, tmp_path):
    manifest = json.loads((BASE_WEIGHTS / "detector" / "model.json").read_bytes())
    manifest.pop("reader", None)
    (tmp_path / "model.json").write_text(json.dumps(manifest | {"format": 1}))
    shutil.copy(BASE_WEIGHTS / "detector" / "model.onnx", tmp_path)
    async with Agent.from_table(restaurants, detector={"type": "gat", "model": tmp_path}) as agent:
        assert (await agent.respond("Thai restaurants", conversation="a")).total == 2
