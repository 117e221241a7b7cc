"""The ways into other people's programs, against mocks on loopback."""

import asyncio
import json
import runpy
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from fastapi import FastAPI, Request, Response
from telegram import Update
from telegram.ext import ApplicationBuilder

from felicity.agent import Agent, BlockingAgent, UsageError


def test_threads_share_a_blocking_agent(make):
    with BlockingAgent(make()) as agent, ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda text: agent.respond(text, conversation="a"), ["Thai", "north"]))
        assert agent.respond("how many", conversation="a").value == 1
        agent.forget("a")
        assert agent.respond("how many", conversation="a").value == 10
        with pytest.raises(UsageError, match="empty"):
            agent.respond("", conversation="a")
    assert "felicity" not in [thread.name for thread in threading.enumerate()]


async def test_a_blocking_agent_works_under_a_running_loop_as_in_a_notebook(make):
    with BlockingAgent(make()) as agent:
        assert agent.respond("Thai", conversation="a").total == 2


async def test_a_resent_history_is_not_understood_again_unless_it_was_edited(make, monkeypatch):
    async with make() as agent:
        heard, detect = [], agent.detector.detect
        monkeypatch.setattr(agent.detector, "detect", lambda turn: heard.append(turn.text) or detect(turn))
        await agent.respond_after([("Thai", "Two.")], "north")
        assert (await agent.respond_after([("Thai", "Two."), ("north", "One.")], "how many")).value == 1
        assert heard == ["Thai", "north", "north", "how many"]
        assert (await agent.respond_after([("Thai or Greek", "Some."), ("north", "Two.")], "how many")).value == 2


class Model:
    """An OpenAI-compatible server that says what it is told to."""

    def __init__(self):
        self.app, self.seen, self.template, self.status, self.delay = FastAPI(), [], "", 200, 0
        self.app.post("/v1/chat/completions")(self.complete)

    async def complete(self, request: Request):
        self.seen.append(f"{request.headers} {await request.json()}")
        await asyncio.sleep(self.delay)
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": self.template}}
        return Response(json.dumps({"choices": [choice]}), self.status, media_type="application/json")


@pytest.fixture
async def model(listen):
    model = Model()
    model.mapper = {"type": "llm", "base_url": f"{(await listen(model.app)).base_url}/v1", "model": "any"}
    return model


async def test_a_model_words_the_reply_and_sees_no_cell(make, model, restaurants, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-openai")
    model.template = '"{name} will set you back {cell_1}."\n'
    async with make(mapper=model.mapper) as agent:
        said = [
            (await agent.respond(f"price of {name}", conversation="a")).text for name in ("Lemongrass", "Olive Press")
        ]
        assert said == ["Lemongrass will set you back 12.", "Olive Press will set you back 27."]
        assert len(model.seen) == 1  # a template holds no value, so it is kept
        for text in ("Thai in the north", "tell me about Blue Aegean", "what cuisine are there", "Greek in the west"):
            await agent.respond(text, conversation="a")
    cells = {cell for line in restaurants.read_text().splitlines()[1:] for cell in line.split(",") if len(cell) > 3}
    assert len(model.seen) == 5
    assert [secret for secret in (*cells, "meant-for-openai") if secret in " ".join(model.seen)] == []


@pytest.mark.parametrize(
    "fault",
    [{"template": "{name} costs {cell_1}, or 5 on Sundays."}, {"template": None}, {"status": 500}, {"delay": 0.6}],
)
async def test_a_model_that_invents_fails_or_dawdles_costs_only_its_wording(make, model, fault):
    vars(model).update({"template": "{name} costs {cell_1}."} | fault)
    async with make(mapper=model.mapper, mapper_timeout=0.4) as agent:
        reply = await agent.respond("price of Lemongrass", conversation="a")
    assert reply.text == "The price of Lemongrass is 12."
    assert "fallback" in [step.stage for step in reply.trace]


async def test_the_telegram_example(listen, plain_stages):
    api, sent, outages = FastAPI(), [], [502]

    @api.post("/bot1:A/{method}")
    async def call(method: str, request: Request):
        if method == "getMe":
            return {"ok": True, "result": {"id": 1, "is_bot": True, "first_name": "Bot"}}
        if outages:
            return Response(json.dumps({"ok": False}), outages.pop())
        sent.append({"method": method, **dict(parse_qsl((await request.body()).decode()))})
        return {"ok": True, "result": {"message_id": 1, "date": 0, "chat": {"id": 5, "type": "group"}}}

    async def hear(number, user, text):
        sender = {"id": user, "is_bot": False, "first_name": "A"}
        message = {"message_id": number, "date": 1, "chat": {"id": 5, "type": "group"}, "from": sender, "text": text}
        await bot.process_update(Update.de_json({"update_id": number, "message": message}, bot.bot))
        return sent[-1]

    rows = [{"name": f"<b>Inn*{n}", "area": "north" if n < 7 else "south", "size": n} for n in range(10)]
    build = runpy.run_path(Path(__file__).parents[3] / "examples/telegram/bot.py")["build"]
    builder = ApplicationBuilder().token("1:A").base_url(f"{(await listen(api)).base_url}/bot")
    async with Agent.from_table(rows, **plain_stages) as agent, build(builder, agent, staff_chat=99) as bot:
        listing = await hear(1, 7, "north")
        assert "<b>Inn*0" in listing["text"] and "parse_mode" not in listing
        assert await hear(2, 7, "more") == await hear(2, 7, "more")
        assert "10" in (await hear(3, 8, "how many"))["text"]
        buttons = json.loads((await hear(4, 8, "what area are there"))["reply_markup"])["keyboard"]
        assert buttons == [[{"text": "north"}], [{"text": "south"}]]
        assert "colleague" in (await hear(5, 8, "sing"))["text"]
        assert (sent[-2]["method"], sent[-2]["chat_id"]) == ("forwardMessage", "99")
