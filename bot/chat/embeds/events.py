"""Each thing that can happen to an investigator, as a line or two."""

from collections.abc import Iterable, Iterator
from typing import assert_never

from bot.chat.embeds import style
from bot.chat.kit.markup import plain
from bot.chat.wording import terms
from bot.rules.dice import Throw
from bot.rules.money import dollars
from bot.rules.play import events
from bot.rules.play.checks import LEVEL_NEEDED, Check, Level, highest_roll
from bot.rules.play.corrections import AMOUNTS

# By the 1D10: played out, then summarised.
_BOUTS = (
    ("amnesia", "amnesia"),
    ("a blind, deaf or numb spell", "robbed"),
    ("violence", "battered"),
    ("paranoia", "violence"),
    ("mistakes someone for their significant person", "acts out their ideology"),
    ("faints", "seeks their significant person"),
    ("flees", "wakes in an institution"),
    ("hysterics", "flees"),
    ("a new phobia", "a new phobia"),
    ("a new mania", "a new mania"),
)
_CARE: dict[events.Care, str] = {
    "first aid": "First Aid.",
    "medicine": "Medicine.",
    "rest": "A day's rest.",
    "week": "A week's rest.",
}
_MILESTONES: dict[events.Milestone, str] = {
    "guide": "Made with the guide.",
    "random": "Made at random.",
    "import": "Imported from a file.",
    "approved": "Approved.",
    "returned": "Sent back.",
    "brought": "Brought from another campaign.",
    "retired": "Retired.",
    "recalled": "Back from retirement.",
    "played": "Became the active investigator.",
    "shelved": "Went to the shelf.",
    "sent": "Sent for approval.",
}
_DOWNTIME: dict[events.Downtime, str] = {
    "days_ended": "The day ends.",
    "development_phases": "Development phase.",
}


def verdict(check: Check) -> str:
    """`37 vs 60: Regular success`"""
    if check.passed or check.level <= Level.FAILURE:
        return f"{check.roll} vs {check.value}: {terms.LEVELS[check.level]}"
    return f"{check.roll} vs {check.value}: {terms.LEVELS[Level.FAILURE]}"


def dice_line(check: Check) -> str:
    """Every die, and whatever was declared or spent."""
    facts = [f"🎲 {' / '.join(f'{ten:02}' for ten in check.tens)} + {check.units}"]
    if check.terms.extra_dice:
        facts.append(extra_dice(check.terms.extra_dice))
    if check.terms.difficulty != "regular":
        needed = highest_roll(check.value, LEVEL_NEEDED[check.terms.difficulty])
        facts.append(f"{terms.DIFFICULTIES[check.terms.difficulty]} needs {needed}")
    if check.pushed:
        facts.append("pushed")
    if check.luck_spent:
        facts.append(f"{check.luck_spent} Luck spent")
    return " · ".join(facts)


def extra_dice(extra: int) -> str:
    kind = "bonus" if extra > 0 else "penalty"
    return terms.counted(abs(extra), f"{kind} die", f"{kind} dice") if extra else ""


def thrown(throw: Throw) -> str:
    dice = f" 🎲 {', '.join(map(str, throw.dice))}" if throw.dice else ""
    return f"{throw.expression}{dice}"


def brief(check: Check, label: str = "") -> str:
    return f"{plain(label or check.name or 'Roll')} {verdict(check)} · {dice_line(check)}"


def check_line(who: str, check: Check) -> str:
    return f"{'🟢' if check.passed else '🔴'} {who}\n{verdict(check)} · {dice_line(check)}"


def winner(contest: events.Opposed, first: str, second: str) -> str:
    if contest.winner == "nobody":
        return "Both fail, so nobody wins."
    tie = ""
    if contest.roll_off:
        tie = f" on a roll-off, 🎲 {contest.roll_off[0]} to {contest.roll_off[1]}"
    elif contest.check.level == contest.rival.level:
        tie = (
            " on higher skill"
            if contest.tie == "skill"
            else " the tie, which goes to a dodger, or else to the attacker"
        )
    return f"**{plain(first if contest.winner == 'first' else second)} wins**{tie}."


def event_lines(happened: Iterable[events.Event]) -> Iterator[str]:
    undone = False
    for event in happened:
        line = _line(event)
        yield "\n".join(f"~~{part}~~" for part in line.splitlines()) if undone else line
        undone = undone or isinstance(event, events.Undone)


