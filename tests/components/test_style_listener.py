import pytest

from felicity.components.interlocutor import Interlocutor
from felicity.components.style.listener import self_description


@pytest.mark.parametrize(
    ("text", "age", "gender"),
    [
        ("I'm 72", 72, None),
        ("I’m 72.", 72, None),
        ("im 8 and i want a film", 8, None),
        ("Hello, I am seventy-two years old, any cheap hotels?", 72, None),
        ("somewhere quiet, as I'm 80", 80, None),
        ("I just turned nineteen!", 19, None),
        ("my age is 45", 45, None),
        ("I'm a 9 year old", 9, None),
        ("I am a woman", None, "female"),
        ("i'm male", None, "male"),
        ("I'm non-binary", None, "non-binary"),
        ("I'm a 72-year-old woman looking for a hotel", 72, "female"),
        ("I'm a man, 30", 30, "male"),
        ("I'm 66 and female", 66, "female"),
        ("I'm 27. Sorry, I'm 72", 72, None),
    ],
)
def test_a_plain_statement_is_taken(text, age, gender):
    assert self_description(text) == Interlocutor(age=age, gender=gender)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "I'm 5 minutes away",
        "for my 8 year old",
        "I'm 5.5 miles off",
        "I'm 1,000 short",
        "I'm 5'11",
        "I'm 100% sure",
        "I'm 2 and a half hours away",
        "I'm one of the guests",
        "I'm not 72",
        "I'm not a man",
        "is it cheaper if I'm 65?",
        "she thinks I'm a man",
        'the film "Hello, I am a woman."',
        "I'm a man short",
        "I'm a 5 year old's mother",
        "I'm a woman's carer",
        "my wife is 70",
        "I'm 500",
    ],
)
def test_nothing_is_guessed(text):
    assert self_description(text) == Interlocutor()
