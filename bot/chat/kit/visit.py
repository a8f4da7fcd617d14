"""What is known about one interaction while it is being answered."""

import asyncio
from dataclasses import dataclass, field

import discord

from bot.services.table import Effects


@dataclass(slots=True)
class Visit:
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


def visit_of(interaction: discord.Interaction) -> Visit:
    if "visit" not in interaction.extras:
        interaction.extras["visit"] = Visit()
    visit: Visit = interaction.extras["visit"]
    return visit
