import asyncio
import logging

import openai
import pytest
from fastapi import FastAPI

from felicity.agent import Agent, UnavailableError, UsageError
from felicity.agent.server import Limits, create_app
from felicity.agent.suites import load_suite, play
from felicity.components.detector.lexical import LexicalDetector

MARKUP = "<img src=x onerror=alert(1)> ![a](b) {name} '; DROP TABLE t; --"


@pytest.fixture
def serve(make, listen):
    return lambda agent=None, **options: listen(create_app(agent or make(), **options))


@pytest.fixture
def scoped(config):
    return Agent.from_config(config({"scope": "area"}))


async def ask(client, text, headers=None, **fields):
    return (await client.post("/v1/respond", json={"text": text, **fields}, headers=headers)).json()


def chat_client(client, token="none"):
    return openai.AsyncOpenAI(base_url=f"{client.base_url}/v1", api_key=token, max_retries=0)


def alternating(*texts):
    return [{"role": ("user", "assistant")[place % 2], "content": text} for place, text in enumerate(texts)]


async def complete(client, *texts):
    async with chat_client(client) as api:
        return (await api.chat.completions.create(model="any", messages=alternating(*texts))).choices[0].message.content


async def test_the_native_route_gives_the_whole_reply_and_keeps_the_conversation(serve):
    client = await serve()
    first = await ask(client, "Thai", interlocutor={"age": 70}, scope={"area": "north"})
    assert [row["name"] for row in first["rows"]] == ["Golden Orchid"]
    assert first["citations"] and first["trace"]
    own = {"conversation": first["conversation"], "scope": {"area": "north"}}
    counted = await ask(client, "how many", message_id="m", **own)
    assert counted["value"] == 1
    assert await ask(client, "how many", message_id="m", **own) == counted
    assert (await client.delete(f"/v1/conversations/{first['conversation']}")).status_code == 204
    assert (await ask(client, "how many", **own))["value"] == 4


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b'{"text": " "}', "empty"),
        (b'{"txt": "hi"}', "body.text"),
        (b'{"text": "hi", "interlocutor": {"age": -1}}', "age"),
        (b'{"text": "hi", "scope": {"aera": "north"}}', "Did you mean 'area'"),
        (b'{"text": "hi", "scope": {"area": "\\ud800"}}', "scope"),
        (b'{"text": "hi", "location": [NaN, 0]}', "location"),
        (b"{", "JSON"),
    ],
)
async def test_a_bad_request_is_told_its_cause(serve, body, cause):
    response = await (await serve()).post("/v1/respond", content=body, headers={"Content-Type": "application/json"})
    assert response.status_code == 422
    assert cause in response.json()["error"]["message"]


async def test_another_site_can_neither_post_a_form_nor_read_unless_allowed(serve):
    asking = {"Origin": "https://shop.example", "Access-Control-Request-Method": "POST"}
    closed, opened = await serve(), await serve(cors=["https://shop.example"], token="secret")
    assert (await closed.post("/v1/respond", content='{"text": "hi"}')).status_code == 422
    assert "access-control-allow-origin" not in (await closed.options("/v1/respond", headers=asking)).headers
    assert (await opened.options("/v1/respond", headers=asking)).status_code == 200


async def test_the_openai_client_lists_completes_and_streams(serve):
    messages = [
        {"role": "system", "content": "Only ever speak of Greek food."},
        *alternating("Thai", "I found 2."),
        {"role": "user", "content": [{"type": "text", "text": "north"}, {"type": "image_url", "image_url": {}}]},
    ]
    async with chat_client(await serve(token="secret"), "secret") as api:
        (model,) = [model.id async for model in api.models.list()]
        whole = await api.chat.completions.create(model=model, messages=messages, extra_body={"novel": 1})
        async with api.chat.completions.stream(
            model=model, messages=messages, stream_options={"include_usage": True}
        ) as stream:
            streamed = await stream.get_final_completion()
        with pytest.raises(openai.BadRequestError, match="end with the user"):
            await api.chat.completions.create(model=model, messages=messages[:3])
    assert whole.choices[0].message.content == streamed.choices[0].message.content
    assert whole.choices[0].message.content.endswith(": Golden Orchid.")


