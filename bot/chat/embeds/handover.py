"""A channel changing campaigns: the question, and the outcome."""

from collections.abc import Sequence

from bot.chat.embeds import style
from bot.chat.kit.controls import DANGER, PRIMARY, button
from bot.chat.kit.markup import mention, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.services.handover import HandedOver, HandoverQuestion

_NAMED = 8


def outcome(found: HandedOver | HandoverQuestion) -> Reply:
    return _question(found) if isinstance(found, HandoverQuestion) else handed(found)


def _question(hiding: HandoverQuestion) -> Reply:
    handover, holder = hiding.handover, style.titled(hiding.holder)
    text = f"<#{handover.place_id}>, with its threads, belongs to {holder}. Its players: {_listed(hiding.players)}.\n"
    cancel = button("Cancel", "cancel")
    if handover.kind == "unbind":
        text += (
            "Unbinding it hides their investigators and drafts there. Nothing is lost: "
            f"{mention('keeper campaign bind')} shows them again."
        )
        return style.remark(text, [button("Unbind it", to("campaign.hand", hiding.question_id, 0), DANGER), cancel])
    leave = button("Leave them behind", to("campaign.hand", hiding.question_id, 0))
    if not hiding.may_take_along:
        return style.remark(f"{text}{_staying(holder)}", [leave, cancel])
    with_rules = ", drafts and house rules" if handover.kind == "new" else " and drafts"
    text += f"Take their investigators{with_rules} along to **{plain(handover.name)}**?\n"
    text += f"-# If they are left behind: {_staying(holder)}"
    along = button("Take them along", to("campaign.hand", hiding.question_id, 1), PRIMARY)
    return style.remark(text, [along, leave, cancel])


def _staying(holder: str) -> str:
    return (
        f"Each investigator stays in {holder} until fetched with {mention('investigator bring')}. "
        "A draft must first be finished in a channel of that campaign."
    )


def handed(done: HandedOver) -> Reply:
    handover, holder, place = done.handover, style.titled(done.holder), f"<#{done.handover.place_id}>"
    bring = mention("investigator bring")
    if done.taker is None:
        lines = [f"{place} is no longer bound to {holder}. {mention('keeper campaign bind')} binds it again."]
    elif handover.kind == "new":
        lines = [
            f"{style.titled(done.taker)} begins in {place}, kept by {plain(handover.keeper_name)}. "
            f"Join with {mention('investigator new')} or {bring}."
        ]
    else:
        lines = [f"{place} now belongs to {style.titled(done.taker)}."]
    if done.taken_along:
        lines.append(f"The investigators and drafts of {_listed(done.taken_along)} came along from {holder}.")
    if done.left_behind:
        lines.append(f"Left behind: {_listed(done.left_behind)}. {_staying(holder)}")
    if done.shelved:
        lines.append(f"Already playing here, so their newcomer is on the shelf: {_listed(done.shelved)}.")
    if done.drafts_left:
        lines.append(f"Already drafting here, so their other draft stays in {holder}: {_listed(done.drafts_left)}.")
    return style.remark("\n".join(lines), private=False)


def _listed(players: Sequence[str]) -> str:
    names = ", ".join(plain(player or "a player") for player in players[:_NAMED])
    return f"{names} and {len(players) - _NAMED} more" if len(players) > _NAMED else names
