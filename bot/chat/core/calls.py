"""From an interaction to a service: who is calling, what they sent, and the call itself."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeAlias, TypeVar, cast

import discord

from bot.chat.core.controls import Filled, without_nonce
from bot.chat.core.exchange import exchange_of
from bot.rules.catalog import Catalog
from bot.rules.refusal import RefusalError
from bot.rules.text import one_line
from bot.services.context import Caller, Context, Place

if TYPE_CHECKING:
    from bot.chat.client import Casefile

Interaction: TypeAlias = discord.Interaction["Casefile"]
P = ParamSpec("P")
T = TypeVar("T")

KEEPER_ROLE = "keeper"
_MANAGERS = discord.Permissions(manage_guild=True, administrator=True).value
_SERVER_WAIT = 10  # seconds

Service = Callable[Concatenate[Context, P], Awaitable[T]]


async def read(interaction: Interaction, service: Service[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    caller, exchange = await _caller(interaction), exchange_of(interaction)
    served = await interaction.client.backend.read(caller, lambda context: service(context, *args, **kwargs))
    exchange.take_on(served.effects)
    exchange.use_is_unrecorded = served.use_is_unrecorded
    return served.result


async def read_at_length(interaction: Interaction, service: Callable[[Context], Awaitable[T]]) -> T:
    """For a read with no bound on its size, which must not hold up other players."""
    return (await interaction.client.backend.read(await _caller(interaction), service, at_length=True)).result


async def write(interaction: Interaction, service: Service[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    caller, exchange = await _caller(interaction), exchange_of(interaction)
    served = await interaction.client.backend.write(caller, lambda context: service(context, *args, **kwargs))
    exchange.take_on(served.effects)
    exchange.wrote, exchange.use_is_unrecorded = True, False
    exchange.changed |= served.changed
    interaction.client.boards.nudge(served.effects.boards)
    return served.result


def catalog_of(interaction: Interaction) -> Catalog:
    return interaction.client.backend.catalog


def now() -> int:
    return int(discord.utils.utcnow().timestamp())


def place_of(channel: Any) -> Place:
    if isinstance(channel, discord.Thread):
        return Place(channel.parent_id, channel.parent.category_id if channel.parent else None)
    return Place(channel.id, getattr(channel, "category_id", None))


def name_of(member: discord.abc.User) -> str:
    return one_line(member.display_name) or member.name


def id_of(member: discord.abc.Snowflake | None) -> int | None:
    return member.id if member else None


def payload(interaction: Interaction) -> dict[str, Any]:
    return cast("dict[str, Any]", interaction.data)


def route_of(interaction: Interaction) -> str:
    custom_id = str(payload(interaction)["custom_id"])
    return without_nonce(custom_id) if interaction.type is discord.InteractionType.modal_submit else custom_id


def selected(interaction: Interaction) -> str:
    return str(payload(interaction)["values"][0])


def filled(interaction: Interaction) -> Filled:
    controls = [field["component"] for field in payload(interaction)["components"] if "component" in field]
    return {control["custom_id"]: control.get("values", control.get("value") or "") for control in controls}


def typed(interaction: Interaction, key: str) -> str:
    return str(filled(interaction).get(key) or "").strip()


def picked(interaction: Interaction, key: str) -> list[str]:
    return list(filled(interaction).get(key) or ())


async def _caller(interaction: Interaction) -> Caller:
    member, channel = interaction.user, interaction.channel
    if not (isinstance(member, discord.Member) and channel):
        raise RefusalError("servers-only")
    server = interaction.client.get_guild(member.guild.id)
    if server and server.unavailable and server.get_role(server.id) is None:
        await _wait_for_details(server)
    return Caller(
        user_id=member.id,
        server_id=member.guild.id,
        place=place_of(channel),
        now=now(),
        has_keeper_role=any(role.name.strip().casefold() == KEEPER_ROLE for role in member.roles[1:]),
        manages_server=bool(interaction.permissions.value & _MANAGERS),
        name=name_of(member),
        channel_id=channel.id,
        bot_is_member=server is not None,
        category_is_known=not isinstance(channel, discord.Thread) or channel.parent is not None,
    )


async def _wait_for_details(server: discord.Guild) -> None:
    """Just after login, Discord has listed the server but has not yet sent its roles and channels."""
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(_SERVER_WAIT):
            while server.unavailable:  # noqa: ASYNC110 - discord.py holds back its event until every server is in
                await asyncio.sleep(0.05)
    if server.unavailable:
        raise RefusalError("starting-up")
