"""What a Keeper rolls or runs for the whole party at once."""

from collections.abc import Sequence
from dataclasses import replace

from bot.rules.play import downtime
from bot.rules.play.checks import Check, Terms, roll_check
from bot.rules.play.events import Downtime
from bot.rules.play.initiative import Fighter, fight_order
from bot.rules.play.ledger import SheetLedger
from bot.rules.play.targets import find_name, target_on
from bot.rules.refusal import RefusalError
from bot.services.context import Context, Offer, Ref
from bot.services.party import told_apart
from bot.services.recording import Change, Participant, change_together
from bot.storage import campaigns, cards
from bot.storage.investigators import Record


async def secret(context: Context, skill: str, terms: Terms) -> list[tuple[Record, Check]]:
    """Writes nothing: even a tick would give the roll away."""
    context.require_keeper()
    party = await context.living_party()
    skills = context.skills_for(*party)
    name = find_name(skill, skills, *(record.sheet for record in party))
    results = []
    for record in party:
        target = target_on(record.sheet, name, skills)
        results.append((record, roll_check(*target, context.roll, terms)))
    return results


async def initiative(context: Context, foes: str, guns: str) -> list[Fighter]:
    context.require_keeper()
    party = await context.party()
    names = told_apart(party)
    sheets = [replace(record.sheet, name=names[record.id]) for record in party]
    if order := fight_order(sheets, foes, guns):
        return order
    raise RefusalError("no-party")


async def propose_downtime(context: Context, kind: Downtime) -> tuple[Ref, list[Record]]:
    """Who would go through it, and a reference that lets its button work only once."""
    context.require_keeper()
    return Ref(context.campaign.id, getattr(context.campaign, kind)), await context.living_party()


async def run_downtime(context: Context, kind: Downtime, ref: Ref) -> list[Change]:
    """Time passes, so whatever was still waiting for a tap is over."""
    current, party = await propose_downtime(context, kind)
    if ref != current:
        raise RefusalError("already-used")
    await campaigns.count_downtime(context.db, context.campaign.id, kind)
    context.effects.cards.update(await cards.close_requests(context.db, context.campaign.id))
    for challenge_id in await cards.drop_challenges(context.db, context.campaign.id):
        context.effects.spent.add(Offer("challenge", challenge_id))
    pass_time = downtime.end_day if kind == "days_ended" else downtime.develop

    def rule(ledgers: Sequence[SheetLedger]) -> None:
        for ledger in ledgers:
            pass_time(ledger)

    everyone = [Participant(record, context.caller.user_id) for record in party]
    return await change_together(context, everyone, "keeper", rule)
