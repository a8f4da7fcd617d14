"""Autocomplete for the commands that make an investigator."""

from bisect import bisect_right
from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from discord.app_commands import Choice

from bot.chat.core.calls import Interaction, read
from bot.chat.core.controls import MAX_OPTIONS
from bot.chat.core.handling import handle_autocomplete
from bot.chat.core.options import Suggested, choice, noted
from bot.chat.core.sentences import say, say_n
from bot.chat.creation.explanations import occupation_hint
from bot.locales import N_, _, term
from bot.rules.characteristics import Stat
from bot.services import hints

# What a value means: very low, low, average, high and outstanding.
_STAT_SCALES: dict[Stat, tuple[str, str, str, str, str]] = {
    "STR": (N_("feeble"), N_("slight"), N_("average strength"), N_("strong"), N_("mighty")),
    "CON": (N_("sickly"), N_("delicate"), N_("average health"), N_("hardy"), N_("never ill")),
    "SIZ": (N_("tiny"), N_("small"), N_("medium build"), N_("big"), N_("huge")),
    "DEX": (N_("clumsy"), N_("slow"), N_("average agility"), N_("nimble"), N_("acrobatic")),
    "APP": (N_("off-putting"), N_("plain"), N_("average looks"), N_("attractive"), N_("stunning")),
    "INT": (N_("very slow"), N_("slow to learn"), N_("average wits"), N_("sharp"), N_("brilliant")),
    "POW": (N_("easily led"), N_("easily shaken"), N_("average will"), N_("resolute"), N_("unbending")),
    "EDU": (N_("unschooled"), N_("little schooling"), N_("ordinary schooling"), N_("college"), N_("graduate work")),
}
_SCALE_STEPS = (30, 45, 65, 80)


def stat_values(stat: Stat) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[Any]]]]:
    """Suggests the values that one characteristic can still take."""

    async def suggest(interaction: Interaction, text: str) -> list[Choice[Any]]:
        return await handle_autocomplete(interaction, _free_values(interaction, stat, str(text).strip()))

    return suggest


async def _free_values(interaction: Interaction, stat: Stat, start: str) -> list[Choice[Any]]:
    also_typed = {name.upper(): value for name, value in interaction.namespace if isinstance(value, int)}
    values, points = await read(interaction, hints.values_for, stat, also_typed)
    return [choice(str(value), _note(stat, value, points), value) for value in values if str(value).startswith(start)]


def _note(stat: Stat, value: int, points: int | None) -> str:
    meaning = _(_STAT_SCALES[stat][bisect_right(_SCALE_STEPS, value)])
    if points is None:
        return meaning
    return say_n("{meaning}, leaves {count} point", "{meaning}, leaves {count} points", points - value, meaning=meaning)


async def _occupations(interaction: Interaction, text: str) -> list[Choice[Any]]:
    found = await read(interaction, hints.occupations, text)
    return [choice(term(name), occupation_hint(occupation), name) for name, occupation in found[:MAX_OPTIONS]]


async def _interests(interaction: Interaction, text: str) -> list[Choice[Any]]:
    found = await read(interaction, hints.interests, text, MAX_OPTIONS)
    return noted({skill: say("starts at {base}", base=base) for skill, base in found.items()})


OccupationName = Annotated[str, Suggested(_occupations)]


InterestName = Annotated[str, Suggested(_interests)]
