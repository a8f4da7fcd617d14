"""A player's rolls, and what their buttons offer afterwards."""

from typing import NamedTuple

from bot.creation.actions import Begin
from bot.rules.dice import Throw, parse_dice
from bot.rules.play import attempts, sanity, wounds
from bot.rules.play.checks import Check, Level, Terms, roll_check
from bot.rules.play.events import Attempt, Opposed, Tie
from bot.rules.play.gear import find_weapon
from bot.rules.play.targets import Target, bare_number, find_name, find_target
from bot.rules.refusal import RefusalError
from bot.services import drafting, enrolment
from bot.services.drafting import Guide
from bot.services.recording import Change, Rule, change, with_chances
from bot.services.table import Table
from bot.storage import cards, history
from bot.storage.cards import Challenge, OpenChallenge
from bot.storage.history import Entry
from bot.storage.investigators import Record


class Invitation(NamedTuple):
    id: int
    challenger: Record | None
    opponent: Record
    challenge: Challenge


def check(table: Table, skill: str, terms: Terms) -> Change | Check:
    if number := bare_number(skill):
        return roll_check(*number, table.roll, terms)
    record, skills = table.subject(), table.catalog.skill_list
    target = find_target(skill, record.sheet, skills)
    return _attempt(table, record, lambda ledger: attempts.make_check(ledger, target, terms, skills))


def attack(table: Table, weapon: str, terms: Terms, yards: int | None) -> Change:
    record, skills = table.subject(), table.catalog.skill_list
    name, held = find_weapon(weapon, record.sheet, table.catalog)
    return _attempt(table, record, lambda ledger: attempts.attack(ledger, name, held, terms, yards, skills))


def sanity_roll(table: Table, loss: str, player_id: int | None) -> Change:
    stakes = sanity.parse_loss(loss)
    return change(table, table.subject(player_id), "rolled", lambda ledger: sanity.roll_sanity(ledger, stakes))


def dice(table: Table, expression: str) -> Throw:
    record = table.active() if "DB" in expression.upper() else None
    return parse_dice(expression, record.sheet.damage_bonus if record else None).throw(table.roll)


def opposed(table: Table, skill: str, against: str, terms: Terms, tie: Tie) -> Change | Opposed:
    """Against a number that the Keeper has given."""
    rival = bare_number(against)
    if rival is None:
        raise RefusalError("needs-opponent")
    if number := bare_number(skill):
        return _contest(table, number, rival, terms, tie)
    record, skills = table.subject(), table.catalog.skill_list
    contest = _contest(table, find_target(skill, record.sheet, skills), rival, terms, tie)
    return _attempt(table, record, _contesting(table, contest))


def challenge(table: Table, skill: str, against: str, opponent_id: int, terms: Terms, tie: Tie) -> Invitation:
    """The opponent must tap to roll, so nobody can read a value off another's sheet this way."""
    if opponent_id == table.caller.user_id:
        raise RefusalError("opposing-yourself")
    opponent, skills = table.active(opponent_id), table.catalog.skill_list
    if opponent is None or opponent.sheet.is_dead:
        raise RefusalError("player-has-no-investigator")
    challenger = None if bare_number(skill) else table.subject()
    if challenger:
        if challenger.sheet.is_dead:
            raise RefusalError("dead", name=challenger.sheet.name)
        skill = find_name(skill, skills, challenger.sheet)
    if not bare_number(against):
        against = find_name(against, skills, *([challenger.sheet] if challenger else []))
    terms_set = Challenge(skill.strip(), against.strip(), terms, tie)
    waiting = OpenChallenge(challenger.id if challenger else None, opponent.id, terms_set)
    return Invitation(cards.add_challenge(table.db, table.campaign.id, waiting), challenger, opponent, terms_set)


