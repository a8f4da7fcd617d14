"""The real bot in a simulated server, on a throwaway database."""

import asyncio
import contextlib
import re
import sys
import tempfile
from collections.abc import AsyncIterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import discord
import simcord
from simcord.preview import _markdown

from bot.app import create_bot
from bot.config import Config

LIBRARIAN: tuple[tuple[str, dict[str, Any]], ...] = (
    ("investigator new", {"name": "Ada Marsh"}),
    ("assign", {"str": 40, "con": 50, "siz": 50, "dex": 60, "app": 50, "int": 70, "pow": 60, "edu": 80}),
    ("age", {"years": 42}),
    ("occupation", {"name": "Librarian"}),
    (
        "skills",
        {
            "values": "Library Use 70, History 60, Spot Hidden 60, Occult 50, Latin 50, Psychology 50, "
            "Accounting 40, Own Language 40, Credit Rating 30"
        },
    ),
    ("interests", {"first": "Listen", "second": "Stealth", "third": "Persuade", "fourth": "Dodge"}),
    ("roll backstory", {}),
    ("investigator finish", {}),
)


@dataclass(frozen=True)
class Stage:
    env: simcord.Env
    channel: simcord.ChannelHandle
    keeper: simcord.MemberActor
    players: list[simcord.MemberActor]


def simulate(client: discord.Client) -> simcord.Env:
    # Discord links channels inside embeds; the preview leaves them raw unless told.
    for part in ("embed_description", "embed_field_value"):
        _markdown._FIELD_POLICIES[part].update(mentions=True)
    env = simcord.Env(client, shard_count=1)
    env.backend.bot_user.name = "Casefile"
    return env


@contextlib.asynccontextmanager
async def stage(client: discord.Client, players: int = 4) -> AsyncIterator[Stage]:
    env = simulate(client)
    try:
        await env.start()
        server = env.create_guild("Casefile demo")
        channel = server.create_text_channel("the-table")
        keeper = server.add_member(env.create_user("Keeper"), roles=[server.create_role("Keeper")])
        seated = [server.add_member(env.create_user(f"Player {number + 1}")) for number in range(players)]
        await env.settle()
        yield Stage(env, channel, keeper, seated)
    finally:
        await env.shutdown()
        await env.bot.close()


def run_demo(*, serve: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_demo(Config(database=Path(folder) / "demo.db"), serve=serve))


async def _demo(config: Config, *, serve: bool) -> None:
    async with stage(create_bot(config)) as table:
        first, second, third, newcomer = table.players
        await second.slash(table.channel, "investigator random", occupation="Private Investigator")
        await third.slash(table.channel, "investigator random", occupation="Doctor of Medicine")
        _show("Player 1 types:")
        for command, options in LIBRARIAN:
            _show(" ".join([f"  /{command}", *(f"{name}:{value}" for name, value in options.items())]))
            reply = await first.slash(table.channel, command, **options)
        _show(f"\n{_as_text(reply)}\n\nThe Keeper types /party:\n")
        _show(_as_text(await table.keeper.slash(table.channel, "party")))
        if serve:
            viewers = [newcomer, first, second, third, table.keeper]
            async with table.env.preview(table.channel, viewers=viewers, layout="channel") as preview:
                _show(f"\nA simulated server is open at:\n\n  {preview.url}\n")
                _show('Type /investigator new there, and change seats with "Viewing as". Ctrl+C stops it.')
                await preview.wait_closed()


def _as_text(reply: simcord.InteractionResult) -> str:
    if reply.response is None:
        raise RuntimeError("The bot did not answer")
    embed = reply.response.embeds[0]
    text = "\n".join([embed.title or "", embed.description or "", *(f"\n{f.name}\n{f.value}" for f in embed.fields)])
    return re.sub(r"\*\*|[`\\]", "", text)


def _show(text: str) -> None:
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding), flush=True)
