"""A player's rolls, and what their buttons offer afterwards."""

from bot.creation.actions import Begin
from bot.rules.dice import Throw, parse_dice
from bot.rules.play import attempts, sanity, wounds
from bot.rules.play.checks import Check, Level, Terms, roll_check
from bot.rules.play.events import Attempt, Ticked
from bot.rules.play.gear import find_weapon
from bot.rules.play.ledger import SheetLedger
from bot.rules.play.second_chances import buy_success, push_roll
from bot.rules.play.targets import bare_number, find_target
from bot.rules.refusal import RefusalError
from bot.services import drafting, enrolment, requests
from bot.services.context import Context
from bot.services.drafting import Guide, NameClash
from bot.services.enrolment import Arrival
from bot.services.recording import Change, change, end_offers, with_chances
from bot.storage import history
from bot.storage.cards import Request
from bot.storage.history import Entry
from bot.storage.investigators import Record


async def check(context: Context, skill: str, terms: Terms) -> Change | Check:
    if number := bare_number(skill):
        context.did("rolled")
        return roll_check(*number, context.roll, terms)
    record = await context.subject()
    skills = context.skills_for(record)
    target = find_target(skill, record.sheet, skills)
    request_id = await requests.answered_by(context, record, Request(target.name, terms))

    def rule(ledger: SheetLedger) -> None:
        attempts.make_check(ledger, target, terms, skills)

    return await change(context, record, "check", rule, request_id=request_id)


async def attack(context: Context, weapon: str, terms: Terms, yards: int | None) -> Change:
    record = await context.subject()
    skills = context.skills_for(record)
    name, held = find_weapon(weapon, record.sheet, context.catalog)
    return await change(
        context, record, "check", lambda ledger: attempts.attack(ledger, name, held, terms, yards, skills)
    )


async def sanity_roll(context: Context, loss: str, player_id: int | None) -> Change:
    stakes = sanity.parse_loss(loss)
    record = await context.subject(player_id)
    request_id = await requests.answered_by(context, record, Request(sanity.SANITY, Terms(), stakes.text))
    return await change(
        context, record, "rolled", lambda ledger: sanity.roll_sanity(ledger, stakes), request_id=request_id
    )


async def dice(context: Context, expression: str) -> tuple[Throw, str]:
    """Also returns the damage bonus that `db` stood for."""
    record = await context.active()
    damage_bonus = record.sheet.damage_bonus if record else None
    context.did("rolled")
    return parse_dice(expression, damage_bonus).throw(context.roll), damage_bonus or ""


async def second_chances(context: Context, entry_id: int) -> Change:
    """A roll of the caller's that can still be pushed or bought."""
    entry = await _entry(context, entry_id)
    record = await context.owned(entry.investigator_id)
    _require_open(context, record, entry)
    return with_chances(context, record, entry)


async def push(context: Context, entry_id: int) -> Change:
    offered = await second_chances(context, entry_id)
    attempt = offered.entry.events[0]
    skills = context.skills_for(offered.record)
    if not (offered.chances.push and isinstance(attempt, Attempt)):
        raise RefusalError("cannot-push")

    def rule(ledger: SheetLedger) -> None:
        push_roll(ledger, attempt, skills)

    pushed = await change(context, offered.record, "check", rule, follows=entry_id, request_id=offered.entry.request_id)
    return pushed._replace(earlier=attempt)


async def spend_luck(context: Context, entry_id: int, level: Level) -> Change:
    offered = await second_chances(context, entry_id)
    attempt, *consequences = offered.entry.events
    if not context.campaign.rules.luck_spending:
        raise RefusalError("luck-spending-off")
    price = offered.chances.luck.get(level)
    if price is None or not isinstance(attempt, Attempt):
        raise RefusalError("not-enough-luck", name=offered.record.sheet.name, luck=offered.record.sheet.luck)
    earned_tick = any(isinstance(event, Ticked) for event in consequences)

    def rule(ledger: SheetLedger) -> None:
        buy_success(ledger, attempt, level, price, earned_tick=earned_tick)

    return await change(context, offered.record, "manual", rule, follows=entry_id, request_id=offered.entry.request_id)


async def cling_to_life(context: Context, entry_id: int) -> Change:
    entry = await _entry(context, entry_id)
    record = await context.editable(entry.investigator_id)
    _require_open(context, record, entry)
    return await change(context, record, "rolled", wounds.cling_to_life)


async def replace_at_random(context: Context, entry_id: int) -> Arrival:
    entry = await _entry(context, entry_id)
    lost = await _lost(context, entry.investigator_id)
    _require_open(context, lost, entry)
    await end_offers(context, lost)
    return await enrolment.enrol_random(context, _successor_to(context, lost))


async def replace_by_hand(context: Context, investigator_id: int) -> Guide | NameClash:
    lost = await _lost(context, investigator_id)
    return await drafting.begin(context, Begin() if await context.draft() else _successor_to(context, lost))


async def _lost(context: Context, investigator_id: int) -> Record:
    lost = await context.owned(investigator_id)
    if (lost.campaign_id, lost.status) != (context.campaign.id, "active") or not lost.sheet.is_lost:
        raise RefusalError("no-replacement-needed", name=lost.sheet.name)
    return lost


def _successor_to(context: Context, lost: Record) -> Begin:
    return Begin(era=context.campaign.rules.era or lost.sheet.era)


async def _entry(context: Context, entry_id: int) -> Entry:
    if entry := await history.get(context.db, entry_id):
        return entry
    raise RefusalError("gone")


def _require_open(context: Context, record: Record, entry: Entry) -> None:
    if not entry.offers_open or record.campaign_id != context.campaign.id:
        raise RefusalError("moment-passed")