def accept(table: Table, challenge_id: int) -> tuple[Change | None, Change]:
    waiting = cards.take_challenge(table.db, table.campaign.id, challenge_id)
    if waiting is None:
        raise RefusalError("already-used")
    opponent, skills, asked = table.owned(waiting.opponent_id), table.catalog.skill_list, waiting.challenge
    challenger = table.record(waiting.challenger_id) if waiting.challenger_id else None
    first = find_target(asked.skill, (challenger or opponent).sheet, skills)
    contest = _contest(table, first, find_target(asked.against, opponent.sheet, skills), asked.terms, asked.tie)
    theirs = _contesting(table, attempts.other_side(contest))
    if challenger is None:
        return None, _attempt(table, opponent, theirs)
    second = change(table, opponent, "check", theirs)
    as_challenger = Table(table.db, table.caller._replace(user_id=challenger.user_id), table.catalog, table.roll)
    return change(as_challenger, challenger, "check", _contesting(table, contest)), second


def push(table: Table, entry_id: int) -> Change:
    offered, attempt = _take_second_chance(table, entry_id)
    if not offered.chances.push:
        raise RefusalError("cannot-push")
    skills = table.catalog.skill_list
    pushed = change(table, offered.record, "check", lambda ledger: attempts.push(ledger, attempt, skills))
    history.supersede(table.db, entry_id, pushed.entry.id)
    return pushed._replace(earlier=attempt)


def spend_luck(table: Table, entry_id: int, level: Level) -> Change:
    offered, attempt = _take_second_chance(table, entry_id)
    if not table.campaign.rules.luck_spending:
        raise RefusalError("luck-spending-off")
    price = offered.chances.luck.get(level)
    if price is None:
        raise RefusalError("not-enough-luck", name=offered.record.sheet.name, luck=offered.record.sheet.luck)
    bought = change(table, offered.record, "rolled", lambda ledger: attempts.spend_luck(ledger, attempt, level, price))
    history.supersede(table.db, entry_id, bought.entry.id)
    return bought


def cling_to_life(table: Table, entry_id: int) -> Change:
    return change(table, table.visible(_follow_up(table, entry_id).investigator_id), "rolled", wounds.cling_to_life)


def replace_at_random(table: Table, entry_id: int) -> Record:
    return enrolment.enrol_random(table, _successor_to(table, _follow_up(table, entry_id).investigator_id))


def replace_by_hand(table: Table, investigator_id: int) -> Guide:
    return drafting.begin(table, _successor_to(table, investigator_id))


def _successor_to(table: Table, investigator_id: int) -> Begin:
    lost = table.owned(investigator_id)
    if (lost.campaign_id, lost.status) != (table.campaign.id, "active") or not lost.sheet.is_lost:
        raise RefusalError("no-replacement-needed", name=lost.sheet.name)
    return Begin(era=table.campaign.rules.era or lost.sheet.era)


def _contest(table: Table, first: Target, second: Target, terms: Terms, tie: Tie) -> Opposed:
    return attempts.decide(roll_check(*first, table.roll, terms), roll_check(*second, table.roll), tie, table.roll)


def _contesting(table: Table, contest: Opposed) -> Rule:
    return lambda ledger: attempts.record_opposed(ledger, contest, table.catalog.skill_list)


def _attempt(table: Table, record: Record, rule: Rule) -> Change:
    made = change(table, record, "check", rule)
    return with_chances(table, made.record, made.entry)


def _follow_up(table: Table, entry_id: int) -> Entry:
    """Use up an entry's button. A refusal later in the transaction gives it back."""
    entry = history.get(table.db, entry_id)
    if entry is None:
        raise RefusalError("gone")
    if entry.followed_up:
        raise RefusalError("already-used")
    history.mark_followed_up(table.db, entry_id)
    return entry


def _take_second_chance(table: Table, entry_id: int) -> tuple[Change, Attempt]:
    entry = _follow_up(table, entry_id)
    record, attempt = table.owned(entry.investigator_id), entry.events[0]
    if record.campaign_id != table.campaign.id or not isinstance(attempt, Attempt):
        raise RefusalError("gone")
    return with_chances(table, record, entry), attempt
