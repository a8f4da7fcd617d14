"""The one path that every command, button, form and autocomplete takes, errors included."""

import functools
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, ParamSpec

import discord
from discord.app_commands import Choice

from bot.chat.embeds import problems
from bot.chat.kit import replies, routes
from bot.chat.kit.controls import MAX_OPTIONS, Form
from bot.chat.kit.replies import Reply
from bot.chat.kit.serving import Interaction, filled, now, payload, read, write
from bot.rules.refusal import RefusalError
from bot.services import inbox
from bot.storage.database import StorageUnavailableError

log = logging.getLogger(__name__)
P = ParamSpec("P")

_EXPIRED = (10015, 10062)  # the interaction is gone, so no apology could arrive either


def answers(
    handler: Callable[Concatenate[Interaction, P], Awaitable[Reply | Form]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Turn a function that returns its reply into a slash command's callback."""

    @functools.wraps(handler)
    async def callback(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await _handle(interaction, lambda: handler(interaction, *args, **kwargs))

    return callback


async def handle_component(interaction: Interaction) -> None:
    def run() -> Awaitable[Reply | Form]:
        handler, arguments = routes.resolve(payload(interaction)["custom_id"])
        return handler(interaction, *arguments)

    await _handle(interaction, run)


async def handle_autocomplete(suggestions: Awaitable[list[Choice[Any]]]) -> list[Choice[Any]]:
    """There is nowhere to show an error, so the list is empty and the command itself will explain."""
    try:
        return (await suggestions)[:MAX_OPTIONS]
    except (RefusalError, StorageUnavailableError):
        return []
    except Exception:
        log.exception("Autocomplete failed")
        return []


async def apologise(interaction: Interaction, error: BaseException) -> None:
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    try:
        answered = interaction.response.is_done()
        await (replies.follow_up if answered else replies.send)(interaction, problems.apology(reference))
    except discord.HTTPException as failure:
        log.warning("The apology for %s could not be sent: %s", reference, failure)


async def _handle(interaction: Interaction, run: Callable[[], Awaitable[Reply | Form]]) -> None:
    client, user_id = interaction.client, interaction.user.id
    if client.gate.is_repeat(interaction.id):
        return
    with client.in_flight():
        try:
            answer = await _answer(interaction, run)
            if isinstance(answer, Form):
                await replies.open_form(interaction, client.unsent_forms.restore(user_id, answer))
                return
            if answer.turned_down and interaction.type is discord.InteractionType.modal_submit:
                client.unsent_forms.keep(user_id, payload(interaction)["custom_id"], filled(interaction))
                answer.text += problems.FORM_KEPT
            elif interaction.extras.get("wrote"):
                client.unsent_forms.forget(user_id)
            await replies.send(interaction, answer, client.banner)
        except Exception as error:
            if isinstance(error, discord.NotFound) and error.code in _EXPIRED:
                log.warning("A reply could not be delivered: %s", error)
            else:
                await apologise(interaction, error)
        else:
            await _deliver_notices(interaction)


async def _answer(interaction: Interaction, run: Callable[[], Awaitable[Reply | Form]]) -> Reply | Form:
    try:
        interaction.client.gate.count(interaction.user.id, now())
        return await run()
    except RefusalError as refusal:
        interaction.extras["has_notices"] = refusal.code != "too-fast" and interaction.guild_id  # not known, so look
        return problems.refused(refusal)
    except StorageUnavailableError as error:
        log.warning("The database is unavailable: %s", error)
        return problems.refused(RefusalError("not-saved"))


async def _deliver_notices(interaction: Interaction) -> None:
    if not interaction.extras.get("has_notices"):
        return
    try:
        if waiting := await read(interaction, inbox.waiting):
            await replies.follow_up(interaction, problems.notices([notice for _, notice in waiting]))
            await write(interaction, inbox.discard, waiting)
    except (discord.HTTPException, StorageUnavailableError) as error:
        log.warning("Notices will wait for the next command: %s", error)
