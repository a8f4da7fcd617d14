"""A player's rolls, and what their buttons offer afterwards."""

from bot.creation.actions import Begin
from bot.rules.dice import Throw, parse_dice
from bot.rules.play import attempts, sanity, wounds
from bot.rules.play.checks import Check, Level, Terms, roll_check
from bot.rules.play.events import Attempt, Ticked
from bot.rules.play.gear import find_weapon
from bot.rules.play.ledger import Ledger
from bot.rules.play.targets import bare_number, find_target
from bot.rules.refusal import RefusalError
from bot.services import drafting, enrolment, requests
from bot.services.drafting import Guide, NameClash
from bot.services.enrolment import Arrival
from bot.services.recording import Change, change, end_offers, with_chances
from bot.services.table import Table
from bot.storage import history
from bot.storage.cards import Request
from bot.storage.history import Entry
from bot.storage.investigators import Record


async def check(table: Table, skill: str, terms: Terms) -> Change | Check:
    if number := bare_number(skill):
        table.did("rolled")
        return roll_check(*number, table.roll, terms)
    record, skills = await table.subject(), table.catalog.skill_list
    target = find_target(skill, record.sheet, skills)
    request_id = await requests.answered_by(table, record, Request(target.name, terms))

    def rule(ledger: Ledger) -> None:
        attempts.make_check(ledger, target, terms, skills)

    return await change(table, record, "check", rule, request_id=request_id)


async def attack(table: Table, weapon: str, terms: Terms, yards: int | None) -> Change:
    record, skills = await table.subject(), table.catalog.skill_list
    name, held = find_weapon(weapon, record.sheet, table.catalog)
    return await change(
        table, record, "check", lambda ledger: attempts.attack(ledger, name, held, terms, yards, skills)
    )


async def sanity_roll(table: Table, loss: str, player_id: int | None) -> Change:
    stakes = sanity.parse_loss(loss)
    record = await table.subject(player_id)
    request_id = await requests.answered_by(table, record, Request(sanity.SANITY, Terms(), stakes.text))
    return await change(
        table, record, "rolled", lambda ledger: sanity.roll_sanity(ledger, stakes), request_id=request_id
    )


async def dice(table: Table, expression: str) -> tuple[Throw, str]:
    """Also returns the damage bonus that `db` stood for."""
    record = await table.active()
    damage_bonus = record.sheet.damage_bonus if record else None
    table.did("rolled")
    return parse_dice(expression, damage_bonus).throw(table.roll), damage_bonus or ""


async def second_chances(table: Table, entry_id: int) -> Change:
    """A roll of the caller's that can still be pushed or bought."""
    entry = await _entry(table, entry_id)
    record = await table.owned(entry.investigator_id)
    _require_open(table, record, entry)
    return with_chances(table, record, entry)


async def push(table: Table, entry_id: int) -> Change:
    offered = await second_chances(table, entry_id)
    attempt, skills = offered.entry.events[0], table.catalog.skill_list
    if not (offered.chances.push and isinstance(attempt, Attempt)):
        raise RefusalError("cannot-push")

    def rule(ledger: Ledger) -> None:
        attempts.push(ledger, attempt, skills)

    pushed = await change(table, offered.record, "check", rule, follows=entry_id, request_id=offered.entry.request_id)
    return pushed._replace(earlier=attempt)


async def spend_luck(table: Table, entry_id: int, level: Level) -> Change:
    offered = await second_chances(table, entry_id)
    attempt, *consequences = offered.entry.events
    if not table.campaign.rules.luck_spending:
        raise RefusalError("luck-spending-off")
    price = offered.chances.luck.get(level)
    if price is None or not isinstance(attempt, Attempt):
        raise RefusalError("not-enough-luck", name=offered.record.sheet.name, luck=offered.record.sheet.luck)
    earned_tick = any(isinstance(event, Ticked) for event in consequences)

    def rule(ledger: Ledger) -> None:
        attempts.spend_luck(ledger, attempt, level, price, earned_tick=earned_tick)

    return await change(table, offered.record, "manual", rule, follows=entry_id, request_id=offered.entry.request_id)


async def cling_to_life(table: Table, entry_id: int) -> Change:
    entry = await _entry(table, entry_id)
    record = await table.editable(entry.investigator_id)
    _require_open(table, record, entry)
    return await change(table, record, "rolled", wounds.cling_to_life)


async def replace_at_random(table: Table, entry_id: int) -> Arrival:
    entry = await _entry(table, entry_id)
    lost = await _lost(table, entry.investigator_id)
    _require_open(table, lost, entry)
    await end_offers(table, lost)
    return await enrolment.enrol_random(table, _successor_to(table, lost))


async def replace_by_hand(table: Table, investigator_id: int) -> Guide | NameClash:
    lost = await _lost(table, investigator_id)
    return await drafting.begin(table, Begin() if await table.draft() else _successor_to(table, lost))


async def _lost(table: Table, investigator_id: int) -> Record:
    lost = await table.owned(investigator_id)
    if (lost.campaign_id, lost.status) != (table.campaign.id, "active") or not lost.sheet.is_lost:
        raise RefusalError("no-replacement-needed", name=lost.sheet.name)
    return lost


def _successor_to(table: Table, lost: Record) -> Begin:
    return Begin(era=table.campaign.rules.era or lost.sheet.era)


async def _entry(table: Table, entry_id: int) -> Entry:
    if entry := await history.get(table.db, entry_id):
        return entry
    raise RefusalError("gone")


def _require_open(table: Table, record: Record, entry: Entry) -> None:
    if not entry.offers_open or record.campaign_id != table.campaign.id:
        raise RefusalError("moment-passed")
