"""The Keeper's review of how a sheet was made."""

from collections.abc import Iterator, Sequence

from bot.chat.core import style, terms
from bot.chat.core.controls import PRIMARY, Control, button
from bot.chat.core.markup import FIELD_PAGE, MAX_FIELD, paginate, plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say, say_n, sentence_for
from bot.chat.creation.explanations import ageing_lines, rolled_lines
from bot.chat.review.routes import REVIEW_APPROVE, REVIEW_READ, REVIEW_RETURN
from bot.chat.sheets import pages
from bot.chat.sheets.events import event_lines
from bot.chat.shelf.routes import FIX_OPEN
from bot.creation.origin import DiceSeen
from bot.locales import N_, Words, _, listed, term
from bot.rules.catalog import Catalog
from bot.rules.characteristics import STATS
from bot.services.approval import Review
from bot.services.context import Ref
from bot.storage.investigators import Record

_KINDS = Words(
    {"guide": N_("Made with the guide"), "random": N_("**Made at random**"), "import": N_("**Imported** from a file")}
)
_QUOTED = 300


def review(found: Review, catalog: Catalog) -> Reply:
    record, made = found.record, "\n".join(_how_made(found))
    if record is None:
        return Reply(style.card(_("Draft in progress"), made, above=found.player))
    embed = pages.front_embed(record, catalog)
    embed.add_field(name=_("How it was made"), value=made[:MAX_FIELD], inline=False)
    warnings = "\n".join(_warnings(found, record))
    if warnings:
        first_page = paginate(warnings.splitlines(), FIELD_PAGE)[0]
        embed.add_field(name=_("Worth a look"), value=first_page[:MAX_FIELD], inline=False)
    if found.others_waiting:
        more = say_n(
            "{count} more waiting after this one.", "{count} more waiting after this one.", found.others_waiting
        )
        embed.set_footer(text=more)
    reply = Reply(embed, [_buttons(found, record)], in_place=found.outdated)
    if found.outdated:
        reply.text = _("⚠️ Not approved: the sheet has changed since you opened it. This is how it stands.")
    return reply


def decided(verdict: str) -> Reply:
    return style.remark(verdict + " " + say("{/keeper review} shows the next, if any."), in_place=True)


def _buttons(found: Review, record: Record) -> list[Control]:
    buttons = []
    if found.waiting:
        buttons.append(button(_("Approve"), REVIEW_APPROVE(Ref(record.id, record.revision)), PRIMARY))
        buttons.append(button(_("Send back"), REVIEW_RETURN(record.id)))
    buttons.append(button(_("Full sheet"), REVIEW_READ(record.id)))
    if record.status in ("pending", "returned") and found.origin.kind != "guide" and not record.bound_for:
        buttons.append(button(_("Fix the numbers"), FIX_OPEN(record.id)))
    return buttons


def _warnings(found: Review, record: Record) -> Iterator[str]:
    for breach in found.breaches:
        yield f"⚠️ {sentence_for('notices', *breach)}"
    if found.fixes:
        yield _("**Changed by hand:**")
        yield from event_lines(found.fixes, record.sheet)
    if record.note:
        yield say("Sent back before, with the note: {note}", note=plain(record.note[:_QUOTED]))


def _how_made(found: Review) -> Iterator[str]:
    origin = found.origin
    methods = [terms.METHODS[method] for method in dict.fromkeys([origin.method, origin.skill_method]) if method]
    yield style.dotted([_KINDS[origin.kind], *methods])
    if found.brought:
        yield _("**Brought** from another campaign, where it may have been played and changed.")
    yield _attempts(found)
    if len(origin.dice_seen) > 1:
        yield say("⚠️ **Changed after seeing the dice:** {changes}", changes=_dice_seen(origin.dice_seen))
    if origin.method == "rolled" and origin.dice:
        yield from rolled_lines(origin.dice)
    elif origin.unaged:
        stats = listed(f"{term(stat)} {origin.unaged[stat]}" for stat in STATS if stat in origin.unaged)
        yield say("Before ageing: {characteristics}", characteristics=stats)
    if origin.ageing and origin.age:
        yield from ageing_lines(origin.age, origin.ageing)


def _attempts(found: Review) -> str:
    deals = say_n("**{count} deal** of dice", "**{count} deals** of dice", found.deals)
    if not found.randoms:
        return say("This player has had {deals}.", deals=deals)
    randoms = say_n("{count} random investigator", "{count} random investigators", found.randoms)
    return say("This player has had {deals} and {randoms}.", deals=deals, randoms=randoms)


def _dice_seen(history: Sequence[DiceSeen]) -> str:
    stages = [_answers_then(seen) for seen in history]
    if len(stages) > 8:
        stages[3:-4] = ["…"]
    return " → ".join(stages)


def _answers_then(seen: DiceSeen) -> str:
    facts = [_("rolled")] if seen.rolled else []
    if seen.age:
        facts.append(say("age {age}", age=seen.age))
    return listed([*facts, f"{term('EDU')} {seen.edu}"])
