"""From an interaction to a service: who is calling, what they sent, and the call itself."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeAlias, TypeVar, cast

import discord

from bot.chat.kit.controls import Filled
from bot.rules.refusal import RefusalError
from bot.rules.text import one_line
from bot.services.table import Caller, Place, Table

if TYPE_CHECKING:
    from bot.chat.client import Casefile

Interaction: TypeAlias = discord.Interaction["Casefile"]
P = ParamSpec("P")
T = TypeVar("T")

KEEPER_ROLE = "keeper"
_MANAGERS = discord.Permissions(manage_guild=True, administrator=True).value


async def read(
    interaction: Interaction, service: Callable[Concatenate[Table, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    served = await interaction.client.desk.read(_caller(interaction), lambda table: service(table, *args, **kwargs))
    interaction.extras["has_notices"] = served.has_notices
    return served.result


async def read_at_length(interaction: Interaction, service: Callable[[Table], T]) -> T:
    """For a read with no bound on its size, which must not hold up other players."""
    return (await interaction.client.desk.read(_caller(interaction), service, at_length=True)).result


async def write(
    interaction: Interaction, service: Callable[Concatenate[Table, P], T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    served = await interaction.client.desk.write(_caller(interaction), lambda table: service(table, *args, **kwargs))
    interaction.extras["has_notices"] = served.has_notices
    interaction.extras["wrote"] = True
    interaction.client.boards.nudge(served.boards_owed)
    return served.result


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


def selected(interaction: Interaction) -> str:
    return str(payload(interaction)["values"][0])


def filled(interaction: Interaction) -> Filled:
    controls = [field["component"] for field in payload(interaction)["components"] if "component" in field]
    return {control["custom_id"]: control.get("values", control.get("value") or "") for control in controls}


def typed(interaction: Interaction, key: str) -> str:
    return str(filled(interaction).get(key) or "").strip()


def picked(interaction: Interaction, key: str) -> list[str]:
    return list(filled(interaction).get(key) or ())


def _caller(interaction: Interaction) -> Caller:
    member = interaction.user
    if not (isinstance(member, discord.Member) and interaction.channel):
        raise RefusalError("servers-only")
    return Caller(
        user_id=member.id,
        server_id=member.guild.id,
        place=place_of(interaction.channel),
        now=now(),
        has_keeper_role=any(role.name.strip().casefold() == KEEPER_ROLE for role in member.roles[1:]),
        manages_server=bool(interaction.permissions.value & _MANAGERS),
        name=name_of(member),
    )
