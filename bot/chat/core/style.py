"""The look that all replies share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from discord import Embed

from bot.chat.core import terms
from bot.chat.core.common_routes import CHANGE_REDO, CHANGE_UNDO, PAGE_NUMBER
from bot.chat.core.controls import Control, ControlId, Row, button
from bot.chat.core.markup import GAP, block, paginate, plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say
from bot.formats import labels
from bot.formats.exporting import ExportedFile
from bot.locales import _, listed, term
from bot.rules.characteristics import Characteristics, Stat, half_and_fifth
from bot.rules.combatant import Combatant, Condition
from bot.rules.investigator import Investigator
from bot.rules.refusal import RefusalError
from bot.services.undoing import EVERYONE
from bot.storage.campaigns import Campaign
from bot.storage.investigators import Record

T = TypeVar("T")

BRASS, GREEN, GOLD, SLATE, RED, AMBER = 0xA68A5B, 0x4C9A6A, 0xE3B341, 0x7C8591, 0xB5443C, 0xD9863D

_BUTTONS_A_ROW = 5
_FIGURE_GAP = "\u00a0"  # Discord trims ordinary spaces from the ends of inline code
_COLUMNS: tuple[tuple[Stat, Stat], ...] = (("STR", "APP"), ("CON", "INT"), ("SIZ", "POW"), ("DEX", "EDU"))


def card(title: str | None, text: str, *, colour: int = BRASS, above: str = "", footer: str = "") -> Embed:
    """`title` is escaped here. Discord draws no markup in `above` or `footer`."""
    embed = Embed(title=title and plain(title), description=text, colour=colour)
    if above:
        embed.set_author(name=above)
    if footer:
        embed.set_footer(text=footer)
    return embed


def remark(text: str, *rows: Row, private: bool = True, in_place: bool = False) -> Reply:
    return Reply(None, rows, private, in_place, text)


def handing_over(text: str, file: ExportedFile, size_limit: int) -> Reply:
    if len(file.data) > size_limit:
        raise RefusalError("too-big-to-send")
    return Reply(text=text, file=file)


def report(title: str | None, lines: Iterable[str], *, private: bool, footer: str = "", above: str = "") -> Reply:
    """A one-off result, over as many messages as it takes."""
    first, *rest = (Reply(card(title, page, footer=footer, above=above), private=private) for page in paginate(lines))
    first.then = rest
    return first


def turn_to(pages: Sequence[T], number: int, route: Callable[[int], ControlId]) -> tuple[T, list[Control]]:
    """One page, and the buttons to its neighbours."""
    number = max(0, min(number, len(pages) - 1))
    return pages[number], pager(number, len(pages), route)


def pager(number: int, count: int, route: Callable[[int], ControlId]) -> list[Control]:
    if count == 1:
        return []
    return [
        button("◀", route(number - 1), disabled=number == 0),
        button(say("{page} of {pages}", page=number + 1, pages=count), PAGE_NUMBER, disabled=True),
        button("▶", route(number + 1), disabled=number == count - 1),
    ]


def undo_button(change_id: int, player_id: int = EVERYONE, *, redo: bool = False) -> Control:
    if redo:
        return button(_("Redo"), CHANGE_REDO(change_id, player_id))
    return button(_("Undo"), CHANGE_UNDO(change_id, player_id))


def undo_row(change_id: int | None) -> list[Control]:
    return [undo_button(change_id)] if change_id else []


def confirmed(outcome: Reply) -> Reply:
    """The private question loses its buttons, and the outcome is posted."""
    done = remark(_("Done."), in_place=True)
    done.then = [outcome]
    return done


def small_print(text: str) -> str:
    """A line to add under a message."""
    return f"\n-# {text}"


def dotted(facts: Iterable[str]) -> str:
    """Short facts on one line. Empty ones are left out."""
    return " · ".join(filter(None, facts))


def heading(text: str) -> str:
    return f"{GAP}\n**{text}**"


def dots(done: int, steps: int) -> str:
    return "●" * done + "○" * (steps - done)


def characteristics_table(stats: Characteristics) -> str:
    """At most 30 characters wide, which a phone shows unwrapped."""

    def cell(stat: Stat) -> str:
        return f"{term(stat)} {_with_fractions(stats[stat]) if stat in stats else '·'.ljust(8)}"

    return block(f"{cell(left)}   {cell(right)}".rstrip() for left, right in _COLUMNS)


@lru_cache(maxsize=1024)
def rated(name: str, value: int) -> str:
    """Numbers first, so that they line up however long the names are."""
    return f"`{_with_fractions(value)}` {plain(name)}"


@cache
def _with_fractions(value: int) -> str:
    half, fifth = half_and_fifth(value)
    return f"{value}/{half}/{fifth}".ljust(8, _FIGURE_GAP)


def vitals(sheet: Investigator) -> str:
    return say(
        "HP **{hp}**/{max_hp} · Sanity **{sanity}** · Luck **{luck}** · MP **{mp}**/{max_mp}",
        hp=sheet.hit_points,
        max_hp=sheet.max_hit_points,
        sanity=sheet.sanity,
        luck=sheet.luck,
        mp=sheet.magic_points,
        max_mp=sheet.max_magic_points,
    )


def physique(move: int, damage_bonus: str, build: int) -> str:
    bonus = labels.damage_bonus(damage_bonus)
    return say("MOV **{move}** · Build **{build}** · Damage bonus **{bonus}**", move=move, build=build, bonus=bonus)


def conditions(sheet: Combatant) -> str:
    return _conditions(sheet, labels.CONDITIONS, _("Dying (stable)"))


def conditions_in_a_sentence(sheet: Combatant) -> str:
    return _conditions(sheet, labels.CONDITIONS_IN_A_SENTENCE, _("dying (stable)"))


def _conditions(sheet: Combatant, names: Mapping[Condition, str], stable: str) -> str:
    shown = {condition: names[condition] for condition in sheet.listed_conditions}
    if sheet.stabilised and "dying" in shown:
        shown["dying"] = stable
    return listed(shown.values())


def named(sheet: Combatant) -> str:
    return f"**{plain(sheet.name)}**"


def described(record: Record) -> str:
    """With enough to tell two of one name apart."""
    return f"{named(record.sheet)} ({plain(term(record.sheet.occupation))}, #{record.id})"


def titled(campaign: Campaign) -> str:
    return f"**{plain(terms.campaign_name(campaign.name))}**"


def in_groups(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def in_rows(buttons: Sequence[Control]) -> list[Row]:
    return in_groups(buttons, _BUTTONS_A_ROW)
