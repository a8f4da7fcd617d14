"""Telling the reply that was meant from a refusal or an apology, whatever their wording."""

import re

from bot.chat.core import problems
from bot.chat.core.style import AMBER
from bot.rules.refusal import RefusalError

_APOLOGY = problems.apology("").text.partition(".")[0]
_MENTION = re.compile(r"</([a-z -]+):\d+>")


def is_apology(reply):
    return _APOLOGY in reply.text


def is_refusal(reply):
    return problems.REFUSED in reply.text and not is_apology(reply)


def is_refusal_for(reply, code):
    """Only the bot's process knows the ids of its commands, so they are left out on both sides."""
    expected = problems.refused(RefusalError(code)).text
    return _MENTION.sub(r"`/\1`", reply.text) == _MENTION.sub(r"`/\1`", expected)


async def accepted(interaction):
    """Send it, wait for its whole reply, and fail unless the bot did as it was asked."""
    reply = await (await interaction).finished()
    assert problems.REFUSED not in reply.text, f"{reply.name} was refused, or failed: {reply.text}"
    assert reply.embed.get("color") != AMBER, f"{reply.name} left a draft with a problem: {reply.text}"
    assert reply.choices != [], f"{reply.name} suggested nothing"
    return reply
