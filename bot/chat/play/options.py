"""Autocomplete of what an investigator can roll, carries or can be given."""

from typing import Annotated, Any

from discord.app_commands import Choice

from bot.chat.core import terms
from bot.chat.core.calls import Interaction, read
from bot.chat.core.controls import MAX_OPTIONS
from bot.chat.core.options import Suggested, choice, matching, noted
from bot.locales import term
from bot.rules.names import name_key
from bot.rules.play.gear import handle_of
from bot.services import hints


async def _rollable(interaction: Interaction, text: str) -> list[Choice[Any]]:
    return noted(await read(interaction, hints.own_values, text, MAX_OPTIONS))


async def _weapons(interaction: Interaction, text: str) -> list[Choice[Any]]:
    found = await read(interaction, hints.weapons, text)
    return noted({name: weapon.damage_formula for name, weapon in found.items()})


async def _belongings(interaction: Interaction, text: str) -> list[Choice[Any]]:
    wanted = name_key(text)
    items = [item for item in await read(interaction, hints.belongings) if not wanted or wanted in name_key(item)]
    return [choice(_abridged(term(item)), value=handle_of(item)) for item in items[:MAX_OPTIONS]]


def _abridged(item: str) -> str:
    """Long descriptions may differ only at their ends."""
    return item if len(item) <= 100 else f"{item[:59]}…{item[-40:]}"


async def _care(interaction: Interaction, text: str) -> list[Choice[Any]]:
    """A number or dice are offered back as they were typed."""
    kinds = matching([choice(term(word), hint, word) for word, hint in terms.CARE_HINTS.items()], text)
    start = text.strip()[:1]
    if not start or (kinds and start.isalpha()):
        return kinds
    return [choice(text)]


Rollable = Annotated[str, Suggested(_rollable)]


WeaponName = Annotated[str, Suggested(_weapons)]


Belonging = Annotated[str, Suggested(_belongings)]


HitPointChange = Annotated[str, Suggested(_care)]
