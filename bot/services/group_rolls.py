"""What a Keeper rolls or runs for the whole party at once."""

from dataclasses import replace

from bot.rules.play import downtime
from bot.rules.play.checks import Check, Terms, roll_check
from bot.rules.play.events import Downtime
from bot.rules.play.initiative import Fighter, fight_order
from bot.rules.play.targets import find_name, target_on
from bot.rules.refusal import RefusalError
from bot.services.party import told_apart
from bot.services.recording import Change, change
from bot.services.table import Offer, Ref, Table
from bot.storage import campaigns, cards
from bot.storage.investigators import Record


async def secret(table: Table, skill: str, terms: Terms) -> list[tuple[Record, Check]]:
    """Writes nothing: even a tick would give the roll away."""
    table.require_keeper()
    party, skills = await table.living_party(), table.catalog.skill_list
    name = find_name(skill, skills, *(record.sheet for record in party))
    return [(record, roll_check(*target_on(record.sheet, name, skills), table.roll, terms)) for record in party]


async def initiative(table: Table, foes: str, guns: str) -> list[Fighter]:
    table.require_keeper()
    party = await table.party()
    names = told_apart(party)
    if order := fight_order([replace(record.sheet, name=names[record.id]) for record in party], foes, guns):
        return order
    raise RefusalError("no-party")


async def propose_downtime(table: Table, kind: Downtime) -> tuple[Ref, list[Record]]:
    table.require_keeper()
    return Ref(table.campaign.id, getattr(table.campaign, kind)), await table.living_party()


async def run_downtime(table: Table, kind: Downtime, ref: Ref) -> list[Change]:
    """Time passes, so whatever was still waiting for a tap is over."""
    current, party = await propose_downtime(table, kind)
    if ref != current:
        raise RefusalError("already-used")
    await campaigns.count_downtime(table.db, table.campaign.id, kind)
    table.effects.cards.update(await cards.close_requests(table.db, table.campaign.id))
    for challenge_id in await cards.drop_challenges(table.db, table.campaign.id):
        table.effects.spent.add(Offer("challenge", challenge_id))
    rule = downtime.end_day if kind == "days_ended" else downtime.develop
    return [await change(table, record, "keeper", rule) for record in party]
