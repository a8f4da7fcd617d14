"""A channel changing campaigns: the question, and the outcome."""

from collections.abc import Iterator, Sequence

from bot.chat.campaigns.routes import CAMPAIGN_HAND
from bot.chat.core import style
from bot.chat.core.common_routes import CANCEL
from bot.chat.core.controls import DANGER, PRIMARY, button
from bot.chat.core.markup import channel, plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say, say_n
from bot.locales import _, listed
from bot.services.handover import HandedOver, HandoverQuestion

_NAMED = 8


def outcome(found: HandedOver | HandoverQuestion) -> Reply:
    return _question(found) if isinstance(found, HandoverQuestion) else handed(found)


def _question(question: HandoverQuestion) -> Reply:
    handover, holder = question.handover, style.titled(question.holder)
    text = say(
        "{place}, with its threads, belongs to {campaign}. Its players: {players}.",
        place=channel(handover.place_id),
        campaign=holder,
        players=_names(question.players),
    )
    without_them = CAMPAIGN_HAND(question.question_id, 0)
    cancel = button(_("Cancel"), CANCEL())
    if handover.kind == "unbind":
        warning = say(
            "Unbinding it hides their investigators and drafts there. Nothing is lost: "
            "{/keeper campaign bind} shows them again."
        )
        return style.remark(f"{text}\n{warning}", [button(_("Unbind it"), without_them, DANGER), cancel])
    leave = button(_("Leave them behind"), without_them)
    if not question.may_take_along:
        return style.remark(f"{text}\n{_staying(holder)}", [leave, cancel])
    taker = plain(handover.name)
    offer = say("Take their investigators and drafts along to **{campaign}**?", campaign=taker)
    if handover.kind == "new":
        offer = say("Take their investigators, drafts and house rules along to **{campaign}**?", campaign=taker)
    otherwise = say("If they are left behind: {consequence}", consequence=_staying(holder))
    along = button(_("Take them along"), CAMPAIGN_HAND(question.question_id, 1), PRIMARY)
    return style.remark(f"{text}\n{offer}{style.small_print(otherwise)}", [along, leave, cancel])


def _staying(holder: str) -> str:
    return say(
        "Each investigator stays in {campaign} until fetched with {/investigator bring}. "
        "A draft must first be finished in a channel of that campaign.",
        campaign=holder,
    )


def handed(done: HandedOver) -> Reply:
    return style.remark("\n".join([_new_state(done), *_players(done)]), private=False)


def _new_state(done: HandedOver) -> str:
    place = channel(done.handover.place_id)
    if done.taker is None:
        return say(
            "{place} is no longer bound to {campaign}. {/keeper campaign bind} binds it again.",
            place=place,
            campaign=style.titled(done.holder),
        )
    if done.handover.kind == "new":
        return say(
            "{campaign} begins in {place}, kept by {keeper}. Join with {/investigator new} or {/investigator bring}.",
            campaign=style.titled(done.taker),
            place=place,
            keeper=plain(done.handover.keeper_name),
        )
    return say("{place} now belongs to {campaign}.", place=place, campaign=style.titled(done.taker))


def _players(done: HandedOver) -> Iterator[str]:
    holder = style.titled(done.holder)
    if done.taken_along:
        names = _names(done.taken_along)
        yield say(
            "The investigators and drafts of {players} came along from {campaign}.", players=names, campaign=holder
        )
    if done.left_behind:
        yield say("Left behind: {players}.", players=_names(done.left_behind)) + " " + _staying(holder)
    if done.shelved:
        yield say("Already playing here, so their newcomer is on the shelf: {players}.", players=_names(done.shelved))
    if done.drafts_left:
        names = _names(done.drafts_left)
        yield say(
            "Already drafting here, so their other draft stays in {campaign}: {players}.",
            players=names,
            campaign=holder,
        )


def _names(players: Sequence[str]) -> str:
    names = listed(plain(player) or _("a player") for player in players[:_NAMED])
    more = len(players) - _NAMED
    if more > 0:
        return say_n("{names} and {count} more", "{names} and {count} more", more, names=names)
    return names
