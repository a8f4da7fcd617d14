"""The one path that every command, button, form and autocomplete takes, errors included."""

import asyncio
import functools
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Concatenate, ParamSpec

import aiohttp
import discord
from discord.app_commands import Choice

from bot import locales
from bot.chat.core import problems, replies, routes, style
from bot.chat.core.calls import Interaction, filled, now, read, route_of, write
from bot.chat.core.controls import MAX_OPTIONS, Form
from bot.chat.core.exchange import exchange_of
from bot.chat.core.replies import Reply
from bot.chat.core.routes import Answer
from bot.locales import _
from bot.rules.refusal import RefusalError
from bot.services import backend, inbox
from bot.storage.codec import UnreadableRowError
from bot.storage.database import CommitInDoubtError, StorageUnavailableError

log = logging.getLogger(__name__)
P = ParamSpec("P")
Run = Callable[[], Awaitable[Answer]]

PATIENCE = 2.0  # seconds, of Discord's three, after which a reply that is still waiting is deferred
_EXPIRED = (10015, 10062)  # the interaction is gone, so no apology could arrive either
_UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)
_SPENT = ("moment-passed", "nothing-to-take", "no-replacement-needed", "gone")


def answers(
    handler: Callable[Concatenate[Interaction, P], Awaitable[Reply | Form]],
) -> Callable[Concatenate[Interaction, P], Coroutine[Any, Any, None]]:
    """Turn a function that returns its reply into a slash command's callback."""

    @functools.wraps(handler)
    async def callback(interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await _handle(interaction, lambda: handler(interaction, *args, **kwargs))

    return callback


async def handle_component(interaction: Interaction) -> None:
    def run() -> Awaitable[Answer]:
        handler, arguments = routes.resolve(route_of(interaction))
        return handler(interaction, *arguments)

    await _handle(interaction, run)


async def handle_autocomplete(interaction: Interaction, suggestions: Awaitable[list[Choice[Any]]]) -> list[Choice[Any]]:
    """There is nowhere to show an error, so the list is empty and the command itself will explain."""
    _speak_callers_language(interaction)
    try:
        return (await suggestions)[:MAX_OPTIONS]
    except (RefusalError, StorageUnavailableError, UnreadableRowError):
        return []
    except Exception:
        log.exception("Autocomplete failed")
        return []


async def apologise(interaction: Interaction, error: BaseException) -> None:
    _speak_callers_language(interaction)
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    try:
        answered = interaction.response.is_done()
        await (replies.follow_up if answered else replies.send)(interaction, problems.apology(reference))
    except _UNDELIVERED as failure:
        log.warning("The apology for %s could not be sent: %s", reference, failure)


def _speak_callers_language(interaction: Interaction) -> None:
    locales.speak(locales.find(interaction.locale.value))


async def _handle(interaction: Interaction, run: Run) -> None:
    _speak_callers_language(interaction)
    client = interaction.client
    if client.gate.is_repeat(interaction.id):
        return
    with client.in_flight():
        if client.gate.may_be_too_old(interaction) and not await _can_still_be_answered(interaction):
            return
        delivered = await _reply(interaction, run)
        try:
            await _follow_through(interaction, delivered=delivered)
        except (RefusalError, StorageUnavailableError, UnreadableRowError, *_UNDELIVERED) as error:
            log.warning("Notices will wait for the next command: %s", error)


async def _can_still_be_answered(interaction: Interaction) -> bool:
    """Only Discord knows, so ask before anything is changed. Its user has been told that it failed."""
    try:
        await replies.hold(interaction)
    except _UNDELIVERED as error:
        log.warning("An interaction arrived too late, and was skipped: %s", error)
        return False
    return True


async def _reply(interaction: Interaction, run: Run) -> bool:
    """Returns whether the caller got their reply."""
    try:
        answer = await _answer_in_time(interaction, run)
        if isinstance(answer, Form):
            await _open_form(interaction, answer)
        elif answer:
            await _send(interaction, answer)
    except Exception as error:
        if isinstance(error, discord.NotFound) and error.code in _EXPIRED:
            log.warning("A reply could not be delivered: %s", error)
        else:
            await apologise(interaction, error)
        return False
    return True


async def _answer_in_time(interaction: Interaction, run: Run) -> Answer:
    def hold_if_unanswered() -> None:
        if not (interaction.response.is_done() or exchange_of(interaction).sending):
            replies.hold(interaction)

    alarm = asyncio.get_running_loop().call_later(PATIENCE, hold_if_unanswered)
    try:
        return await _answer(interaction, run)
    finally:
        alarm.cancel()


async def _answer(interaction: Interaction, run: Run) -> Answer:
    try:
        interaction.client.gate.count(interaction.user.id, now())
        return await run()
    except RefusalError as refusal:
        _note_refusal(interaction, refusal)
        return problems.refused(refusal)
    except UnreadableRowError as error:
        log.error("%s. It was left as it is", error)
        return problems.refused(RefusalError("unreadable"))
    except StorageUnavailableError as error:
        log.warning("The database is unavailable: %s", error)
        in_doubt = isinstance(error, CommitInDoubtError)
        return problems.refused(RefusalError("maybe-saved") if in_doubt else RefusalError("not-saved"))


def _note_refusal(interaction: Interaction, refusal: RefusalError) -> None:
    effects = exchange_of(interaction).effects
    effects.has_notices = refusal.code not in ("too-fast", "servers-only", "starting-up")  # not known, so look
    if refusal.code in _SPENT and interaction.message and (offer := routes.offer_of(route_of(interaction))):
        interaction.client.spent_buttons.watch_tapped(interaction.message)
        effects.spent.add(offer)


async def _open_form(interaction: Interaction, form: Form) -> None:
    if exchange_of(interaction).deferral:  # a form can only be the first response
        await _send(interaction, problems.refused(RefusalError("form-too-late")))
    else:
        await replies.open_form(interaction, interaction.client.unsent_forms.restore(interaction.user.id, form))


async def _send(interaction: Interaction, reply: Reply) -> None:
    client, user_id = interaction.client, interaction.user.id
    if reply.turned_down and interaction.type is discord.InteractionType.modal_submit:
        client.unsent_forms.keep(user_id, route_of(interaction), filled(interaction))
        reply.text += style.small_print(_("Open the form again: what you entered is still there."))
    elif exchange_of(interaction).wrote:
        client.unsent_forms.forget(user_id)
    if interaction.message and exchange_of(interaction).effects.spent:
        client.spent_buttons.watch_tapped(interaction.message)
    for sent, shown in await replies.send(interaction, reply, client.banner):
        client.spent_buttons.watch(sent, shown.rows)


async def _follow_through(interaction: Interaction, *, delivered: bool) -> None:
    """Put right the other messages that this has outdated, and tell the caller what they have missed."""
    client, exchange = interaction.client, exchange_of(interaction)
    client.cards.nudge(exchange.effects.cards)
    await client.spent_buttons.remove(exchange.effects.spent)
    if exchange.changed and not delivered:
        command = interaction.command.qualified_name if interaction.command else ""
        await write(interaction, inbox.report_unshown, command)
    elif delivered and exchange.effects.has_notices and (waiting := await read(interaction, inbox.waiting)):
        await replies.follow_up(interaction, problems.notices([notice for _reader, notice in waiting]))
        await write(interaction, inbox.discard, waiting)
    if exchange.use_is_unrecorded:
        await write(interaction, backend.be_present)
