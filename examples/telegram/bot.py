"""A Telegram bot on python-telegram-bot.

TELEGRAM_TOKEN=... STAFF_CHAT=... python examples/telegram/bot.py examples/booking/agent.yaml
"""

import asyncio
import os
import sys

from telegram import Message, ReplyKeyboardMarkup, ReplyKeyboardRemove, Update
from telegram.constants import MessageLimit
from telegram.error import BadRequest, NetworkError
from telegram.ext import Application, ApplicationBuilder, ContextTypes, MessageHandler, filters

from felicity.agent import Act, Agent, UsageError

ATTEMPTS = 3


async def send(message: Message, text: str, choices: list[str]) -> None:
    """With no parse mode, markup in a cell stays text. A button sends its own words, as if they were typed."""
    keyboard = ReplyKeyboardMarkup.from_column(choices, resize_keyboard=True, selective=True) if choices else None
    for attempt in range(1, ATTEMPTS + 1):
        try:
            await message.reply_text(
                text[: MessageLimit.MAX_TEXT_LENGTH], reply_markup=keyboard or ReplyKeyboardRemove()
            )
            return
        except NetworkError as error:
            if attempt == ATTEMPTS or isinstance(error, BadRequest):
                raise
            await asyncio.sleep(0.5 * attempt)


def handler(agent: Agent, staff_chat: int) -> MessageHandler:
    async def answer(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
        message = update.message
        try:
            reply = await agent.respond(
                "hello" if message.text == "/start" else message.text,
                conversation=f"telegram:{message.chat_id}:{message.from_user.id}",  # in a group, each has their own
                message_id=str(message.message_id),  # Telegram may deliver an update twice
            )
        except UsageError as error:  # such as a message that is too long
            await send(message, str(error), [])
            return
        if reply.act is Act.DECLINE:
            await message.forward(staff_chat)
            await send(message, "I can't help with that, so I have passed it to a colleague.", [])
        else:
            await send(message, reply.text, reply.choices)

    return MessageHandler(filters.UpdateType.MESSAGE & filters.TEXT & ~filters.Chat(staff_chat), answer)


def build(builder: ApplicationBuilder, agent: Agent, staff_chat: int) -> Application:
    builder = builder.post_init(lambda _: agent.open()).post_shutdown(lambda _: agent.close())
    application = builder.concurrent_updates(True).build()  # the agent takes each conversation's turns in order
    application.add_handler(handler(agent, staff_chat))
    return application


if __name__ == "__main__":
    telegram = ApplicationBuilder().token(os.environ["TELEGRAM_TOKEN"])
    build(telegram, Agent.from_config(sys.argv[1]), int(os.environ["STAFF_CHAT"])).run_polling()
