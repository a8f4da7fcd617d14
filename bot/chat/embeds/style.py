"""The look that all replies share."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from discord import Embed

from bot.chat.kit.controls import Control, Row, button
from bot.chat.kit.markup import GAP, block, paginate, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.formats.exporting import ExportedFile
from bot.rules.characteristics import Characteristics, Stat, half_and_fifth
from bot.rules.investigator import Investigator
from bot.rules.refusal import RefusalError
from bot.rules.weapons import Weapon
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


def turn_to(pages: Sequence[T], number: int, route: Callable[[int], str]) -> tuple[T, list[Control]]:
    """One page, and the buttons to its neighbours."""
    number = max(0, min(number, len(pages) - 1))
    return pages[number], pager(number, len(pages), route)


def pager(number: int, count: int, route: Callable[[int], str]) -> list[Control]:
    if count == 1:
        return []
    return [
        button("◀", route(number - 1), disabled=number == 0),
        button(f"{number + 1} of {count}", "page-number", disabled=True),
        button("▶", route(number + 1), disabled=number == count - 1),
    ]


def undo_button(change_id: int, player_id: int = EVERYONE, *, redo: bool = False) -> Control:
    if redo:
        return button("Redo", to("change.redo", change_id, player_id))
    return button("Undo", to("change.undo", change_id, player_id))


def undo_row(change_id: int | None) -> list[Control]:
    return [undo_button(change_id)] if change_id else []


def confirmed(outcome: Reply) -> Reply:
    """The private question loses its buttons, and the outcome is posted."""
    done = remark("Done.", in_place=True)
    done.then = [outcome]
    return done


def heading(text: str) -> str:
    return f"{GAP}\n**{text}**"


def dots(done: int, steps: int) -> str:
    return "●" * done + "○" * (steps - done)


def characteristics_table(stats: Characteristics) -> str:
    """At most 30 characters wide, which a phone shows unwrapped."""

    def cell(stat: Stat) -> str:
        return f"{stat} {_with_fractions(stats[stat]) if stat in stats else '·'.ljust(8)}"

    return block(f"{cell(left)}   {cell(right)}".rstrip() for left, right in _COLUMNS)


def skill_lines(skills: Mapping[str, int], ticks: frozenset[str] = frozenset()) -> list[str]:
    return [rated(name, value) + " ✓" * (name in ticks) for name, value in skills.items()]


@lru_cache(maxsize=1024)
def rated(name: str, value: int) -> str:
    """Numbers first, so that they line up however long the names are."""
    return f"`{_with_fractions(value)}` {plain(name)}"


@cache
def _with_fractions(value: int) -> str:
    half, fifth = half_and_fifth(value)
    return f"{value}/{half}/{fifth}".ljust(8, _FIGURE_GAP)


def vitals(sheet: Investigator) -> str:
    return (
        f"HP **{sheet.hit_points}**/{sheet.max_hit_points} · Sanity **{sheet.sanity}** · "
        f"Luck **{sheet.luck}** · MP **{sheet.magic_points}**/{sheet.max_magic_points}"
    )


def physique(move: int, damage_bonus: str, build: int) -> str:
    return f"MOV **{move}** · Build **{build}** · Damage bonus **{'none' if damage_bonus == '0' else damage_bonus}**"


def conditions(sheet: Investigator) -> str:
    names = terms.CONDITIONS | {"dying": "Dying (stable)"} if sheet.stabilised else terms.CONDITIONS
    return ", ".join(names[condition] for condition in sheet.listed_conditions)


def sanity_today(lost: int, limit: int) -> str:
    return f"Sanity lost: {lost} of {limit} today"


def named(sheet: Investigator) -> str:
    return f"**{plain(sheet.name)}**"


def described(record: Record) -> str:
    """With enough to tell two of one name apart."""
    return f"{named(record.sheet)} ({plain(record.sheet.occupation)}, #{record.id})"


def titled(campaign: Campaign) -> str:
    return f"**{plain(campaign.name or terms.DEFAULT_CAMPAIGN)}**"


def weapon_facts(weapon: Weapon) -> str:
    facts = [
        plain(weapon.damage_formula),
        "impales" if weapon.impales else "",
        "/".join(map(str, weapon.ranges)) + " yards" if weapon.ranges else "",
        f"attacks {plain(weapon.attacks)}" if weapon.attacks != "1" else "",
        f"holds {weapon.ammo}" if weapon.ammo else "",
        f"jams on {weapon.malfunction}" if weapon.malfunction else "",
    ]
    return " · ".join(filter(None, facts))


def in_rows(buttons: Sequence[Control]) -> list[Row]:
    return [buttons[start : start + _BUTTONS_A_ROW] for start in range(0, len(buttons), _BUTTONS_A_ROW)]
