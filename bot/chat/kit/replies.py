"""What a handler answers with, and the one place that sends it."""

import io
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.chat.kit.controls import Form, Row
from bot.formats.exporting import ExportedFile

_ACTION_ROW = discord.ComponentType.action_row.value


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
    afterwards: Callable[[], Awaitable[None]] | None = None


class _Rows(discord.ui.View):
    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": _ACTION_ROW, "components": list(row)} for row in self._rows if row]

    def is_finished(self) -> bool:
        return True  # so discord.py does not keep it


class _Modal(discord.ui.Modal):
    def __init__(self, form: Form) -> None:
        super().__init__(title=form.title, custom_id=form.route)
        self._fields = form.fields

    def to_components(self) -> list[dict[str, Any]]:
        return list(self._fields)

    def is_finished(self) -> bool:
        return True


async def open_form(interaction: discord.Interaction, form: Form) -> None:
    await interaction.response.send_modal(_Modal(form))


async def take_time(interaction: discord.Interaction) -> None:
    """For slow work. The reply that follows is private, whatever it asks for."""
    await interaction.response.defer(ephemeral=True, thinking=True)


async def send(interaction: discord.Interaction, reply: Reply, banner: str | None = None) -> None:
    response, source = interaction.response, interaction.message
    if response.is_done():
        await redraw(interaction, reply, banner)
    elif reply.in_place and source and source.flags.ephemeral == reply.private:
        await response.edit_message(content=_content(reply, banner), embed=reply.embed, view=_Rows(reply.rows))
    else:
        await response.send_message(ephemeral=reply.private, **_message(reply, banner))
    for further in reply.then:
        await follow_up(interaction, further)
    if reply.afterwards:
        await reply.afterwards()


async def redraw(interaction: discord.Interaction, reply: Reply, banner: str | None = None) -> None:
    await interaction.edit_original_response(
        content=_content(reply, banner), embed=reply.embed, view=_Rows(reply.rows), attachments=_files(reply)
    )


async def follow_up(interaction: discord.Interaction, reply: Reply) -> None:
    for message in (reply, *reply.then):
        await interaction.followup.send(ephemeral=message.private, **_message(message))


def _content(reply: Reply, banner: str | None) -> str | None:
    return "\n".join(filter(None, [banner, reply.text])) or None


def _message(reply: Reply, banner: str | None = None) -> dict[str, Any]:
    message: dict[str, Any] = {"content": _content(reply, banner)}
    if reply.embed:
        message["embed"] = reply.embed
    if reply.rows:
        message["view"] = _Rows(reply.rows)
    if reply.file:
        message["files"] = _files(reply)
    return message


def _files(reply: Reply) -> list[discord.File]:
    return [discord.File(io.BytesIO(reply.file.data), reply.file.name)] if reply.file else []
