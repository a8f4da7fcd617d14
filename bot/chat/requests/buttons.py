"""The buttons on the Keeper's request card."""

from collections.abc import Awaitable, Callable

from bot.chat.core.calls import Interaction, read, write
from bot.chat.core.exchange import exchange_of
from bot.chat.core.replies import Reply
from bot.chat.play import results
from bot.chat.requests.routes import CARD_CLOSE, CARD_MORE, CARD_REST, CARD_ROLL, CARD_TURN
from bot.rules.refusal import RefusalError
from bot.services import requests
from bot.services.context import Context

Tap = Callable[[Context, int, tuple[int, int]], Awaitable[None]]


@CARD_ROLL.handler
async def roll(interaction: Interaction, request_id: int) -> None:
    await _tap(interaction, request_id, requests.answer)


@CARD_REST.handler
async def roll_for_the_rest(interaction: Interaction, request_id: int) -> None:
    await _tap(interaction, request_id, requests.roll_for_the_rest)


@CARD_CLOSE.handler
async def close(interaction: Interaction, request_id: int) -> None:
    await _tap(interaction, request_id, requests.close)


@CARD_TURN.handler
async def turn(interaction: Interaction, request_id: int, page: int) -> None:
    await interaction.client.cards.answer_tap(interaction, request_id, page)


@CARD_MORE.handler
async def own_offers(interaction: Interaction, request_id: int) -> Reply:
    """One card cannot hold everyone's buttons, so each player gets theirs privately."""
    return results.own_offers(await read(interaction, requests.own_offers, request_id))


async def _tap(interaction: Interaction, request_id: int, service: Tap) -> None:
    message = interaction.channel_id or 0, interaction.message.id if interaction.message else 0
    try:
        await write(interaction, service, request_id, message)
    except RefusalError as refusal:
        if refusal.code in ("card-closed", "all-rolled"):  # so the card has missed an edit
            exchange_of(interaction).effects.cards.add(request_id)
        raise
    await interaction.client.cards.answer_tap(interaction, request_id)
