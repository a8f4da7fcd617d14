"""Telling the reply that was meant from a refusal or an apology, whatever their wording."""

from bot.chat.embeds import problems
from bot.chat.embeds.style import AMBER
from bot.rules.refusal import RefusalError


def is_refusal(reply):
    return bool(reply.message) and reply.embed.get("color") == AMBER


def is_refusal_for(reply, code):
    return is_refusal(reply) and reply.text == problems.explain(RefusalError(code))


def is_apology(reply):
    # A wound has the same colour, but names its investigator.
    return (
        bool(reply.message)
        and reply.embed.get("color") == problems.apology("").embed.colour.value
        and "author" not in reply.embed
    )


async def accepted(interaction):
    """Send it, wait for its whole reply, and fail unless the bot did as it was asked."""
    reply = await (await interaction).finished()
    assert not is_refusal(reply), f"{reply.name} was refused: {reply.text}"
    assert not is_apology(reply), f"{reply.name} failed: {reply.text}"
    assert reply.choices != [], f"{reply.name} suggested nothing"
    return reply
