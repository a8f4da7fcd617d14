"""Opposed rolls: against a number at once, or against a player who taps to roll."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.rules.play import opposed
from bot.rules.play.checks import Terms, roll_check
from bot.rules.play.events import Opposed, Tie
from bot.rules.play.ledger import SheetLedger
from bot.rules.play.opposed import Defence
from bot.rules.play.targets import Target, bare_number, find_name, find_target
from bot.rules.refusal import RefusalError
from bot.services.context import Context, Offer
from bot.services.recording import Change, Participant, change, change_together
from bot.storage import cards
from bot.storage.cards import Challenge, OpenChallenge
from bot.storage.investigators import Record


class Stakes(NamedTuple):
    """An opposed roll as it was typed."""

    skill: str
    against: str
    terms: Terms
    their_terms: Terms
    defence: Defence | None


class Invitation(NamedTuple):
    """A challenge that waits for the opponent's tap."""

    id: int
    challenger: Record | None
    opponent: Record
    challenge: Challenge


async def against_number(context: Context, stakes: Stakes) -> Change | Opposed:
    rival = bare_number(stakes.against)
    if rival is None:
        raise RefusalError("needs-opponent")
    record = None if bare_number(stakes.skill) else await context.subject()
    own = _target(context, stakes.skill, record)
    tie = opposed.who_takes_a_tie(own.name, rival.name, stakes.defence)
    contest = _contest(context, own, rival, stakes.terms, stakes.their_terms, tie)
    context.did("rolled")
    if record is None:
        return contest
    skills = context.skills_for(record)
    return await change(context, record, "check", lambda ledger: opposed.record(contest, ledger, None, skills))


async def challenge(context: Context, stakes: Stakes, opponent_id: int) -> Invitation:
    """The opponent must tap to roll, so nobody can read a value off another's sheet this way."""
    if context.is_caller(opponent_id):
        raise RefusalError("opposing-yourself")
    opponent = await context.active(opponent_id)
    if opponent is None or opponent.sheet.is_dead:
        raise RefusalError("player-has-no-investigator")
    skills = context.skills_for(opponent)
    skill = stakes.skill.strip()
    against = stakes.against.strip()
    challenger = None if bare_number(skill) else await context.subject()
    if challenger:
        if challenger.sheet.is_dead:
            raise RefusalError("dead", name=challenger.sheet.name)
        skill = find_name(skill, skills, challenger.sheet)
    if not bare_number(against):
        sheets = [challenger.sheet] if challenger else []
        against = find_name(against, skills, *sheets)
    tie = opposed.who_takes_a_tie(skill, against, stakes.defence)
    asked = Challenge(skill, against, stakes.terms, tie, stakes.their_terms)
    waiting = OpenChallenge(
        challenger_id=challenger.id if challenger else None,
        opponent_id=opponent.id,
        issued_by=context.caller.user_id,
        challenge=asked,
    )
    challenge_id = await cards.add_challenge(context.db, context.campaign.id, waiting, context.caller.now)
    return Invitation(challenge_id, challenger, opponent, asked)


async def accept(context: Context, challenge_id: int, own_terms: Terms | None = None) -> tuple[Change | None, Change]:
    """Roll both sides. Returns the challenger's change, if they rolled from a sheet, and the opponent's."""
    waiting = await _take(context, challenge_id)
    opponent = await context.owned(waiting.opponent_id)
    challenger = await context.record(waiting.challenger_id) if waiting.challenger_id else None
    _require_in_play(context, opponent)
    if challenger:
        _require_in_play(context, challenger)
    asked = waiting.challenge
    if own_terms is not None:
        asked = replace(asked, their_terms=own_terms)
    first = _target(context, asked.skill, challenger)
    second = _target(context, asked.against, opponent)
    contest = _contest(context, first, second, asked.terms, asked.their_terms, asked.tie)
    skills = context.skills_for(opponent)
    if challenger is None:
        answered = await change(context, opponent, "check", lambda own: opposed.record(contest, None, own, skills))
        return None, answered

    def rule(ledgers: Sequence[SheetLedger]) -> None:
        own, challengers = ledgers
        opposed.record(contest, challengers, own, skills)

    # The challenger chose their roll when they asked for it.
    sides = [Participant(opponent, opponent.user_id), Participant(challenger, challenger.user_id)]
    answered, challenged = await change_together(context, sides, "check", rule)
    return challenged, answered


async def decline(context: Context, challenge_id: int) -> None:
    """The opponent may refuse, and whoever asked or a Keeper may call it off."""
    waiting = await _take(context, challenge_id)
    if not (context.is_keeper or waiting.issued_by == context.caller.user_id):
        await context.owned(waiting.opponent_id)


async def _take(context: Context, challenge_id: int) -> OpenChallenge:
    """A refusal later in the transaction puts it back."""
    waiting = await cards.take_challenge(context.db, context.campaign.id, challenge_id)
    if waiting is None:
        raise RefusalError("moment-passed")
    context.effects.spent.add(Offer("challenge", challenge_id))
    return waiting


def _require_in_play(context: Context, record: Record) -> None:
    if record.campaign_id != context.campaign.id or record.status != "active":
        raise RefusalError("left-the-contest", name=record.sheet.name)


def _target(context: Context, text: str, record: Record | None) -> Target:
    if record:
        return find_target(text, record.sheet, context.skills_for(record))
    return bare_number(text) or Target("", 0)


def _contest(context: Context, first: Target, second: Target, terms: Terms, their_terms: Terms, tie: Tie) -> Opposed:
    first_check = roll_check(*first, context.roll, terms)
    second_check = roll_check(*second, context.roll, their_terms)
    return opposed.decide(first_check, second_check, tie, context.roll)
