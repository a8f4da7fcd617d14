"""Telling the reply that was meant from a refusal or an apology, whatever their wording."""

from bot.chat.embeds import problems
from bot.chat.embeds.style import AMBER
from bot.rules.refusal import RefusalError

_APOLOGY = problems.apology("").text.partition(".")[0]


def is_apology(reply):
    return _APOLOGY in reply.text


def is_refusal(reply):
    return problems.REFUSED in reply.text and not is_apology(reply)


def is_refusal_for(reply, code):
    return reply.text == problems.refused(RefusalError(code)).text


async def accepted(interaction):
    """Send it, wait for its whole reply, and fail unless the bot did as it was asked."""
    reply = await (await interaction).finished()
    assert problems.REFUSED not in reply.text, f"{reply.name} was refused, or failed: {reply.text}"
    assert reply.embed.get("color") != AMBER, f"{reply.name} left a draft with a problem: {reply.text}"
    assert reply.choices != [], f"{reply.name} suggested nothing"
    return reply
