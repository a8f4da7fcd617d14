"""A server's campaigns, and a campaign's house rules."""

from collections.abc import Iterator, Sequence

from bot.chat.core import style, terms
from bot.chat.core.markup import GAP, channel, plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say, say_n
from bot.chat.sheets.arrivals import side_effects
from bot.creation.house_rules import MAX_STARTING_SKILL, HouseRules
from bot.locales import _, listed
from bot.services.campaign_admin import Summary
from bot.services.house_rules import RulesSet

_LISTED = 30


def campaign_list(summaries: Sequence[Summary]) -> Reply:
    return style.report(_("Campaigns"), map(_campaign, summaries), private=True)


def _campaign(summary: Summary) -> str:
    campaign = summary.campaign
    title = [style.titled(campaign)]
    if campaign.ended:
        title.append(_("ended"))
    elif summary.here:
        title.append(_("you are here"))
    return "\n".join([style.dotted(title), _kept_by(summary), _played_in(summary), GAP])


def _kept_by(summary: Summary) -> str:
    keepers = [plain(one.name) for one in summary.keepers[:_LISTED]]
    if summary.campaign.is_default:
        keepers.insert(0, _("the Keeper role"))
    return say("Kept by {keepers}", keepers=listed(keepers)) if keepers else _("Kept by nobody")


def _played_in(summary: Summary) -> str:
    if summary.campaign.is_default:
        return _("In every other channel")
    if not summary.places:
        return _("In no channel")
    return say("In {channels}", channels=" ".join(map(channel, summary.places[:_LISTED])))


def rules_report(outcome: RulesSet) -> Reply:
    """A change is said to the whole table."""
    lines = [*_rule_lines(outcome), *_consequences(outcome)]
    reply = style.report(_("House rules"), lines, private=outcome.change_id is None, above=outcome.campaign.name)
    if outcome.change_id:
        reply.rows = [[style.undo_button(outcome.change_id, redo=outcome.undone)]]
        reply.in_place = True
    return reply


def _rule_lines(outcome: RulesSet) -> Iterator[str]:
    if outcome.undone:
        yield _("Taken back:")
    before = _rule_texts(outcome.before)
    for rule, text in _rule_texts(outcome.campaign.rules).items():
        if text != before[rule]:
            text = say("{now} (was {before})", now=text, before=before[rule].replace("**", ""))
        yield f"{rule}: {text}"


def _consequences(outcome: RulesSet) -> Iterator[str]:
    if outcome.undone and outcome.campaign.rules.approval:
        yield GAP + "\n" + _("This puts back only the rules. A sheet that was let in, or withdrawn, stays so.")
    if outcome.affected:
        yield GAP + "\n" + say("This affects the drafts of {players}.", players=_names(outcome.affected))
    if outcome.withdrawn:
        yield say("No longer waiting for approval, and to be sent again: {players}.", players=_names(outcome.withdrawn))
    for arrived in outcome.let_in:
        sentences = [side_effects(arrived)]
        if not arrived.stays:
            sentences.insert(0, say("{name} joins the party.", name=style.named(arrived.record.sheet)))
        yield GAP + "\n" + " ".join(sentences)


def _rule_texts(rules: HouseRules) -> dict[str, str]:
    point_buy = say_n(
        "**{count}** point, each {low}–{high}",
        "**{count}** points, each {low}–{high}",
        rules.point_total,
        low=rules.point_min,
        high=rules.point_max,
    )
    cap = rules.skill_cap if rules.skill_cap < MAX_STARTING_SKILL else _("none")
    return {
        _("Era"): _setting(rules.era),
        _("Method"): _setting(rules.method),
        _("Skills"): _setting(rules.skill_method),
        _("Point buy"): point_buy,
        _("Starting skill cap"): f"**{cap}**",
        _("Spending Luck"): _switch(is_on=rules.luck_spending),
        _("Approval"): _switch(is_on=rules.approval),
    }


def _setting(setting: str | None) -> str:
    return f"**{terms.setting_name(setting)}**" if setting else _("each player's choice")


def _switch(*, is_on: bool) -> str:
    return _("**on**") if is_on else _("**off**")


def _names(players: Sequence[str]) -> str:
    return listed(map(plain, players[:_LISTED]))