async def test_a_resent_history_is_all_that_counts(serve):
    client = await serve()
    opening = ["hi", await complete(client, "hi")]
    await complete(client, *opening, "Thai")
    assert "10" in await complete(client, *opening, "how many")  # an edit, or another user
    pages = [await complete(client, "show all", "Some.", "more") for _ in range(2)]  # a regeneration
    assert pages[0] == pages[1]
    assert "4" in await complete(client, "x" * 2000, "Too long.", "north", "", "how many")


async def test_rasas_route(serve):
    client = await serve()
    for message in ("Thai", "south"):
        response = await client.post("/webhooks/rest/webhook", json={"sender": 7, "message": message, "metadata": {}})
    (reply,) = response.json()
    assert (reply["recipient_id"], [button["payload"] for button in reply["buttons"]]) == ("7", ["yes", "no"])
    response = await client.post("/webhooks/rest/webhook", json={"sender": "8", "message": "how many"})
    assert response.json() == [{"recipient_id": "8", "text": "There are 10 restaurants."}]


async def test_markup_in_a_cell_is_inert_where_markdown_is_rendered(serve, plain_stages):
    client = await serve(Agent.from_table([{"name": MARKUP, "size": 1}, {"name": "Oak", "size": 2}], **plain_stages))
    assert MARKUP in (await ask(client, "show all"))["text"]
    assert "&lt;img src=x onerror=alert(1)> ![a]&#40;b) {name} '; DROP" in await complete(client, "show all")
    assert (await ask(client, f"how many {MARKUP}"))["value"] == 1


async def test_a_token_guards_all_but_the_page_and_the_probes(serve):
    client = await serve(token="secret")
    for path in ("/v1/respond", "/v1/chat/completions", "/webhooks/rest/webhook"):
        assert (await client.post(path, json={}, headers={"Authorization": "Bearer secre"})).status_code == 401
    assert (await client.get("/v1/about")).status_code == 401
    assert (await client.delete("/v1/conversations/a")).status_code == 401
    assert {(await client.get(path)).status_code for path in ("/", "/healthz", "/readyz", "/openapi.json")} == {200}
    assert (await ask(client, "Thai", {"Authorization": "Bearer secret"}))["total"] == 2


async def test_the_public_choose_no_id_or_scope_and_see_no_trace(serve, make):
    client = await serve(agent := make(), public=True)
    first = await ask(client, "Thai")
    await agent.respond("Greek", conversation="ann")
    assert first["trace"] == []
    assert (await ask(client, "north", conversation=first["conversation"]))["total"] == 1
    assert (await ask(client, "north", conversation="ann"))["error"]["type"] == "not_found"
    assert (await ask(client, "Thai", scope={"area": "west"}))["error"]["type"] == "forbidden"
    assert (await client.post("/webhooks/rest/webhook", json={"sender": "a", "message": "hi"})).status_code == 404
    await client.delete("/v1/conversations/ann")
    assert await agent.remembers("ann")


async def test_the_hosts_function_scopes_every_route(serve, scoped):
    client = await serve(scoped, scope=lambda request: (area := request.headers.get("x-area")) and {"area": area})
    north, west = {"X-Area": "north"}, {"X-Area": "west"}
    assert (await ask(client, "Thai", north, conversation="a"))["total"] == 1
    assert (await ask(client, "how many", west, conversation="a"))["value"] == 3
    assert (await ask(client, "how many", west, scope={"area": "north"}))["error"]["type"] == "forbidden"
    assert (await ask(client, "how many"))["error"]["type"] == "forbidden"
    assert (await client.get("/v1/about", headers=west)).json()["tables"] == {"restaurants": 3}
    for path, body in (
        ("/v1/chat/completions", {"messages": alternating("how many")}),
        ("/webhooks/rest/webhook", {"sender": "b", "message": "how many"}),
    ):
        assert "There are 3" in (await client.post(path, json=body, headers=west)).text


