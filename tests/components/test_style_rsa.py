import asyncio
import json
import random
import re
from collections import Counter
from itertools import islice

import numpy as np
import pytest
from blockbuster import blockbuster_ctx

from felicity.components.checking import keeps_facts
from felicity.components.facts import SLOT, Act, Draft, Fact, Part, Role
from felicity.components.gat.model import BASE_WEIGHTS, Model
from felicity.components.interlocutor import Interlocutor
from felicity.components.mapper.phrases import SET_PHRASES
from felicity.components.protocols import StyleAdapter
from felicity.components.style.audiences import BANDS, Audience, audience_for
from felicity.components.style.chart import belief_chart
from felicity.components.style.none import NoStyle
from felicity.components.style.rsa import RsaStyle
from felicity.components.style.stylist import START, Stylist, Vocabulary
from felicity.components.style.wordings import VARIANTS, Wordings
from felicity.kb.errors import UsageError
from felicity.training.stylist_text import StylistText

TEXT = StylistText.read()
WORDINGS = Wordings.read(BASE_WEIGHTS / "stylist")
CHILD, YOUNG, ADULT, ELDERLY = (Interlocutor(age=age) for age in (8, 20, 45, 75))
LADY = Interlocutor(age=75, gender="female")
LISTING = "I found {total} {want} places in the {want}: {name}, and {name}."
NO_MATCH = "I couldn't find any {want} places. If I leave that out, I have {offer} matches. Shall I show them?"
NEGATION = re.compile(r"\b(?:no|not|none|nothing|never|nope|cannot)\b|n't\b", re.IGNORECASE)


def draft(template, act=Act.ANSWER, value="Oak"):
    pieces = SLOT.split(template)
    pieces[1::2] = [Fact(Role(role), (Part(value),), index) for index, role in enumerate(pieces[1::2])]
    return Draft(tuple(piece for piece in pieces if piece != ""), act)


def drafts(count, value="Oak"):
    return [draft(template, act, value) for template, act in islice(TEXT.sample_drafts(random.Random(1)), count)]


def meaning(text):
    """What no wording may change."""
    return SLOT.findall(text), len(NEGATION.findall(text)), text.count("?"), re.findall(r"\d", text)


@pytest.fixture(scope="module")
def style():
    return RsaStyle()


async def test_no_style_changes_nothing():
    assert isinstance(NoStyle(), StyleAdapter)
    assert await NoStyle().adapt(listing := draft(LISTING), LADY, 2) is listing


@pytest.mark.parametrize("listener", [Interlocutor(), Interlocutor(gender="non-binary")])
async def test_an_unknown_listener_gets_the_draft_and_loads_nothing(listener, tmp_path):
    assert await RsaStyle(model=tmp_path).adapt(listing := draft(LISTING), listener, 2) is listing


def test_the_shipped_wordings_are_those_of_the_training_text():
    assert TEXT.wordings() == WORDINGS


def test_every_wording_means_what_its_key_does():
    verdicts = [(word, option) for word, hands in WORDINGS.verdicts.items() for hand in hands for option in hand]
    keyed = (*WORDINGS.sentences.items(), *WORDINGS.phrases.items())
    for key, option in (*verdicts, *((key, option) for key, options in keyed for option in options)):
        assert meaning(option) == meaning(key), option
    for word, option in verdicts:
        assert re.match({"Yes,": r"(Yes|Yep|Yeah)\b", "No,": r"(No|Nope)\b"}[word], option)


def test_openers_and_closers_say_nothing_of_the_facts():
    for act, hands in (*WORDINGS.openers.items(), *WORDINGS.closers.items()):
        options = [option for hand in hands for option in hand]
        assert len(hands) % VARIANTS == 0
        assert len(options) == len(set(options))
        for option in options:
            assert meaning(option) == meaning(""), option
            assert not re.match(r"(?i)yes|yep|yeah", option)
            assert act is Act.NO_MATCH or not re.search(r"(?i)sorry|apolog", option)


@pytest.mark.parametrize("listener", [CHILD, YOUNG, ADULT, LADY])
async def test_facts_negations_and_questions_are_kept(style, listener):
    for turn, plain in enumerate(drafts(100, value="I can't {name}. 7?")):
        styled = await style.adapt(plain, listener, turn)
        assert keeps_facts(styled, plain)
        assert styled.act is plain.act
        assert meaning(styled.text) == meaning(plain.text)
        assert styled.text.endswith("?") == plain.text.endswith("?")
        assert not re.search(r"^\s|\s$|  | [,.]", styled.text)


