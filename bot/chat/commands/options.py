"""Option types that several commands share, and their autocomplete."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from typing import Annotated, Any

import discord
from discord.app_commands import Choice, Range, Transformer

from bot.chat.embeds.guide_forms import occupation_hint
from bot.chat.embeds.help import topics
from bot.chat.handling import handle_autocomplete
from bot.chat.kit.controls import MAX_OPTIONS
from bot.chat.kit.serving import Interaction, name_of, read
from bot.chat.wording import terms
from bot.rules.characteristics import Stat
from bot.rules.names import name_key
from bot.rules.play.checks import MAX_EXTRA_DICE
from bot.rules.play.corrections import FIELDS
from bot.rules.play.gear import handle_of
from bot.rules.refusal import RefusalError
from bot.services import campaign_admin, hints, shelf
from bot.storage.investigators import Listing
from bot.storage.members import Member

_NOTE = "\u00a0· "  # stored names have only ordinary spaces, so none can hold this
_FIELD_LABELS = terms.FIELDS | {str(condition): label for condition, label in terms.CONDITIONS.items()}
Suggest = Callable[[Interaction, str], Awaitable[list[Choice[Any]]]]

ExtraDice = Range[int, 0, MAX_EXTRA_DICE]
DICE_HINTS = {"bonus": "Bonus dice", "penalty": "Penalty dice", "difficulty": "Regular unless the Keeper says"}
FOR_PLAYER = "Keeper only: another player's investigator"


class Suggested(Transformer[Any]):
    """Text with autocomplete. Anything typed is accepted, and checked by the service."""

    def __init__(self, suggest: Suggest) -> None:
        self._suggest = suggest

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        # A client that re-edits a chosen suggestion sends its label, note and all.
        return value.partition(_NOTE)[0]

    async def autocomplete(self, interaction: Interaction, value: Any, /) -> list[Choice[Any]]:
        return await handle_autocomplete(self._suggest(interaction, str(value).partition(_NOTE)[0][:100]))


def choice(name: str, note: object = None, value: str | int | None = None) -> Choice[Any]:
    label = name if note in (None, "") else f"{name}{_NOTE}{note}"
    return Choice(name=label[:100], value=name[:100] if value is None else value)


def noted(names: Mapping[str, object]) -> list[Choice[Any]]:
    return [choice(name, note) for name, note in list(names.items())[:MAX_OPTIONS]]


def matching(choices: Iterable[Choice[Any]], text: str) -> list[Choice[Any]]:
    wanted = name_key(text)
    return [one for one in choices if wanted in name_key(one.name)] if wanted else list(choices)


def person(member: discord.abc.User) -> Member:
    if member.bot:
        raise RefusalError("not-a-person")
    return Member(member.id, name_of(member))


def stat_values(stat: Stat) -> Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[Any]]]]:
    async def free_values(interaction: Interaction, text: str) -> list[Choice[Any]]:
        also_typed = {name.upper(): value for name, value in interaction.namespace if isinstance(value, int)}
        values, left = await read(interaction, hints.values_for, stat, also_typed)

        def note(value: int) -> str:
            return terms.stat_meaning(stat, value) + ("" if left is None else f", leaves {left - value} points")

        return [choice(str(value), note(value), value) for value in values if str(value).startswith(str(text).strip())]

    async def suggest(interaction: Interaction, text: str) -> list[Choice[Any]]:
        return await handle_autocomplete(free_values(interaction, text))

    return suggest


async def _occupations(interaction: Interaction, text: str) -> list[Choice[Any]]:
    found = await read(interaction, hints.occupations, text)
    return [choice(name, occupation_hint(occupation)) for name, occupation in found[:MAX_OPTIONS]]


async def _interests(interaction: Interaction, text: str) -> list[Choice[Any]]:
    found = await read(interaction, hints.interests, text, MAX_OPTIONS)
    return noted({skill: f"starts at {base}" for skill, base in found.items()})


async def _rollable(interaction: Interaction, text: str) -> list[Choice[Any]]:
    return noted(await read(interaction, hints.own_values, text, MAX_OPTIONS))


async def _any_skill(interaction: Interaction, text: str) -> list[Choice[Any]]:
    return noted(dict.fromkeys(hints.skill_names(interaction.client.backend.catalog, text)))


async def _fields(interaction: Interaction, text: str) -> list[Choice[Any]]:
    fields = matching((choice(_FIELD_LABELS.get(field, field), value=field) for field in FIELDS), text)
    named = {name_key(one.value) for one in fields}
    return fields + [one for one in await _any_skill(interaction, text) if name_key(one.value) not in named]


async def _weapons(interaction: Interaction, text: str) -> list[Choice[Any]]:
    found = await read(interaction, hints.weapons, text)
    return noted({name: weapon.damage_formula for name, weapon in found.items()})


async def _belongings(interaction: Interaction, text: str) -> list[Choice[Any]]:
    wanted = name_key(text)
    items = [item for item in await read(interaction, hints.belongings) if not wanted or wanted in name_key(item)]
    return [choice(_abridged(item), value=handle_of(item)) for item in items[:MAX_OPTIONS]]


def _abridged(item: str) -> str:
    """Long descriptions may differ only at their ends."""
    return item if len(item) <= 100 else f"{item[:59]}…{item[-40:]}"


def _investigators(*, here: bool, with_draft: bool = False) -> Suggest:
    async def suggest(interaction: Interaction, text: str) -> list[Choice[Any]]:
        mine = await read(interaction, shelf.listing)

        def offered(one: Listing, where: str) -> Choice[Any]:
            if mine.has_twin(one):
                return choice(f"{one.name} #{one.id}", f"{one.occupation}, {where}", f"#{one.id}")
            return choice(one.name, where, f"#{one.id}")

        choices = [offered(one, terms.STATUSES[one.status]) for one in mine.here if here]
        if with_draft and mine.draft_name is not None:
            choices.insert(0, choice(mine.draft_name or "Unnamed", "draft", shelf.DRAFT))
        if with_draft or not here:
            choices += [offered(one, one.campaign_name or terms.DEFAULT_CAMPAIGN) for one in mine.elsewhere]
        return matching(choices, text)

    return suggest


async def _campaigns(interaction: Interaction, text: str) -> list[Choice[Any]]:
    found = await read(interaction, campaign_admin.named)
    return matching((choice(name, "ended" * campaign.ended) for name, campaign in found.items()), text)


async def _topics(interaction: Interaction, text: str) -> list[Choice[Any]]:
    occupations = interaction.client.backend.catalog.occupation_names.search(text)[:MAX_OPTIONS]
    return matching((choice(topic.label) for topic in topics()), text) + list(map(choice, occupations))


async def _care(interaction: Interaction, text: str) -> list[Choice[Any]]:
    offered = matching((choice(word, hint) for word, hint in terms.CARE_HINTS.items()), text)
    return [choice(text)] if text.strip() and not (offered and text.strip()[0].isalpha()) else offered


OccupationName = Annotated[str, Suggested(_occupations)]
InterestName = Annotated[str, Suggested(_interests)]
Rollable = Annotated[str, Suggested(_rollable)]
AnySkill = Annotated[str, Suggested(_any_skill)]
SheetField = Annotated[str, Suggested(_fields)]
WeaponName = Annotated[str, Suggested(_weapons)]
Belonging = Annotated[str, Suggested(_belongings)]
InvestigatorHere = Annotated[str, Suggested(_investigators(here=True))]
InvestigatorElsewhere = Annotated[str, Suggested(_investigators(here=False))]
AnyInvestigator = Annotated[str, Suggested(_investigators(here=True, with_draft=True))]
CampaignName = Annotated[str, Suggested(_campaigns)]
HelpTopic = Annotated[str, Suggested(_topics)]
HitPointChange = Annotated[str, Suggested(_care)]
