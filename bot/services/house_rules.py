"""Changing a campaign's house rules, and what that does to drafts and waiting sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import orjson

from bot.creation.draft import Draft
from bot.creation.house_rules import HouseRules
from bot.creation.origin import after_showing
from bot.services import approval, drafting
from bot.services.context import Context
from bot.services.enrolment import Arrival
from bot.storage import campaigns, changes, seats
from bot.storage.campaigns import Campaign
from bot.storage.changes import UndoStep


class RulesSet(NamedTuple):
    """A change of house rules, and whom it touched."""

    campaign: Campaign
    before: HouseRules
    change_id: int | None = None
    undone: bool = False
    affected: Sequence[str] = ()  # players whose drafts need another look
    withdrawn: Sequence[str] = ()  # those of them whose drafts were waiting for approval
    let_in: Sequence[Arrival] = ()


async def current(context: Context) -> RulesSet:
    return RulesSet(context.campaign, context.campaign.rules)


async def set_rules(context: Context, wanted: Mapping[str, Any]) -> RulesSet:
    """Finished sheets are never touched."""
    context.require_keeper()
    before = context.campaign.rules
    rules = replace(before, **wanted)
    if rules == before:
        context.did("nothing")
        return await current(context)
    change_id = await context.begin_change("rules", _differing(before, rules))
    return (await _apply(context, rules))._replace(change_id=change_id)


async def turn(context: Context, step: UndoStep) -> RulesSet:
    """Undo a change of rules, or redo it. Rules that it did not touch stay as they are now."""
    context.require_keeper()
    before = context.campaign.rules
    rules = campaigns.RULES.from_plain(campaigns.RULES.to_plain(before) | orjson.loads(step.other))
    await changes.turn(context.db, step.id, undone=not step.undone, other=_differing(before, rules))
    return (await _apply(context, rules))._replace(change_id=step.id, undone=not step.undone)


def _differing(rules: HouseRules, others: HouseRules) -> str:
    ours, theirs = campaigns.RULES.to_plain(rules), campaigns.RULES.to_plain(others)
    return orjson.dumps({rule: value for rule, value in ours.items() if value != theirs[rule]}).decode()


async def _apply(context: Context, rules: HouseRules) -> RulesSet:
    rules.check()
    before = context.campaign.rules
    await campaigns.set_rules(context.db, context.campaign.id, rules)
    affected, withdrawn = [], []
    for seat in await seats.drafting(context.db, context.campaign.id):
        draft = context.draft_at(seat)
        if draft is None or _outlook(draft) == _outlook(replace(draft, rules=rules)):
            continue
        affected.append(seat.player)
        if await drafting.withdraw(context, seat):
            withdrawn.append(seat.player)
            await context.notify(seat.user_id, "withdrawn-by-rules")
        else:
            await context.notify(seat.user_id, "rules-changed")
        seat.state.dice_seen = after_showing(replace(draft, rules=rules), seat.state.dice_seen)
        await seats.save(context.db, seat)
    let_in = await approval.let_everyone_in(context) if before.approval and not rules.approval else []
    return RulesSet(
        context.campaign._replace(rules=rules), before, affected=affected, withdrawn=withdrawn, let_in=let_in
    )


def _outlook(draft: Draft) -> object:
    progress = draft.progress
    values = progress.training.values if progress.training else None
    return draft.era, draft.method, draft.skill_method, progress.done, set(progress.problems), values
