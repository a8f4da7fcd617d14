"""Rolls for the whole party: secret rolls, the fight order and downtime."""

from collections.abc import Iterator, Sequence

from bot.chat.embeds import style
from bot.chat.embeds.events import check_line, event_lines
from bot.chat.kit.controls import PRIMARY, button
from bot.chat.kit.markup import GAP, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.rules.play.checks import Check
from bot.rules.play.events import Downtime
from bot.rules.play.initiative import READIED_GUN, Fighter
from bot.services.context import Ref
from bot.services.party import told_apart
from bot.services.recording import Change
from bot.storage.investigators import Record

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


def secret(rolls: Sequence[tuple[Record, Check]]) -> Reply:
    names = told_apart([record for record, _ in rolls])
    best_first = sorted(rolls, key=lambda roll: -roll[1].level)
    lines = (check_line(f"**{plain(names[record.id])}**", check) for record, check in best_first)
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
    everyone = terms.counted(len(party), "investigator")
    text = f"{meaning}\n{GAP}\nThis applies to {everyone}, in public, and closes any open request."
    return Reply(style.card(f"{label}?", text), [[button(label, to("downtime.run", ref, kind), PRIMARY)]])


def downtime_done(kind: Downtime, changes: Sequence[Change]) -> Reply:
    names = told_apart([change.record for change in changes])
    lines = []
    for change in changes:
        _, *happened = change.entry.events  # the first only names the downtime
        lines.append(style.heading(plain(names[change.record.id])))
        lines += event_lines(happened) if happened else ["No change."]
    report = style.report(_DOWNTIME[kind][0], lines, private=False)
    report.rows = [style.undo_row(max(change.entry.change_id or 0 for change in changes))]
    done = style.remark("Done. The results are in the channel.", in_place=True)
    done.then = [report]
    return done