@pytest.mark.parametrize(("word", "opening"), [("Yes", r"(Yes|Yep|Yeah)\b"), ("No", r"(No|Nope)\b")])
async def test_a_verdict_stays_first(style, word, opening):
    for turn in range(VARIANTS):
        for listener in (CHILD, YOUNG, ADULT, LADY):
            for rest in (", {name} {flag}.", ", the {label} of {name} is {cell}.", " - {name} is {cell}."):
                assert re.match(opening, (await style.adapt(draft(word + rest), listener, turn)).text)


async def test_young_and_elderly_wording_differ(style):
    long = [plain for plain in drafts(120) if len(plain.text.split()) >= 12]
    pairs = [[(await style.adapt(d, who, n)).text for who in (YOUNG, ELDERLY)] for n, d in enumerate(long)]
    assert sum(young != elderly for young, elderly in pairs) >= 0.9 * len(pairs)
    assert not [elderly for _, elderly in pairs if "'" in elderly]


async def test_a_child_gets_the_shortest_replies(style):
    words = Counter()
    for turn, plain in enumerate(drafts(60)):
        for listener in (CHILD, YOUNG, ELDERLY):
            words[listener] += len((await style.adapt(plain, listener, turn)).text.split())
    assert words[CHILD] < words[YOUNG] < words[ELDERLY]


@pytest.mark.parametrize("move", SET_PHRASES)
async def test_the_mappers_set_phrases_are_known(style, move):
    plain = Draft((SET_PHRASES[move],), move.act)
    assert {(await style.adapt(plain, ELDERLY, turn)).text for turn in range(VARIANTS)} != {plain.text}


@pytest.mark.parametrize(
    "template",
    [
        "I can only help with hotels.",
        "Hello! Welcome to the Grand. I don't have rooms today.",
        "Ich habe {total} Hotels gefunden: {name}.",
        "{name}: {cell}",
        "  two\nlines \ud800 ",
        "I found {total} " + "very " * 1000 + "long ones.",
        "",
    ],
    ids=range(7),
)
async def test_unknown_wording_stays_as_it_is(style, template):
    for turn in range(VARIANTS):
        assert (await style.adapt(draft(template), LADY, turn)).pieces == draft(template).pieces


async def test_braces_in_wording_are_not_slots(style):
    plain = Draft(("I found {total} of ", Fact(Role.NAME, (Part("Oak"),)), "."), Act.ANSWER)
    assert await style.adapt(plain, LADY, 0) is plain


@pytest.mark.parametrize("age", [None, 45, 75])
async def test_gender_changes_only_the_form_of_address(style, age):
    addressed = 0
    for turn, plain in enumerate(drafts(40)):
        female, male, other, unknown = [
            (await style.adapt(plain, Interlocutor(age=age, gender=gender), turn)).text
            for gender in ("Female", "male", "agender", None)
        ]
        assert female.replace(", madam", "") == male.replace(", sir", "") == other == unknown
        addressed += female != unknown
    assert 0 < addressed <= 40 / 3


@pytest.mark.parametrize("listener", [YOUNG, ADULT, LADY])
@pytest.mark.parametrize("template", ["The {label} of {name} is {cell}.", "Yes, {name} {flag}.", NO_MATCH])
async def test_no_flourish_is_heard_in_over_a_third_of_turns(style, listener, template):
    act = Act.NO_MATCH if template == NO_MATCH else Act.ANSWER
    dealt = (*WORDINGS.verdicts.values(), *WORDINGS.openers.values(), *WORDINGS.closers.values())
    texts = [(await style.adapt(draft(template, act), listener, turn)).text for turn in range(12)]
    for flourish in ("madam", *(option for hands in dealt for hand in hands for option in hand)):
        assert sum(flourish in text for text in texts) <= 4


async def test_the_notes_follow_the_listeners_belief(style):
    styled = await style.adapt(draft(NO_MATCH, Act.NO_MATCH), ELDERLY, 0)
    steps = json.loads(json.dumps(styled.notes))["steps"]
    assert SLOT.sub("Oak", "".join(step["text"] for step in steps)).strip() == styled.text
    assert all(sum(step["belief"].values()) == pytest.approx(1, abs=0.01) for step in steps)
    assert steps[-1]["belief"]["elderly"] > 0.9
    alphas = [step["alpha"] for step in steps if step["alpha"] is not None]
    assert alphas
    assert all(2 <= alpha <= 4 for alpha in alphas)
    assert "belief in elderly" in belief_chart(styled.notes)


