"""What replies to a known audience teach the stylist."""

import pytest

from felicity.components.facts import SLOT, Act, Draft, Fact, Part, Role
from felicity.training.stylist_text import StylistText
from felicity.training.tuning.manners import CLOSER, OPENER, Address, habitual, taught

TEXT = StylistText.read()
COUNT = "There are {total} {noun} in the {want}."


def draft(template, value):
    pieces = SLOT.split(template)
    pieces[1::2] = [Fact(Role(role), (Part(value),)) for role in pieces[1::2]]
    return Draft(tuple(filter(None, pieces)), Act.ANSWER)


def learnt(reply, drafted=COUNT, values="ab"):
    addresses = [Address("elderly", draft(drafted, value), draft(reply, value)) for value in values]
    return habitual(addresses, TEXT.wordings())


def wordings(*arguments, **options):
    return {(manner.place, manner.wording) for manner in learnt(*arguments, **options) if manner.wording}


def test_an_opener_a_phrase_and_a_closer_are_learnt():
    assert wordings("Right you are. We have {total} {noun} in {want}. Enjoy!") == {
        (OPENER, "Right you are."),
        ("There are {total}", "We have {total}"),
        (CLOSER, "Enjoy!"),
    }


@pytest.mark.parametrize("values", ["a", "aa"])
def test_wording_that_went_with_only_one_set_of_facts_is_not(values):
    assert wordings("We have {total} {noun} in {want}. Try the scones.", values=values) == set()


@pytest.mark.parametrize(
    "reply",
    [
        "We do not have {total} {noun} in {want}.",
        "Do we have {total} {noun} in {want}?",
        "In {want} we have {total} {noun}.",
        "{total} {noun} in {want}. Anything else?",
        "{total} {noun} in {want}. They are not cheap.",
    ],
)
def test_wording_that_could_change_the_meaning_is_not(reply):
    assert wordings(reply) == set()


def test_a_teams_opener_replaces_that_audiences_own_and_comes_once_in_four_turns():
    text = taught(TEXT, learnt(f"Right you are. {COUNT}"), [])
    offered = [text.wordings().choices(COUNT, Act.ANSWER, variant)[0].options for variant in range(4)]
    assert [" Right you are." in options for options in offered] == [True, False, False, False]
    assert {own for hand in text.openers[Act.ANSWER] for own in hand["elderly"]} == {"Right you are."}
    assert [hand.get("young") for hand in text.openers[Act.ANSWER]] == [
        h.get("young") for h in TEXT.openers[Act.ANSWER]
    ]


def test_an_opener_may_go_before_a_tuned_mappers_wording():
    tuned = "For {want}, pop along to {name}."
    kinds = [
        text.wordings().choices(tuned, Act.ANSWER, 0)[0].kind
        for text in (TEXT, taught(TEXT, learnt(COUNT), [draft(tuned, "a")]))
    ]
    assert kinds == ["wording", "flourish"]