def _line(event: events.Event) -> str:
    match event:
        case events.Checked(check):
            return brief(check)
        case events.Attacked():
            return brief(event.check, event.weapon) + (" · malfunction" if event.jammed else "")
        case events.Opposed():
            return (
                f"{brief(event.check)}\nAgainst {verdict(event.rival)}. {winner(event, 'This side', 'The other side')}"
            )
        case events.DamageDealt():
            return _damage(event)
        case events.Thrown(throw):
            return thrown(throw) + ("" if throw.dice == (throw.total,) else f" = {throw.total}")
        case events.Absorbed(armour):
            return f"Armour stops {armour}."
        case events.Struck(damage, maximum) if damage > maximum:
            return f"{damage} in one hit is more than the maximum of {maximum}, which kills."
        case events.Struck(damage, maximum):
            return f"{damage} in one hit is at least half of {maximum}. More than {maximum} would kill."
        case events.Tallied(lost, limit):
            return style.sanity_today(lost, limit) + (", a fifth of the morning's." if lost >= limit else ".")
        case events.Overdrawn(points):
            return f"The other {points} come off hit points."
        case events.Changed(what, before, after):
            return _changed(what, before, after)
        case events.Renamed(what, text, before) if before:
            return f"{terms.FIELDS[what]}: {plain(before)} → {f'**{plain(text)}**' if text else 'none'}"
        case events.Renamed(what, text):
            return f"{terms.FIELDS[what]}: {plain(text)}" if text else f"{terms.FIELDS[what]} changed."
        case events.Rewritten(part, added):
            return f"Backstory {'written' if added else 'rewritten'}: {terms.PARTS[part].lower()}."
        case events.Afflicted(condition, hours):
            return f"⚠️ **{terms.CONDITIONS[condition]}**" + (f" for 🎲 {terms.counted(hours, 'hour')}" if hours else "")
        case events.Recovered(condition):
            return f"Cleared: {terms.CONDITIONS[condition].lower()}."
        case events.Tended(care):
            return _CARE[care]
        case events.Stabilised():
            return "Stable for now, with a CON roll each hour until they get Medicine."
        case events.Relapsed():
            return "⚠️ **No longer stable.** The CON roll comes each round again, until First Aid is pushed."
        case events.Bout(row, length):
            played, summarised = _BOUTS[row - 1]
            return (
                f"**Bout of madness** 🎲 {row}, {length}\nPlayed out: {played}, {terms.counted(length, 'round')}.\n"
                f"Summarised: {summarised}, {terms.counted(length, 'hour')}."
            )
        case events.Ticked(skill):
            return f"✓ {plain(skill)} may improve."
        case events.Unticked(skill):
            return f"{plain(skill)} loses its tick."
        case events.Practised(what, d100, before, after):
            outcome = f"up {after - before} to **{after}**" if after > before else "no gain"
            return f"{terms.FIELDS.get(what) or plain(what)}: 🎲 {d100} vs {before}, {outcome}"
        case events.Packed(item, carried):
            return f"{'Now carries' if carried else 'Dropped'}: {plain(item)}"
        case events.Armed(name, weapon, replaces):
            facts = f"{plain(weapon.skill)} · {style.weapon_facts(weapon)}"
            return f"{'Changed' if replaces else 'Now carries'}: {plain(name)}\n{facts}"
        case events.Rested(downtime):
            return _DOWNTIME[downtime]
        case events.Reached(milestone):
            return _MILESTONES[milestone]
        case events.Undone():
            return "Taken back:"
        case events.Redone():
            return "Made again:"
        case _:
            assert_never(event)


def _damage(dealt: events.DamageDealt) -> str:
    """A sum that can be checked by eye."""
    parts = [f"maximum {dealt.maximum}"] if dealt.maximum is not None else []
    parts += [("impaling " if dealt.maximum is not None else "") + thrown(throw).lstrip("+") for throw in dealt.throws]
    working, bonus = " + ".join(parts), dealt.bonus
    if bonus:
        added = bonus.total // 2 if dealt.halved else bonus.total
        source = f"{'half of ' if dealt.halved else ''}damage bonus {thrown(bonus)}".replace(" -", " −")
        working += f" {'−' if added < 0 else '+'} {abs(added)} ({source})"
        if dealt.throws[0].total + added < 0:
            working += ", and never under 0"
    return f"Damage **{dealt.total}** · {working}"


def _changed(what: str, before: int, after: int) -> str:
    label, show = terms.FIELDS.get(what) or plain(what), dollars if what in AMOUNTS else str
    if before == after:
        return f"{label}: still **{show(after)}**"
    return f"{label}: {show(before)} → **{show(after)}** ({'+' if after > before else '−'}{show(abs(after - before))})"
