"""Rolls for the whole party: the request card, secret rolls, the fight order and downtime."""

from collections.abc import Iterator, Sequence

from bot.chat.embeds import style
from bot.chat.embeds.events import dice_line, event_lines, verdict
from bot.chat.embeds.results import offers
from bot.chat.kit.controls import PLAIN, PRIMARY, button
from bot.chat.kit.markup import GAP, PAGE, paginate, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.rules.play.checks import Check
from bot.rules.play.events import Attempt, Ticked
from bot.rules.play.initiative import READIED_GUN, Fighter
from bot.services.group_rolls import Card
from bot.services.recording import Change
from bot.services.table import Ref
from bot.storage.campaigns import Downtime
from bot.storage.investigators import Record

_NAMED_WAITING = 8
_DOWNTIME: dict[Downtime, tuple[str, str, str]] = {
    "days_ended": (
        "The day ends",
        "End the day",
        "Magic points refill, rest heals 1 (not with a major wound), temporary insanity passes, "
        "and the day's Sanity losses are forgotten.",
    ),
    "development_phases": (
        "Development phase",
        "Roll development",
        "Each ticked skill is rolled and may rise by 1D10. Luck may recover by 1D10.",
    ),
}


def request_card(card: Card, number: int | None = None) -> Reply:
    """With no page named, the one with the newest result."""
    asked = card.request
    pages = paginate((_answer(result) for result in card.results), PAGE - 1800)
    results, pager = style.turn_to(
        pages, len(pages) if number is None else number, lambda other: to("card.turn", card.id, other)
    )
    names = [plain(record.sheet.name) for record in card.waiting]
    waiting = ", ".join(names) if len(names) <= _NAMED_WAITING else f"{len(names)} investigators"
    text = f"\n{GAP}\n".join(filter(None, [plain(asked.reason), results, f"Waiting for {waiting}." if names else ""]))
    declared = [asked.loss] if asked.loss else []
    if asked.terms.difficulty != "regular":
        declared.append(terms.DIFFICULTIES[asked.terms.difficulty])
    if extra := asked.terms.extra_dice:
        declared.append(f"{abs(extra)} {'bonus' if extra > 0 else 'penalty'}")
    buttons = [button("Roll", to("card.roll", card.id), PRIMARY if names else PLAIN)]
    if any(result.chances for result in card.results):
        buttons.append(button("Push or spend Luck", to("card.more", card.id)))
    elif any(offers(result) for result in card.results):
        buttons.append(button("Lost your investigator?", to("card.more", card.id)))
    title = " · ".join([asked.skill, *declared])[:120]
    return Reply(style.card(title, text, above="Everyone, roll"), [buttons, pager], private=False, in_place=True)


def _answer(result: Change) -> str:
    first, *rest = result.entry.events
    if not isinstance(first, Attempt):
        return style.named(result.record.sheet)
    tick = " ✓" if any(isinstance(event, Ticked) for event in rest) else ""
    consequences = event_lines(event for event in rest if not isinstance(event, Ticked))
    return "\n".join([_rolled(result.record, first.check) + tick, *consequences, GAP])


def _rolled(record: Record, check: Check) -> str:
    return f"{'🟢' if check.passed else '🔴'} {style.named(record.sheet)}\n{verdict(check)} · {dice_line(check)}"


def secret(rolls: Sequence[tuple[Record, Check]]) -> Reply:
    lines = (_rolled(record, check) for record, check in sorted(rolls, key=lambda roll: -roll[1].level))
    return style.report(
        f"Secret roll: {rolls[0][1].name}", lines, private=True, footer="Nothing is recorded or ticked."
    )


def fight_order(order: Sequence[Fighter], *, private: bool) -> Reply:
    """In public it shows no numbers, which would give the foes away."""

    def lines() -> Iterator[str]:
        for place, fighter in enumerate(order, 1):
            facts = [style.named(fighter.sheet) if fighter.sheet else plain(fighter.name)]
            if private:
                facts.append(f"DEX {fighter.dex}" + (f" + {READIED_GUN}" if fighter.gun_ready else ""))
            if fighter.gun_ready:
                facts.append("gun ready")
            if fighter.sheet and fighter.sheet.conditions:
                facts.append(style.conditions(fighter.sheet).lower())
            yield f"`{place:2}` {' · '.join(facts)}"

    return style.report("Fight order", lines(), private=private)


def downtime_offer(kind: Downtime, ref: Ref, party: Sequence[Record]) -> Reply:
    _, label, meaning = _DOWNTIME[kind]
    text = f"{meaning}\n{GAP}\nThis applies to {terms.counted(len(party), 'investigator')}, in public."
    return Reply(style.card(f"{label}?", text), [[button(label, to("downtime.run", ref, kind), PRIMARY)]])


def downtime_done(kind: Downtime, changes: Sequence[Change]) -> Reply:
    def lines() -> Iterator[str]:
        for change in changes:
            yield style.heading(plain(change.record.sheet.name))
            yield from event_lines(change.entry.events) if change.entry.events else ["No change."]

    done = style.remark("Done. The results are in the channel.", in_place=True)
    done.then = [style.report(_DOWNTIME[kind][0], lines(), private=False)]
    return done
