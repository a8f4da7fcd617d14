"""The floor: the least a discord.py bot can do. It answers any interaction with one constant embed."""

import os
import sys

import discord

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop  # as Casefile does

SHEET = discord.Embed(title="Ada Marsh", description="Librarian, age 42", colour=0xA68A5B)
for name in ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU", "Hit points", "Sanity", "Luck", "Magic points"):
    SHEET.add_field(name=name, value="60/30/12")


class Floor(discord.AutoShardedClient):
    async def on_interaction(self, interaction):
        await interaction.response.send_message(embed=SHEET)


async def serve():
    async with Floor(intents=discord.Intents(guilds=True), max_messages=None) as floor:
        await floor.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    run_loop(serve())
