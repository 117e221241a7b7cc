"""The builder's rules, given what the user meant."""

import pytest

from felicity.agent import Agent
from felicity.components.messages import Constraint, Detection, Intent, Match, Op, Order, Request, Term


def cell(column, *texts, op=Op.IS):
    return Constraint(column, op, tuple(Term(text, Match.CELL) for text in texts))


def number(column, op, value):
    return Constraint(column, op, (Term(str(value), Match.NUMBER, value),))


def lacked(column, text):
    return Constraint(column, Op.IS, (Term(text, Match.LACKED),))


def request(intent, *constraints, **parts):
    return Request("restaurants", Intent(intent), constraints, **parts)


def names(reply):
    return [row["name"] for row in reply.rows]


class Told:
    async def detect(self, turn):
        return Detection(self.requests)


@pytest.fixture
async def mean(restaurants, plain_stages):
    """Plays turns, each a request or a tuple of them, and gives the last reply."""
    detector = Told()
    async with Agent.from_table(restaurants, **plain_stages | {"detector": detector}) as agent:

        async def mean(*turns):
            for turn in turns:
                detector.requests = turn if isinstance(turn, tuple) else (turn,)
                reply = await agent.respond("words", conversation="one")
                assert not [step.output for step in reply.trace if step.stage == "fallback"]
            return reply

        yield mean


NORTH, THAI, CHEAPEST = cell("area", "north"), cell("cuisine", "Thai"), Order("price")


@pytest.mark.parametrize(
    ("first", "second", "total"),
    [
        (NORTH, THAI, 1),
        (NORTH, cell("area", "west"), 3),
        (NORTH, cell("area", "west", op=Op.ALSO), 7),
        (NORTH, cell("area", "north", op=Op.NOT), 6),
        (NORTH, cell("area", "west", op=Op.NOT), 4),
        (NORTH, Constraint("area", Op.DROP), 10),
        (cell("area", "north", "west"), cell("area", "west", op=Op.NOT), 4),
        (cell("area", "north", op=Op.NOT), cell("area", "west", op=Op.NOT), 3),
        (number("price", Op.LT, 20), number("price", Op.GE, 12), 3),
        (number("price", Op.LT, 20), number("price", Op.LT, 25), 7),
        (number("price", Op.LT, 20), number("price", Op.GT, 30), 2),
        (lacked("cuisine", "Peruvian"), THAI, 2),
    ],
)
async def test_a_constraint_joins_or_replaces_those_in_force(mean, first, second, total):
    assert (await mean(request("find", first), request("find", second))).total == total


async def test_restarting_forgets_the_constraints(mean):
    assert (await mean(request("find", NORTH), request("find", THAI, restart=True))).total == 2
    assert (await mean(request("reset"), request("count"))).value == 10


async def test_pages_run_out_and_positions_follow_them(mean):
    assert names(await mean(request("find", NORTH), request("more"))) == ["Saffron Door"]
    for position in (1, 4, -1):
        assert names(await mean(request("ask", positions=(position,), columns=("phone",)))) == ["Saffron Door"]
    last = await mean(request("more"))
    assert (last.rows, last.total) == ([], 4)


async def test_a_name_bypasses_the_constraints_and_leaves_them_in_force(mean):
    reply = await mean(request("find", NORTH), request("ask", cell("name", "Lemongrass"), columns=("price",)))
    assert (names(reply), reply.total) == (["Lemongrass"], 1)
    assert (await mean(request("count"))).value == 4


async def test_a_failed_search_offers_to_give_up_an_older_wish(mean):
    reply = await mean(request("find", cell("area", "south")), request("find", THAI))
    assert (reply.act, reply.choices) == ("no_match", ["yes", "no"])
    assert names(await mean(request("affirm"))) == ["Golden Orchid", "Lemongrass"]


async def test_a_refused_offer_lapses(mean):
    reply = await mean(request("find", cell("area", "south"), THAI), request("deny"), request("affirm"))
    assert (reply.act, reply.rows) == ("social", [])


async def test_the_best_is_of_all_matches_and_says_if_it_ties(mean):
    reply = await mean(request("best", sort=Order("stars", descending=True)))
    assert (names(reply), reply.total) == (["Blue Aegean", "Outback Table"], 10)
    assert "tie" in reply.text


async def test_what_about_repeats_the_last_request(mean):
    assert (await mean(request("count", NORTH), request("again", cell("area", "south")))).value == 2
    await mean(request("ask", cell("name", "Lemongrass"), columns=("phone",)))
    assert "555 0106" in (await mean(request("again", cell("name", "Olive Press")))).text


async def test_a_comparison_names_the_winner_first(mean):
    both = cell("name", "Olive Press", "Lemongrass")
    assert names(await mean(request("best", both, sort=CHEAPEST))) == ["Lemongrass", "Olive Press"]
    assert names(await mean(request("best", sort=Order("stars"))))[0] == "Olive Press"
    assert (await mean(request("check", both, sort=CHEAPEST))).verdict is False


async def test_an_empty_cell_gives_no_verdict(mean):
    reply = await mean(request("check", cell("name", "Saffron Door"), number("parking", Op.IS, 1)))
    assert reply.verdict is None
    assert {citation.column for citation in reply.citations} == {"name"}


async def test_figures_and_values_respect_the_constraints(mean):
    assert (await mean(request("average", THAI, columns=("price",)))).value == 15
    assert (await mean(request("sum", columns=("price",)))).value == 30
    assert (await mean(request("values", columns=("area",)))).choices == ["north", "west"]


async def test_a_count_of_none_is_an_answer(mean):
    reply = await mean(request("count", THAI, cell("area", "south")))
    assert (reply.act, reply.value) == ("answer", 0)


async def test_close_readings_become_a_question(mean):
    doubt = (number("price", Op.GT, 4), number("stars", Op.GT, 4))
    assert (await mean(request("find", NORTH, doubt=doubt))).act == "clarify"
    assert names(await mean(request("ask", columns=("stars",)))) == ["Blue Aegean"]


async def test_a_second_request_is_about_the_rows_of_the_first(mean):
    reply = await mean((request("best", THAI, sort=CHEAPEST), request("ask", columns=("phone",))))
    assert names(reply) == ["Lemongrass"] and "555 0104" in reply.text
