"""CLINC150: small talk, and requests that no table can answer."""

import json
import lzma
import random
from collections.abc import Iterator
from pathlib import Path

from felicity.components.messages import Intent
from felicity.training.labelled import Labelled

_SOCIAL = {
    "greeting": Intent.GREET,
    "goodbye": Intent.BYE,
    "thank_you": Intent.THANKS,
    "yes": Intent.AFFIRM,
    "no": Intent.DENY,
    "what_can_i_ask_you": Intent.HELP,
}
# fmt: off
_ABOUT_THE_CONVERSATION = frozenset({"maybe", "cancel", "repeat", "reset_settings", "next_song"})
_ABOUT_SOME_TABLE = frozenset({
    "accept_reservations", "apr", "balance", "bill_balance", "bill_due", "book_flight", "book_hotel", "calendar",
    "calories", "car_rental", "cook_time", "credit_limit", "directions", "distance", "exchange_rate",
    "expiration_date", "flight_status", "gas_type", "how_busy", "income", "ingredients_list", "interest_rate",
    "meal_suggestion", "meeting_schedule", "min_payment", "mpg", "next_holiday", "nutrition_info", "order_status",
    "recipe", "restaurant_reservation", "restaurant_reviews", "restaurant_suggestion", "spending_history", "traffic",
    "transactions", "travel_suggestion", "weather",
})
# fmt: on


def requests(data: Path, part: str) -> list[tuple[str, str]]:
    """The text and CLINC's intent of each request in a part such as "train" or "oos_test"."""
    with lzma.open(data / "clinc150.json.xz") as file:
        return [(text, intent) for text, intent in json.load(file)[part]]


def turns(data: Path, split: str) -> Iterator[Labelled]:
    """The turns of "train", "val" or "test", in a fixed order that mixes the intents."""
    labelled = requests(data, split) + requests(data, f"oos_{split}")
    random.Random(0).shuffle(labelled)
    for text, intent in labelled:
        if intent not in _ABOUT_THE_CONVERSATION | _ABOUT_SOME_TABLE:
            yield Labelled(text, (_SOCIAL.get(intent, Intent.OFF_TOPIC),))
