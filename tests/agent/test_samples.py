import json

import pytest

from felicity.agent import Act, Agent
from felicity.agent.samples import sample_questions
from felicity.agent.targets import EXAMPLE_TABLE


async def test_the_example_tables_questions_are_answered_in_any_order():
    async with Agent.from_table(EXAMPLE_TABLE) as agent:
        questions = await sample_questions(agent)
        for name, order in {"forwards": questions, "backwards": questions[::-1]}.items():
            replies = [await agent.respond(text, conversation=name) for text in order]
            assert [(reply.act, bool(reply.rows)) for reply in replies] == [(Act.ANSWER, True)] * 3


async def test_questions_hold_nothing_from_another_scope(plain_stages):
    rows = [
        {"name": f"{owner} note {n}", "owner": owner, "mood": f"{owner} {'ab'[n % 2]}", "pages": n, "words": 9 * n}
        for owner in ("ann", "bob")
        for n in range(2, 12)
    ]
    async with Agent.from_table(rows, name="notes", **plain_stages) as agent:
        questions = " ".join(await sample_questions(agent, {"owner": "bob"}))
    assert "bob note" in questions
    assert "ann" not in questions


@pytest.mark.parametrize("rows", [[{"name": "Ada"}], [{"name": "x" * 500}], [{"size": 1}, {"size": 2}]])
async def test_even_a_bare_table_has_three_short_questions(plain_stages, rows):
    async with Agent.from_table(rows, **plain_stages) as agent:
        questions = await sample_questions(agent)
    assert len(set(questions)) == 3
    assert max(map(len, questions)) < 100


async def test_each_table_gets_a_question(tmp_path, restaurants, plain_stages):
    tables = {"bakeries": {"source": str(EXAMPLE_TABLE)}, "restaurants": {"source": str(restaurants)}}
    (tmp_path / "agent.yaml").write_text(json.dumps({"tables": tables, **plain_stages}))
    async with Agent.from_config(tmp_path / "agent.yaml") as agent:
        first, second, _ = await sample_questions(agent)
    assert ("bakeries" in first, "restaurants" in second) == (True, True)
