"""The restaurant bot's one action. A real one would call a booking system."""

from datetime import date, time
from typing import Annotated

from pydantic import Field

from felicity.agent.actions import RefusalError, Row

BOOKINGS: dict[str, tuple[str, int, date, time, str]] = {}


async def book_a_table(
    restaurant: Row,
    people: Annotated[int, Field(ge=1, le=12)],
    day: date,
    time: Annotated[time, Field(ge=time(12))],
    name: str,
    idempotency_key: str,
) -> str:
    closes = restaurant.cells["closes"] or ""
    if f"{time:%H:%M}" >= closes:
        raise RefusalError(f"The kitchen closes at {closes}.")
    BOOKINGS[idempotency_key] = restaurant.id, people, day, time, name
    return f"Your table at {restaurant.cells['name']} is booked. Enjoy your meal!"
