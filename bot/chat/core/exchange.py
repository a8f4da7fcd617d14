"""What is known about one interaction while it is being answered."""

import asyncio
from dataclasses import dataclass, field

import discord

from bot.services.context import Effects


@dataclass(slots=True)
class Exchange:
    effects: Effects = field(default_factory=Effects)
    wrote: bool = False
    changed: bool = False  # something in the database
    use_is_unrecorded: bool = False
    deferral: asyncio.Task[object] | None = None
    sending: bool = False  # the first response is on its way

    def take_on(self, effects: Effects) -> None:
        self.effects.has_notices = effects.has_notices
        self.effects.cards |= effects.cards
        self.effects.spent |= effects.spent


def exchange_of(interaction: discord.Interaction) -> Exchange:
    if "visit" not in interaction.extras:
        interaction.extras["visit"] = Exchange()
    exchange: Exchange = interaction.extras["visit"]
    return exchange
