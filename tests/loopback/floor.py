"""The floor: the least a discord.py bot can do. It answers any interaction with one constant embed."""

import os

import discord

SHEET = discord.Embed(title="Ada Marsh", description="Librarian, age 42", colour=0xA68A5B)
for name in ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU", "Hit points", "Sanity", "Luck", "Magic points"):
    SHEET.add_field(name=name, value="60/30/12")


class Floor(discord.AutoShardedClient):
    async def on_interaction(self, interaction):
        await interaction.response.send_message(embed=SHEET)


if __name__ == "__main__":
    Floor(intents=discord.Intents(guilds=True), max_messages=None).run(os.environ["DISCORD_TOKEN"], log_handler=None)
