"""Each thing that can happen to an investigator, as a line or two."""

from collections.abc import Iterable
from typing import assert_never

from bot.chat.core import style, terms
from bot.chat.core.markup import plain
from bot.chat.core.sentences import say, say_n
from bot.chat.sheets.dice import brief, damage_line, thrown, verdict, winner
from bot.formats import labels
from bot.formats.sheet_view import WeaponFacts
from bot.locales import N_, Words, _, term
from bot.rules.investigator import Investigator
from bot.rules.money import format_money
from bot.rules.play import events
from bot.rules.play.setters import AMOUNTS

# By the 1D10: played out, then summarised.
_BOUTS = (
    (N_("amnesia"), N_("amnesia")),
    (N_("a blind, deaf or numb spell"), N_("robbed")),
    (N_("violence"), N_("battered")),
    (N_("paranoia"), N_("violence")),
    (N_("mistakes someone for their significant person"), N_("acts out their ideology")),
    (N_("faints"), N_("seeks their significant person")),
    (N_("flees"), N_("wakes in an institution")),
    (N_("hysterics"), N_("flees")),
    (N_("a new phobia"), N_("a new phobia")),
    (N_("a new mania"), N_("a new mania")),
)
_CARE = Words[events.Care](
    {
        "first aid": N_("First Aid."),
        "medicine": N_("Medicine."),
        "rest": N_("A day's rest."),
        "week": N_("A week's rest."),
    }
)
_MILESTONES = Words[events.Milestone](
    {
        "guide": N_("Made with the guide."),
        "random": N_("Made at random."),
        "import": N_("Imported from a file."),
        "approved": N_("Approved."),
        "returned": N_("Sent back."),
        "brought": N_("Brought from another campaign."),
        "retired": N_("Retired."),
        "recalled": N_("Back from retirement."),
        "played": N_("Became the active investigator."),
        "shelved": N_("Went to the shelf."),
        "sent": N_("Sent for approval."),
    }
)
_DOWNTIME = Words[events.Downtime](
    {
        "days_ended": N_("The day ends."),
        "development_phases": N_("Development phase."),
    }
)


def event_lines(happened: Iterable[events.Event], sheet: Investigator) -> list[str]:
    """Whatever follows an `Undone` is struck through."""
    lines = []
    is_undone = False
    for event in happened:
        text = _line(event, sheet.money.currency)
        if is_undone:
            text = "\n".join(f"~~{line}~~" for line in text.splitlines())
        lines.append(text)
        is_undone = is_undone or isinstance(event, events.Undone)
    return lines


def weapon_line(weapon: WeaponFacts) -> str:
    facts = [plain(weapon.damage)]
    if weapon.impales:
        facts.append(_("impales"))
    if weapon.yards:
        facts.append(say("{yards} yards", yards=weapon.yards))
    if weapon.attacks != "1":
        facts.append(say("attacks {attacks}", attacks=plain(weapon.attacks)))
    if weapon.ammo not in ("", "0"):
        facts.append(say("holds {ammo}", ammo=weapon.ammo))
    if weapon.malfunction:
        facts.append(say("jams on {roll}", roll=weapon.malfunction))
    return style.dotted(facts)


