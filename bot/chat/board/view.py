"""The live board. It is public, so it shows numbers only when the Keeper has asked for them."""

from collections.abc import Iterator

from discord import Embed

from bot.chat.core import style, terms
from bot.chat.core.markup import paginate, plain
from bot.locales import _
from bot.rules.investigator import Investigator
from bot.services.board import Snapshot

_HALF_A_MESSAGE = 2850  # a message's embeds hold 6,000 characters between them


def board(snapshot: Snapshot, *, numbers: bool) -> list[Embed]:
    first, *rest = paginate(_lines(snapshot, numbers=numbers), _HALF_A_MESSAGE)
    embeds = [style.card(snapshot.campaign.name or _("The party"), first)]
    if rest:
        embeds.append(style.card(None, rest[0]))
    footer = _("More than fits here: see /party.") if rest[1:] else _("This board keeps itself current.")
    embeds[-1].set_footer(text=footer)
    return embeds


def _lines(snapshot: Snapshot, *, numbers: bool) -> Iterator[str]:
    living = [record for record in snapshot.ready if not record.sheet.is_lost]
    lost = [record for record in snapshot.ready if record.sheet.is_lost]
    for title, records in ((_("Ready"), living), (_("Lost"), lost)):
        if records:
            yield style.heading(title)
        for record in records:
            sheet = record.sheet
            yield style.dotted([f"{_mark(sheet)} {style.named(sheet)}", plain(record.player), _state(sheet)])
            if numbers:
                yield style.vitals(sheet)
    if snapshot.pending:
        yield style.heading(_("Waiting for approval"))
        yield from map(plain, snapshot.pending)
    if snapshot.drafting:
        yield style.heading(_("Making an investigator"))
    for drafter in snapshot.drafting:
        doing = _(terms.STEPS[drafter.step].in_a_sentence) if drafter.step else _("about to finish")
        yield f"{style.dots(drafter.done, drafter.steps)} {plain(drafter.player)} · {doing}"
    if not (snapshot.ready or snapshot.pending or snapshot.drafting):
        yield _("Nobody yet. Start with `/investigator new`.")


def _mark(sheet: Investigator) -> str:
    if sheet.is_lost:
        return "⚫"
    if sheet.conditions:
        return "🔴"
    return "🟡" if sheet.is_hurt else "🟢"


def _state(sheet: Investigator) -> str:
    if sheet.conditions:
        return style.conditions_in_a_sentence(sheet)
    return _("hurt") if sheet.is_hurt else ""
