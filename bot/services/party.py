"""The party, as the Keeper and the players each see it."""

from typing import NamedTuple

from bot.rules.play.targets import find_name, target_on
from bot.services.table import Table
from bot.storage import campaigns
from bot.storage.campaigns import Campaign
from bot.storage.investigators import Record
from bot.storage.members import Member


class Party(NamedTuple):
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


def overview(table: Table) -> Party | Roster:
    if table.is_keeper:
        return for_keeper(table)
    members = [Introduction(record.player, record.sheet.name, record.sheet.occupation) for record in table.party()]
    return Roster(table.campaign, members, campaigns.keepers(table.db, table.campaign.id))


def for_keeper(table: Table) -> Party:
    table.require_keeper()
    return Party(table.campaign, table.party())


def ranking(table: Table, skill: str) -> tuple[str, list[tuple[int, Record]]]:
    table.require_keeper()
    party, skills = table.living_party(), table.catalog.skill_list
    name = find_name(skill, skills, *(record.sheet for record in party))
    values = [(target_on(record.sheet, name, skills).value, record) for record in party]
    return name, sorted(values, key=lambda pair: -pair[0])
