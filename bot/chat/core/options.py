"""Option types that several commands share, and their autocomplete."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import Annotated, Any

import discord
from discord.app_commands import Choice, Range, Transformer

from bot.chat.core.calls import Interaction, catalog_of, name_of
from bot.chat.core.controls import MAX_OPTIONS
from bot.chat.core.handling import handle_autocomplete
from bot.formats.game_data import built_in_catalog
from bot.locales import N_, term
from bot.rules.names import name_key
from bot.rules.play.checks import MAX_EXTRA_DICE
from bot.rules.refusal import RefusalError
from bot.services import hints
from bot.storage.members import Member

_NOTE = "\u00a0· "  # stored names have only ordinary spaces, so none can hold this
Suggest = Callable[[Interaction, str], Awaitable[list[Choice[Any]]]]

ExtraDice = Range[int, 0, MAX_EXTRA_DICE]
DICE_HINTS = {
    "bonus": N_("Bonus dice"),
    "penalty": N_("Penalty dice"),
    "difficulty": N_("Regular unless the Keeper says"),
}
FOR_PLAYER = N_("Keeper only: another player's investigator")


class Suggested(Transformer[Any]):
    """Text with autocomplete. Anything typed is accepted, and checked by the service."""

    def __init__(self, suggest: Suggest) -> None:
        self._suggest = suggest

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        # A client that re-edits a chosen suggestion sends its label, note and all.
        return value.partition(_NOTE)[0]

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        return await handle_autocomplete(interaction, self._suggest(interaction, str(value).partition(_NOTE)[0][:100]))


def choice(name: str, note: object = None, value: str | int | None = None) -> Choice[Any]:
    label = name if note in (None, "") else f"{name}{_NOTE}{note}"
    return Choice(name=label[:100], value=name[:100] if value is None else value)


def noted(terms_with_notes: Mapping[str, object]) -> list[Choice[Any]]:
    """Skills or weapons, each shown by its name and sent back as its id."""
    first = list(terms_with_notes.items())[:MAX_OPTIONS]
    return [choice(term(name), note, name[:100]) for name, note in first]


def era_choices() -> list[Choice[str]]:
    return [Choice(name=era, value=era) for era in built_in_catalog().eras]


def matching(choices: Iterable[Choice[Any]], text: str) -> list[Choice[Any]]:
    """Those that hold the text, in what is shown or in an English id."""
    wanted = name_key(text)
    return [one for one in choices if wanted in name_key(one.name) or wanted in _english_id(one)]


def _english_id(offered: Choice[Any]) -> str:
    value = str(offered.value)
    return "" if value.startswith("#") else name_key(value)


def person(member: discord.abc.User) -> Member:
    if member.bot:
        raise RefusalError("not-a-person")
    return Member(member.id, name_of(member))


async def suggest_any_skill(interaction: Interaction, text: str) -> list[Choice[Any]]:
    return noted(dict.fromkeys(hints.skill_names(catalog_of(interaction), text)))


AnySkill = Annotated[str, Suggested(suggest_any_skill)]
