"""House rules, campaigns, and the Keeper's review of how a sheet was made."""

from collections.abc import Iterator, Sequence

from bot.chat.embeds import sheet as sheets
from bot.chat.embeds import style
from bot.chat.embeds.guide_news import ageing_lines, rolled_lines
from bot.chat.kit.controls import PRIMARY, button
from bot.chat.kit.markup import GAP, mention, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.creation.house_rules import MAX_STARTING_SKILL
from bot.creation.origin import Glimpse
from bot.rules.characteristics import STATS
from bot.services.approval import Review
from bot.services.keeping import Summary
from bot.storage.campaigns import Campaign

_KINDS = {"guide": "Made with the guide", "random": "**Made at random**", "import": "**Imported** from a file"}
_LISTED = 30


def house_rules(campaign: Campaign, affected: Sequence[str] | None = None) -> Reply:
    """`affected` is given when the rules have just changed, which the whole table should hear."""
    rules = campaign.rules

    def choice(setting: str | None) -> str:
        return f"**{terms.SETTINGS[setting]}**" if setting else "each player's choice"

    lines = [
        f"Era: {choice(rules.era)}",
        f"Method: {choice(rules.method)}",
        f"Skills: {choice(rules.skill_method)}",
        f"Point buy: **{rules.point_total}** points, each {rules.point_min}–{rules.point_max}",
        f"Starting skill cap: **{rules.skill_cap if rules.skill_cap < MAX_STARTING_SKILL else 'none'}**",
        f"Spending Luck: **{'on' if rules.luck_spending else 'off'}**",
        f"Approval: **{'on' if rules.approval else 'off'}**",
    ]
    if affected:
        lines.append(f"{GAP}\nThis affects the drafts of {', '.join(map(plain, affected[:_LISTED]))}.")
    embed = style.card("House rules", "\n".join(lines), above=campaign.name)
    return Reply(embed, private=affected is None)


def titled(campaign: Campaign) -> str:
    return f"**{plain(campaign.name or terms.DEFAULT_CAMPAIGN)}**"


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
                f"{titled(campaign)}{state}\nKept by {', '.join(kept_by) or 'nobody'}\n"
                f"In {'every other channel' if campaign.is_default else where}\n{GAP}"
            )

    return style.report("Campaigns", lines(), private=True)


def review(found: Review) -> Reply:
    record, made = found.record, "\n".join(_how_made(found))
    if record is None:
        return Reply(style.card("Draft in progress", made, above=found.player))
    embed = sheets.front_embed(record).add_field(name="How it was made", value=made[:1024], inline=False)
    if found.others_waiting:
        embed.set_footer(text=f"{found.others_waiting} more waiting after this one.")
    buttons = [button("Full sheet", to("review.read", record.id))]
    if record.status == "pending":
        approve = button("Approve", to("review.approve", record.id), PRIMARY)
        buttons = [approve, button("Send back", to("review.return", record.id)), *buttons]
    return Reply(embed, [buttons])


def _how_made(found: Review) -> Iterator[str]:
    origin = found.origin
    methods = [terms.SETTINGS[method] for method in dict.fromkeys([origin.method, origin.skill_method]) if method]
    yield " · ".join([_KINDS[origin.kind], *methods])
    randoms = f" and {terms.counted(found.randoms, 'random investigator')}" if found.randoms else ""
    yield f"This player has had **{terms.counted(found.deals, 'deal')}** of dice{randoms}."
    if len(origin.glimpses) > 1:
        yield "⚠️ **Changed after seeing the dice:** " + " → ".join(map(_glimpse, _abridged(origin.glimpses)))
    if origin.method == "rolled" and origin.dice:
        yield from rolled_lines(origin.dice)
    elif origin.unaged:
        yield "Before ageing: " + ", ".join(f"{stat} {origin.unaged[stat]}" for stat in STATS if stat in origin.unaged)
    if origin.ageing and origin.age:
        yield from ageing_lines(origin.age, origin.ageing)


def _abridged(glimpses: Sequence[Glimpse]) -> list[Glimpse | None]:
    return list(glimpses) if len(glimpses) <= 8 else [*glimpses[:3], None, *glimpses[-4:]]


def _glimpse(glimpse: Glimpse | None) -> str:
    if glimpse is None:
        return "…"
    return ", ".join(
        filter(None, ["rolled" * glimpse.rolled, f"age {glimpse.age}" if glimpse.age else "", f"EDU {glimpse.edu}"])
    )


def decided(text: str) -> Reply:
    return style.remark(f"{text} {mention('keeper review')} shows the next, if any.", in_place=True)
