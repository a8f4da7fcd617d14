"""The live board. It is public, so it shows numbers only when the Keeper has asked for them."""

from collections.abc import Iterator

from discord import Embed

from bot.chat.embeds import style
from bot.chat.kit.markup import mention, paginate, plain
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
    if snapshot.ready:
        yield "**Ready**"
    for record in snapshot.ready:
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
        yield f"Nobody yet. Start with {mention('investigator new')}."


def _mark(sheet: Investigator) -> str:
    if sheet.is_lost:
        return "⚫"
    return "🔴" if sheet.conditions else "🟡" if sheet.hit_points < sheet.max_hit_points else "🟢"


def _state(sheet: Investigator) -> str:
    if sheet.conditions:
        return f" · {style.conditions(sheet).lower()}"
    return " · hurt" if sheet.hit_points < sheet.max_hit_points else ""
