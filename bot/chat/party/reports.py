"""What the Keeper runs for the whole party: secret rolls, the fight order and downtime."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.core import style
from bot.chat.core.controls import PRIMARY, button
from bot.chat.core.markup import GAP, plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say, say_n
from bot.chat.party.routes import DOWNTIME_RUN
from bot.chat.sheets.dice import check_line
from bot.chat.sheets.events import event_lines
from bot.locales import N_, _, term
from bot.rules.play.checks import Check
from bot.rules.play.events import Downtime
from bot.rules.play.initiative import READIED_GUN, Fighter
from bot.services.context import Ref
from bot.services.party import told_apart
from bot.services.recording import Change
from bot.storage.investigators import Record


class _DowntimeWords(NamedTuple):
    title: str
    question: str
    button: str
    meaning: str


_DOWNTIME: dict[Downtime, _DowntimeWords] = {
    "days_ended": _DowntimeWords(
        N_("The day ends"),
        N_("End the day?"),
        N_("End the day"),
        N_(
            "Magic points refill, rest heals 1 (not with a major wound), temporary insanity passes, "
            "and the day's Sanity losses are forgotten."
        ),
    ),
    "development_phases": _DowntimeWords(
        N_("Development phase"),
        N_("Roll development?"),
        N_("Roll development"),
        N_("Each ticked skill is rolled and may rise by 1D10. Luck may recover by 1D10."),
    ),
}


def secret(rolls: Sequence[tuple[Record, Check]]) -> Reply:
    names = told_apart([record for record, _check in rolls])
    best_first = sorted(rolls, key=lambda roll: -roll[1].level)
    lines = [check_line(f"**{plain(names[record.id])}**", check) for record, check in best_first]
    title = say("Secret roll: {skill}", skill=term(rolls[0][1].name))
    return style.report(title, lines, private=True, footer=_("Nothing is recorded or ticked."))


def fight_order(order: Sequence[Fighter], *, private: bool) -> Reply:
    """In public it shows no numbers, which would give the foes away."""
    lines = [f"`{place:2}` {_fighter(fighter, with_dex=private)}" for place, fighter in enumerate(order, 1)]
    return style.report(_("Fight order"), lines, private=private)


def _fighter(fighter: Fighter, *, with_dex: bool) -> str:
    facts = [style.named(fighter.sheet) if fighter.sheet else plain(fighter.name)]
    if with_dex:
        speed = f"{fighter.dex} + {READIED_GUN}" if fighter.gun_ready else fighter.dex
        facts.append(f"{term('DEX')} {speed}")
    if fighter.gun_ready:
        facts.append(_("gun ready"))
    if fighter.sheet:
        facts.append(style.conditions_in_a_sentence(fighter.sheet))
    return style.dotted(facts)


def downtime_offer(kind: Downtime, ref: Ref, party: Sequence[Record]) -> Reply:
    words = _DOWNTIME[kind]
    reach = say_n(
        "This applies to {count} investigator, in public, and closes any open request.",
        "This applies to {count} investigators, in public, and closes any open request.",
        len(party),
    )
    embed = style.card(_(words.question), f"{_(words.meaning)}\n{GAP}\n{reach}")
    return Reply(embed, [[button(_(words.button), DOWNTIME_RUN(ref, kind), PRIMARY)]])


def downtime_done(kind: Downtime, changes: Sequence[Change]) -> Reply:
    names = told_apart([change.record for change in changes])
    lines = []
    for change in changes:
        happened = change.entry.events[1:]  # the first only names the downtime
        lines.append(style.heading(plain(names[change.record.id])))
        lines += event_lines(happened, change.record.sheet) or [_("No change.")]
    report = style.report(_(_DOWNTIME[kind].title), lines, private=False)
    report.rows = [style.undo_row(max(change.entry.change_id or 0 for change in changes))]
    done = style.remark(_("Done. The results are in the channel."), in_place=True)
    done.then = [report]
    return done
