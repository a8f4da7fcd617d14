"""House rules, campaigns, and the Keeper's review of how a sheet was made."""

from collections.abc import Iterator, Sequence

from bot.chat.embeds import sheet as sheets
from bot.chat.embeds import style
from bot.chat.embeds.arrivals import side_effects
from bot.chat.embeds.events import event_lines
from bot.chat.embeds.guide_news import ageing_lines, rolled_lines
from bot.chat.kit.controls import PRIMARY, button
from bot.chat.kit.markup import GAP, mention, paginate, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import say, terms
from bot.creation.house_rules import MAX_STARTING_SKILL, HouseRules
from bot.creation.origin import DiceSeen
from bot.rules.characteristics import STATS
from bot.services.approval import Review
from bot.services.campaign_admin import Summary
from bot.services.context import Ref
from bot.services.house_rules import RulesSet

_KINDS = {"guide": "Made with the guide", "random": "**Made at random**", "import": "**Imported** from a file"}
_LISTED = 30
_QUOTED = 300


def house_rules(outcome: RulesSet) -> Reply:
    """A change is said to the whole table."""
    before, now = _rule_texts(outcome.before), _rule_texts(outcome.campaign.rules)
    lines = ["Taken back:"] if outcome.undone else []
    for rule, text in now.items():
        was = "" if before[rule] == text else f" (was {before[rule].replace('**', '')})"
        lines.append(f"{rule}: {text}{was}")
    if outcome.undone and outcome.campaign.rules.approval:
        lines.append(f"{GAP}\nThis puts back only the rules. A sheet that was let in, or withdrawn, stays so.")
    if outcome.affected:
        lines.append(f"{GAP}\nThis affects the drafts of {_listed(outcome.affected)}.")
    if outcome.withdrawn:
        lines.append(f"No longer waiting for approval, and to be sent again: {_listed(outcome.withdrawn)}.")
    for arrived in outcome.let_in:
        joins = "" if arrived.stays else f"{style.named(arrived.record.sheet)} joins the party. "
        lines.append(f"{GAP}\n{joins}{side_effects(arrived)}")
    reply = style.report("House rules", lines, private=outcome.change_id is None, above=outcome.campaign.name)
    if outcome.change_id:
        reply.rows, reply.in_place = [[style.undo_button(outcome.change_id, redo=outcome.undone)]], True
    return reply


def _rule_texts(rules: HouseRules) -> dict[str, str]:
    def choice(setting: str | None) -> str:
        return f"**{terms.SETTINGS[setting]}**" if setting else "each player's choice"

    return {
        "Era": choice(rules.era),
        "Method": choice(rules.method),
        "Skills": choice(rules.skill_method),
        "Point buy": f"**{rules.point_total}** points, each {rules.point_min}–{rules.point_max}",
        "Starting skill cap": f"**{rules.skill_cap if rules.skill_cap < MAX_STARTING_SKILL else 'none'}**",
        "Spending Luck": f"**{'on' if rules.luck_spending else 'off'}**",
        "Approval": f"**{'on' if rules.approval else 'off'}**",
    }


def _listed(players: Sequence[str]) -> str:
    return ", ".join(map(plain, players[:_LISTED]))


def campaigns(summaries: Sequence[Summary]) -> Reply:
    def lines() -> Iterator[str]:
        for campaign, keepers, places, here in summaries:
            state = " · ended" if campaign.ended else " · you are here" if here else ""
            kept_by = [
                *(["the Keeper role"] if campaign.is_default else []),
                *(plain(one.name) for one in keepers[:_LISTED]),
            ]
            where = " ".join(f"<#{place}>" for place in places[:_LISTED]) or "no channel"
            yield (
                f"{style.titled(campaign)}{state}\nKept by {', '.join(kept_by) or 'nobody'}\n"
                f"In {'every other channel' if campaign.is_default else where}\n{GAP}"
            )

    return style.report("Campaigns", lines(), private=True)


def review(found: Review) -> Reply:
    record, made = found.record, "\n".join(_how_made(found))
    if record is None:
        return Reply(style.card("Draft in progress", made, above=found.player))
    embed = sheets.front_embed(record).add_field(name="How it was made", value=made[:1024], inline=False)
    if warnings := "\n".join(_warnings(found)):
        embed.add_field(name="Worth a look", value=paginate(warnings.splitlines(), 1000)[0][:1024], inline=False)
    if found.others_waiting:
        embed.set_footer(text=f"{found.others_waiting} more waiting after this one.")
    buttons = [button("Full sheet", to("review.read", record.id))]
    if found.waiting:
        approve = button("Approve", to("review.approve", Ref(record.id, record.revision)), PRIMARY)
        buttons = [approve, button("Send back", to("review.return", record.id)), *buttons]
    if record.status in ("pending", "returned") and found.origin.kind != "guide" and not record.bound_for:
        buttons.append(button("Fix the numbers", to("fix.open", record.id)))
    text = "⚠️ Not approved: the sheet has changed since you opened it. This is how it stands." if found.outdated else ""
    return Reply(embed, [buttons], in_place=found.outdated, text=text)


def _warnings(found: Review) -> Iterator[str]:
    for breach in found.breaches:
        yield f"⚠️ {say('notices', *breach)}"
    if found.fixes:
        yield "**Changed by hand:**"
        yield from event_lines(found.fixes)
    if found.record and found.record.note:
        yield f"Sent back before, with the note: {plain(found.record.note[:_QUOTED])}"


def _how_made(found: Review) -> Iterator[str]:
    origin = found.origin
    methods = [terms.SETTINGS[method] for method in dict.fromkeys([origin.method, origin.skill_method]) if method]
    yield " · ".join([_KINDS[origin.kind], *methods])
    if found.brought:
        yield "**Brought** from another campaign, where it may have been played and changed."
    randoms = f" and {terms.counted(found.randoms, 'random investigator')}" if found.randoms else ""
    yield f"This player has had **{terms.counted(found.deals, 'deal')}** of dice{randoms}."
    if len(origin.dice_seen) > 1:
        yield "⚠️ **Changed after seeing the dice:** " + " → ".join(map(_glimpse, _abridged(origin.dice_seen)))
    if origin.method == "rolled" and origin.dice:
        yield from rolled_lines(origin.dice)
    elif origin.unaged:
        yield "Before ageing: " + ", ".join(f"{stat} {origin.unaged[stat]}" for stat in STATS if stat in origin.unaged)
    if origin.ageing and origin.age:
        yield from ageing_lines(origin.age, origin.ageing)


def _abridged(dice_seen: Sequence[DiceSeen]) -> list[DiceSeen | None]:
    return list(dice_seen) if len(dice_seen) <= 8 else [*dice_seen[:3], None, *dice_seen[-4:]]


def _glimpse(glimpse: DiceSeen | None) -> str:
    if glimpse is None:
        return "…"
    return ", ".join(
        filter(None, ["rolled" * glimpse.rolled, f"age {glimpse.age}" if glimpse.age else "", f"EDU {glimpse.edu}"])
    )


def decided(text: str) -> Reply:
    return style.remark(f"{text} {mention('keeper review')} shows the next, if any.", in_place=True)