def _line(event: events.Event, currency: str) -> str:
    match event:
        case events.Checked(check):
            return brief(check)
        case events.Attacked():
            return style.dotted([brief(event.check, event.weapon), _("malfunction") if event.jammed else ""])
        case events.Opposed():
            return _opposed(event)
        case events.DamageDealt():
            return damage_line(event)
        case events.Thrown(throw):
            return thrown(throw) if throw.dice == (throw.total,) else f"{thrown(throw)} = {throw.total}"
        case events.Absorbed(armour):
            return say("Armour stops {damage}.", damage=armour)
        case events.Struck():
            return _struck(event)
        case events.Tallied(lost, limit) if lost >= limit:
            return say("Sanity lost: {lost} of {limit} today, a fifth of the morning's.", lost=lost, limit=limit)
        case events.Tallied(lost, limit):
            return say("Sanity lost: {lost} of {limit} today.", lost=lost, limit=limit)
        case events.Overdrawn(points):
            return say_n("The other {count} comes off hit points.", "The other {count} come off hit points.", points)
        case events.Changed():
            return _changed(event, currency)
        case events.Renamed():
            return _renamed(event)
        case events.Rewritten(part, True):
            return say("Backstory written: {part}.", part=labels.PARTS_IN_A_SENTENCE[part])
        case events.Rewritten(part):
            return say("Backstory rewritten: {part}.", part=labels.PARTS_IN_A_SENTENCE[part])
        case events.Afflicted():
            return _afflicted(event)
        case events.Recovered(condition):
            return say("Cleared: {condition}.", condition=labels.CONDITIONS_IN_A_SENTENCE[condition])
        case events.Tended(care):
            return _CARE[care]
        case events.Stabilised():
            return _("Stable for now, with a CON roll each hour until they get Medicine.")
        case events.Relapsed():
            return _("⚠️ **No longer stable.** The CON roll comes each round again, until First Aid is pushed.")
        case events.Bout():
            return _bout(event)
        case events.Ticked(skill):
            return say("✓ {skill} may improve.", skill=plain(term(skill)))
        case events.Unticked(skill):
            return say("{skill} loses its tick.", skill=plain(term(skill)))
        case events.Practised():
            return _practised(event)
        case events.Packed(item, True):
            return say("Now carries: {item}", item=plain(item))
        case events.Packed(item):
            return say("Dropped: {item}", item=plain(term(item)))
        case events.Armed():
            return _armed(event)
        case events.Rested(downtime):
            return _DOWNTIME[downtime]
        case events.Reached(milestone):
            return _MILESTONES[milestone]
        case events.Undone():
            return _("Taken back:")
        case events.Redone():
            return _("Made again:")
        case _:
            assert_never(event)


def _opposed(contest: events.Opposed) -> str:
    against = say("Against {verdict}.", verdict=verdict(contest.rival))
    outcome = winner(contest, _("This side"), _("The other side"))
    return f"{brief(contest.check)}\n{against} {outcome}"


def _struck(hit: events.Struck) -> str:
    facts = {"damage": hit.damage, "maximum": hit.maximum}
    if hit.damage > hit.maximum:
        return say("{damage} in one hit is more than the maximum of {maximum}, which kills.", **facts)
    return say("{damage} in one hit is at least half of {maximum}. More than {maximum} would kill.", **facts)


def _changed(change: events.Changed, currency: str) -> str:
    def show(amount: int) -> str:
        return format_money(amount, currency) if change.what in AMOUNTS else str(amount)

    what = plain(terms.field_name(change.what))
    difference = change.after - change.before
    if not difference:
        return say("{what}: still **{value}**", what=what, value=show(change.after))
    sign = "+" if difference > 0 else "−"
    return f"{what}: {show(change.before)} → **{show(change.after)}** ({sign}{show(abs(difference))})"


def _renamed(change: events.Renamed) -> str:
    what, before, after = terms.FIELDS[change.what], change.before, change.text
    if change.what == "occupation":
        before, after = term(before), term(after)
    if before and after:
        return f"{what}: {plain(before)} → **{plain(after)}**"
    if before:
        return say("{what}: {before} → none", what=what, before=plain(before))
    if after:
        return f"{what}: {plain(after)}"
    return say("{what} changed.", what=what)


def _afflicted(event: events.Afflicted) -> str:
    condition = f"⚠️ **{labels.CONDITIONS[event.condition]}**"
    if not event.hours:
        return condition
    return say_n(
        "{condition} for 🎲 {count} hour", "{condition} for 🎲 {count} hours", event.hours, condition=condition
    )


def _bout(bout: events.Bout) -> str:
    played, summarised = _BOUTS[bout.row - 1]
    lines = [
        say("**Bout of madness** 🎲 {row}, {length}", row=bout.row, length=bout.length),
        say_n("Played out: {bout}, {count} round.", "Played out: {bout}, {count} rounds.", bout.length, bout=_(played)),
        say_n(
            "Summarised: {bout}, {count} hour.", "Summarised: {bout}, {count} hours.", bout.length, bout=_(summarised)
        ),
    ]
    return "\n".join(lines)


def _practised(event: events.Practised) -> str:
    facts = {"what": plain(terms.field_name(event.what)), "roll": event.d100, "before": event.before}
    gain = event.after - event.before
    if gain > 0:
        return say("{what}: 🎲 {roll} vs {before}, up {gain} to **{after}**", gain=gain, after=event.after, **facts)
    return say("{what}: 🎲 {roll} vs {before}, no gain", **facts)


def _armed(event: events.Armed) -> str:
    name = plain(term(event.name))
    news = say("Changed: {item}", item=name) if event.replaces else say("Now carries: {item}", item=name)
    return f"{news}\n{plain(term(event.weapon.skill))} · {weapon_line(WeaponFacts.of(event.weapon))}"
