"""Asking everyone for a roll."""

from functools import partial

from discord import app_commands

from bot.chat.core.calls import Interaction, write
from bot.chat.core.groups import keeper
from bot.chat.core.handling import answers
from bot.chat.core.options import DICE_HINTS, AnySkill, ExtraDice
from bot.chat.core.replies import Reply
from bot.chat.requests.card import request_card
from bot.locales import N_
from bot.rules.play.checks import Difficulty, Terms
from bot.services import requests


@keeper.command(description=N_("Ask everyone for a roll, on one card."))
@app_commands.describe(
    skill=N_("A skill or a characteristic"),
    loss=N_("For a Sanity roll: such as 1/1d6"),
    reason=N_("A line to set the scene"),
    **DICE_HINTS,
)
@answers
async def request(
    interaction: Interaction,
    skill: AnySkill | None = None,
    loss: str | None = None,
    difficulty: Difficulty = "regular",
    bonus: ExtraDice = 0,
    penalty: ExtraDice = 0,
    reason: str = "",
) -> Reply:
    terms = Terms(bonus, penalty, difficulty)
    card = await write(interaction, requests.request, skill, loss, terms, reason)
    reply = request_card(card)
    reply.afterwards = partial(interaction.client.cards.adopt, card.posted.id)
    return reply