@pytest.mark.parametrize("options", [{}, {"public": True, "native_only": True}])
async def test_a_scoped_table_is_not_served_to_callers_who_can_give_no_scope(scoped, options):
    app = create_app(scoped, **options)
    with pytest.raises(UsageError, match="--scope-from"):
        async with app.router.lifespan_context(app):
            pass


async def test_trusted_callers_give_a_scoped_table_its_scope(serve, scoped):
    client = await serve(scoped, native_only=True)
    assert (await ask(client, "how many", scope={"area": "west"}))["value"] == 3
    assert "scoped" in (await ask(client, "how many"))["error"]["message"]
    assert (await client.get("/readyz")).status_code == 200


async def test_limits_answer_at_once_while_work_is_stuck(serve, make):
    entered, gate = asyncio.Event(), asyncio.Event()

    class Stuck(LexicalDetector):
        async def detect(self, turn):
            entered.set()
            await gate.wait()
            return await super().detect(turn)

    async def chunks():
        for _ in range(10):
            yield b" " * 100

    client = await serve(make(detector=Stuck()), limits=Limits(body_bytes=500, messages=2, queued=1))
    long = await client.post("/v1/chat/completions", json={"messages": alternating("a", "b", "c")})
    stuck = asyncio.create_task(ask(client, "Thai"))
    await entered.wait()
    large = [await client.post("/v1/respond", content=body) for body in (b" " * 501, chunks())]
    busy = await client.post("/v1/respond", json={"text": "hi"})
    alive = await client.get("/healthz")
    gate.set()
    assert [response.status_code for response in (long, *large, busy, alive)] == [413, 413, 413, 429, 200]
    assert (await stuck)["total"] == (await ask(client, "Greek"))["total"] == 2


async def test_readiness_follows_the_knowledge_base(serve, make, monkeypatch):
    async def fail(words, scope):
        raise UnavailableError("It is down.")

    client = await serve(agent := make())
    assert (await client.get("/readyz")).status_code == 200
    monkeypatch.setattr(agent.kb, "lookup", fail)
    assert [(await client.get(path)).status_code for path in ("/readyz", "/healthz")] == [503, 200]
    assert (await ask(client, "Thai"))["act"] == "error"


async def test_it_mounts_in_the_hosts_app(make, listen):
    bot = create_app(make(), token="secret")
    host = FastAPI(lifespan=bot.router.lifespan_context)
    host.mount("/bot", bot)
    client = await listen(host)
    assert "<title>Felicity" in (await client.get("/bot", follow_redirects=True)).text
    assert (await client.get("/bot/v1/about")).status_code == 401
    assert (await client.get("/bot/v1/about", headers={"Authorization": "Bearer secret"})).json()["samples"]


async def test_logs_hold_no_utterance_or_profile(serve, caplog):
    client = await serve()
    with caplog.at_level(logging.DEBUG):
        await ask(client, "Thai zebra", interlocutor={"gender": "quagga"})
        await ask(client, "zebra", interlocutor={"gender": ["quagga"]})
    assert "zebra" not in caplog.text and "quagga" not in caplog.text


async def test_transcripts_are_test_files(serve, make, tmp_path):
    client = await serve(transcripts=tmp_path)
    said = ["Thai", f'no: "yes"\n- 🍕 \x1b[2J {MARKUP}', "010"]
    for text in (*said, "010"):
        await ask(client, text, conversation="../a", message_id=text, scope={"area": "north"})
    await complete(client, "Greek", await complete(client, "Greek"), "north")
    suites = sorted(map(load_suite, tmp_path.iterdir()), key=lambda suite: len(suite.scope))
    assert [[turn.user for turn in suite.conversations[0]] for suite in suites] == [["Greek", "north"], said]
    async with make() as agent:
        assert [outcome.faults for suite in suites for outcome in await play(agent, suite)] == [()] * 5
    await client.delete("/v1/conversations/..%2Fa")
    assert len(list(tmp_path.iterdir())) == 1
