"""An asyncio chatbot that hands questions about its table to Felicity, and keeps the rest for itself.

Run it with `python examples/chatbot.py`.
"""

import asyncio
from pathlib import Path

from felicity.agent import Act, Agent, Interlocutor, UsageError

AGES = {"ada": 74, "ben": 19}
MESSAGES = {
    "ada": ["Which talks are in Lisbon?", "What is the price of the second one?"],
    "ben": ["any space talks?", "what's the price of the second one", "book me a taxi"],
}


async def on_message(agent: Agent, user: str, text: str) -> str:
    """What your framework calls for each message."""
    try:
        reply = await agent.respond(text, conversation=user, interlocutor=Interlocutor(age=AGES.get(user)))
    except UsageError as error:  # an empty or overlong message
        return str(error)
    if reply.act == Act.DECLINE:  # not about the table, so the rest of your bot takes over
        return "Let me pass that to the front desk."
    return reply.text


async def visit(agent: Agent, user: str) -> None:
    for text in MESSAGES[user]:
        answer = await on_message(agent, user, text)
        print(f"{user}: {text}\n  bot: {answer}")


async def main() -> None:
    # One agent serves everyone at once. "The second one" is a different talk for each user.
    async with Agent.from_table(Path(__file__).with_name("talks.csv")) as agent:
        await asyncio.gather(*(visit(agent, user) for user in MESSAGES))


if __name__ == "__main__":
    asyncio.run(main())
