"""The party, as the Keeper and the players each see it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.rules.play.targets import find_name, target_on
from bot.services.context import Context
from bot.storage import campaigns
from bot.storage.campaigns import Campaign
from bot.storage.investigators import Record
from bot.storage.members import Member


class Party(NamedTuple):
    """Every sheet in play, for a Keeper's eyes."""

    campaign: Campaign
    members: list[Record]


class Introduction(NamedTuple):
    player: str
    name: str
    occupation: str


class Roster(NamedTuple):
    """What players may know of each other. It holds no sheet, so no view of it can leak one."""

    campaign: Campaign
    members: list[Introduction]
    keepers: list[Member]
    role_counts: bool  # whether a role named Keeper makes one


async def overview(context: Context) -> Party | Roster:
    if context.is_keeper:
        return await for_keeper(context)
    party = await context.party()
    members = [Introduction(record.player, record.sheet.name, record.sheet.occupation) for record in party]
    keepers = await campaigns.keepers(context.db, context.campaign.id)
    return Roster(context.campaign, members, keepers, context.campaign.is_default and context.caller.bot_is_member)


async def for_keeper(context: Context) -> Party:
    context.require_keeper()
    return Party(context.campaign, await context.party())


async def ranking(context: Context, skill: str) -> tuple[str, list[tuple[int, Record]]]:
    """The skill's proper name, and each investigator's value in it, best first."""
    context.require_keeper()
    party = await context.living_party()
    skills = context.skills_for(*party)
    name = find_name(skill, skills, *(record.sheet for record in party))
    values = [(target_on(record.sheet, name, skills).value, record) for record in party]
    return name, sorted(values, key=lambda pair: -pair[0])


def told_apart(party: Sequence[Record]) -> dict[int, str]:
    """Names by id. One that is shared comes with its player's."""
    counts = Counter(record.sheet.name for record in party)
    names = {}
    for record in party:
        name = record.sheet.name
        names[record.id] = name if counts[name] == 1 else f"{name} ({record.player})"
    return names
