"""What a handler answers with, and the one place that sends it."""

import asyncio
import io
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord
from discord import InteractionResponseType

from bot.chat.core.controls import Form, Row
from bot.chat.core.exchange import exchange_of
from bot.chat.core.markup import take_out_mentions
from bot.formats.exporting import ExportedFile
from bot.locales import N_, _

_ACTION_ROW = discord.ComponentType.action_row.value
_MAX_CONTENT = 2000
_TOKEN_LIFE = 14 * 60  # seconds, with one minute to spare
_IN_THE_CHANNEL = N_("That took a moment. The result is in the channel.")


@dataclass(slots=True)
class Reply:
    embed: discord.Embed | None = None
    rows: Sequence[Row] = ()
    private: bool = True
    in_place: bool = False  # replace the message that was clicked, if the same people can see both
    text: str = ""  # above the embed, or alone
    file: ExportedFile | None = None
    then: Sequence["Reply"] = ()
    turned_down: bool = False  # so a form's contents are worth keeping
    afterwards: Callable[["Sent"], Awaitable[None]] | None = None


class Sent(NamedTuple):
    """A message of the bot's, and how to reach it again."""

    channel_id: int
    message_id: int
    private: bool = False
    edit_by_token: Callable[..., Awaitable[object]] | None = None  # works for a while, and needs no permission
    sent_at: float = 0

    async def edit(self, client: discord.Client, **parts: Any) -> None:
        if self.edit_by_token and asyncio.get_running_loop().time() - self.sent_at < _TOKEN_LIFE:
            await self.edit_by_token(**parts)
        elif not self.private:
            message = client.get_partial_messageable(self.channel_id).get_partial_message(self.message_id)
            await message.edit(allowed_mentions=discord.AllowedMentions.none(), **parts)


class Rows(discord.ui.View):
    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ACTION_ROW, "components": list(row)} for row in self._rows if row]

    def is_finished(self) -> bool:
        return True  # so discord.py does not keep it


class _Modal(discord.ui.Modal):
    def __init__(self, form: Form) -> None:
        super().__init__(title=form.title, custom_id=form.fresh_id())
        self._fields = form.fields

    def to_components(self) -> list[dict[str, Any]]:
        return list(self._fields)

    def is_finished(self) -> bool:
        return True


async def open_form(interaction: discord.Interaction, form: Form) -> None:
    await interaction.response.send_modal(_Modal(form))


def hold(interaction: discord.Interaction, *, thinking: bool = False) -> Awaitable[object]:
    """Tell Discord, once, that the reply will be late. Under a tapped message that need not show."""
    exchange = exchange_of(interaction)
    if exchange.deferral is None:
        thinking = thinking or interaction.message is None
        exchange.deferral = asyncio.create_task(interaction.response.defer(ephemeral=True, thinking=thinking))
    return exchange.deferral


async def take_time(interaction: discord.Interaction) -> None:
    """For work that is known to be slow."""
    await hold(interaction, thinking=True)


async def send(interaction: discord.Interaction, reply: Reply, banner: str | None = None) -> list[tuple[Sent, Reply]]:
    """Returns every message that it sent or changed."""
    first = await _send_first(interaction, reply, banner)
    if reply.afterwards:
        await reply.afterwards(first)
    sent = [(first, reply)]
    for further in reply.then:
        sent += await follow_up(interaction, further)
    return sent


async def _send_first(interaction: discord.Interaction, reply: Reply, banner: str | None) -> Sent:
    exchange = exchange_of(interaction)
    exchange.sending = True
    if exchange.deferral:
        await exchange.deferral
    response, source = interaction.response, interaction.message
    replaces = source if reply.in_place and source and source.flags.ephemeral == reply.private else None
    if not response.is_done() and replaces:
        await response.edit_message(**as_edit(reply, banner))
        return original(interaction, replaces.id, private=reply.private)
    if not response.is_done():
        receipt = await response.send_message(ephemeral=reply.private, **_as_new(reply, banner))
        return original(interaction, receipt.message_id or 0, private=reply.private)
    has_placeholder = response.type is InteractionResponseType.deferred_channel_message
    if reply.private if has_placeholder else replaces:
        message = await interaction.edit_original_response(attachments=_files(reply), **as_edit(reply, banner))
        return original(interaction, message.id, private=reply.private)
    if has_placeholder:  # it is private, and would swallow the first follow-up
        await interaction.edit_original_response(content=_(_IN_THE_CHANNEL))
    return await _send_further(interaction, reply, banner)


async def follow_up(interaction: discord.Interaction, reply: Reply) -> list[tuple[Sent, Reply]]:
    return [(await _send_further(interaction, message), message) for message in (reply, *reply.then)]


async def _send_further(interaction: discord.Interaction, reply: Reply, banner: str | None = None) -> Sent:
    message = await interaction.followup.send(ephemeral=reply.private, wait=True, **_as_new(reply, banner))
    return original(interaction, message.id, private=reply.private)._replace(edit_by_token=message.edit)


def original(interaction: discord.Interaction, message_id: int, *, private: bool) -> Sent:
    now = asyncio.get_running_loop().time()
    return Sent(interaction.channel_id or 0, message_id, private, interaction.edit_original_response, now)


def as_edit(reply: Reply, banner: str | None) -> dict[str, Any]:
    return {"content": _content(reply, banner), "embed": reply.embed, "view": Rows(reply.rows)}


def _as_new(reply: Reply, banner: str | None) -> dict[str, Any]:
    message: dict[str, Any] = {"content": _content(reply, banner)}
    if reply.embed:
        message["embed"] = reply.embed
    if any(reply.rows):
        message["view"] = Rows(reply.rows)
    if reply.file:
        message["files"] = _files(reply)
    return message


def _content(reply: Reply, banner: str | None) -> str | None:
    """Phones cannot tap a command inside an embed, so those that it names are listed above it."""
    content = "\n".join(filter(None, [banner, reply.text]))
    if reply.embed:
        mentions = [mention for mention in take_out_mentions(reply.embed) if mention not in content]
        with_mentions = f"{content}\n{' '.join(mentions)}".strip()
        if len(with_mentions) <= _MAX_CONTENT:
            content = with_mentions
    return content.strip() or None


def _files(reply: Reply) -> list[discord.File]:
    return [discord.File(io.BytesIO(reply.file.data), reply.file.name)] if reply.file else []