def test_the_chart_has_a_line_for_each_choice():
    steps = [("Very", 0.5, 3.0), (" well", 0.5, None), (" then", 1.0, 4.0)]
    notes = {"target": "a", "steps": [{"text": t, "belief": {"a": b}, "alpha": alpha} for t, b, alpha in steps]}
    assert [line.split() for line in belief_chart(notes).splitlines()[1:]] == [
        ["Very", "well", "█" * 10 + "·" * 10, "0.50", "3.0"],
        ["then", "█" * 20, "1.00", "4.0"],
    ]
    assert belief_chart({}) == ""


async def test_rationality_makes_the_audience_plainer_to_the_listener(style):
    async def belief(adapter):
        styled = [await adapter.adapt(plain, YOUNG, turn) for turn, plain in enumerate(drafts(60))]
        return np.mean([own.notes["steps"][-1]["belief"]["young"] for own in styled])

    assert await belief(style) > await belief(RsaStyle(decoding={"alpha0": 0, "alpha1": 0}))


def test_the_network_takes_the_audience_from_its_memory():
    model = Model("stylist")
    vocabulary = Vocabulary(**model.manifest.vocabularies)
    hey, good = (vocabulary.words.index(word) for word in ("Hey", "Good"))

    def casualness(audience):
        logits = model.run(vocabulary.inputs(None, audience) | {"prefix": np.array([START])})["word"][0]
        return logits[hey] - logits[good]

    assert casualness("young") > casualness("nobody") > casualness("elderly")


def test_the_listener_does_not_see_the_draft():
    voice = Stylist()
    one, other = (voice.speaker(text, Act.ANSWER, list(BANDS)).predict([()])[0] for text in (LISTING, "Goodbye."))
    assert one[1:] == pytest.approx(other[1:], abs=1e-4)
    assert one[0] != pytest.approx(other[0], abs=1e-4)


async def test_a_seen_template_needs_no_model_and_keeps_no_value(monkeypatch):
    style = RsaStyle()
    first = await style.adapt(draft(LISTING, value="Oak"), YOUNG, 1)
    monkeypatch.setattr(Stylist, "speaker", None)
    again = await style.adapt(draft(LISTING, value="Elm"), YOUNG, 1 + VARIANTS)
    assert again.text == first.text.replace("Oak", "Elm")


async def test_the_event_loop_is_never_blocked():
    with blockbuster_ctx():
        style = RsaStyle()
        styled = await asyncio.gather(*(style.adapt(draft(LISTING), YOUNG, 0) for _ in range(4)))
    assert len({own.text for own in styled}) == 1


async def test_beam_search_works_in_the_lattice():
    styled = await RsaStyle(decoding={"beams": 3}).adapt(plain := draft(NO_MATCH, Act.NO_MATCH), ELDERLY, 0)
    assert meaning(styled.text) == meaning(plain.text)
    assert "'" not in styled.text


async def test_a_default_audience_yields_to_a_known_age():
    style = RsaStyle(audience="elderly")
    assert (await style.adapt(draft(LISTING), Interlocutor(), 0)).notes["target"] == "elderly"
    assert (await style.adapt(draft(LISTING), CHILD, 0)).notes["target"] == "child"


def test_an_age_is_a_number_or_a_band():
    ages = (0, 12, 13, 29, 30, 64, 65, 130, "young")
    assert [audience_for(age, BANDS) for age in ages] == [*(band for band in BANDS for _ in range(2)), "young"]
    assert audience_for(15, {**BANDS, "teen": Audience(description="a teenager", ages=(13, 17))}) == "teen"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"audience": "eldrly"}, "Did you mean 'elderly'"),
        ({"audiences": {"courier": {"description": "a courier"}}}, "need a Hugging Face speaker"),
        ({"decoding": {"alpha": 1}}, "Did you mean 'alpha"),
        ({"decoding": {"top_p": 2}}, "top_p"),
    ],
)
def test_bad_options_fail_at_once(options, message):
    with pytest.raises(UsageError, match=message):
        RsaStyle(**options)


async def test_a_folder_without_a_model_is_named(tmp_path):
    with pytest.raises(UsageError, match="trained stylist"):
        await RsaStyle(model=tmp_path).open()
