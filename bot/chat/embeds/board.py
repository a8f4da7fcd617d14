"""The live board. It is public, so it shows numbers only when the Keeper has asked for them."""

from collections.abc import Iterator

from discord import Embed

from bot.chat.embeds import style
from bot.chat.kit.markup import paginate, plain
from bot.chat.wording import terms
from bot.rules.investigator import Investigator
from bot.services.board import Snapshot

_HALF_A_MESSAGE = 2850  # a message's embeds hold 6,000 characters between them


def board(snapshot: Snapshot, *, numbers: bool) -> list[Embed]:
    first, *rest = paginate(_lines(snapshot, numbers=numbers), _HALF_A_MESSAGE)
    embeds = [style.card(snapshot.campaign.name or "The party", first), *(style.card(None, page) for page in rest[:1])]
    embeds[-1].set_footer(text="More than fits here: see /party." if rest[1:] else "This board keeps itself current.")
    return embeds


def _lines(snapshot: Snapshot, *, numbers: bool) -> Iterator[str]:
    living = [record for record in snapshot.ready if not record.sheet.is_lost]
    lost = [record for record in snapshot.ready if record.sheet.is_lost]
    for heading, records in (("Ready", living), ("Lost", lost)):
        if records:
            yield style.heading(heading)
        for record in records:
            sheet = record.sheet
            yield f"{_mark(sheet)} {style.named(sheet)} · {plain(record.player)}{_state(sheet)}"
            if numbers:
                yield style.vitals(sheet)
    if snapshot.pending:
        yield style.heading("Waiting for approval")
        yield from map(plain, snapshot.pending)
    if snapshot.drafting:
        yield style.heading("Making an investigator")
    for drafter in snapshot.drafting:
        doing = terms.STEPS[drafter.step].title.lower() if drafter.step else "about to finish"
        yield f"{style.dots(drafter.done, drafter.steps)} {plain(drafter.player)} · {doing}"
    if not (snapshot.ready or snapshot.pending or snapshot.drafting):
        yield "Nobody yet. Start with `/investigator new`."


def _mark(sheet: Investigator) -> str:
    if sheet.is_lost:
        return "⚫"
    return "🔴" if sheet.conditions else "🟡" if sheet.is_hurt else "🟢"


def _state(sheet: Investigator) -> str:
    if sheet.conditions:
        return f" · {style.conditions(sheet).lower()}"
    return " · hurt" if sheet.is_hurt else ""
