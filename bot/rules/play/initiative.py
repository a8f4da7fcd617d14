"""Who acts first in a fight."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.rules.investigator import MAX_VALUE, Investigator
from bot.rules.lists import parse_names, parse_values
from bot.rules.names import Names, name_key
from bot.rules.refusal import RefusalError, within
from bot.rules.text import MAX_NAME, one_line, required_line

READIED_GUN = 50
MAX_FOES = 50

# "Cultist 2 55" is the second cultist, with DEX 55.
_NUMBERED_FOE = re.compile(r"(\D+?\s*#?\d{1,2})[\s:=]+(\d{1,3})%?")
# "Ghoul 2" is the second ghoul. One so slow is written "Ghoul DEX 2".
_NUMBER_ONLY = re.compile(r"\D+(?:#\d+|\d|1[1-4])|\d\D+")
_DEX = re.compile(r"(?i)\bdex\b")


class Fighter(NamedTuple):
    name: str
    dex: int
    gun_ready: bool = False
    sheet: Investigator | None = None

    @property
    def speed(self) -> int:
        return self.dex + READIED_GUN if self.gun_ready else self.dex


def fight_order(party: Iterable[Investigator], foes: str, guns: str) -> list[Fighter]:
    fighters = [Fighter(sheet.name, sheet.characteristics["DEX"], sheet=sheet) for sheet in party if not sheet.is_lost]
    fighters += _parse_foes(foes)
    armed = {_find_fighter(text, fighters) for text in parse_names(guns)}
    fighters = [fighter._replace(gun_ready=fighter.name in armed) for fighter in fighters]
    return sorted(fighters, key=lambda fighter: fighter.speed, reverse=True)


def _parse_foes(text: str) -> list[Fighter]:
    foes: list[tuple[str, int]] = []
    for written in parse_names(text):
        foes += _names_and_dex(written)
    if len(foes) > MAX_FOES:
        raise RefusalError("too-many-foes", limit=MAX_FOES)
    return [Fighter(required_line(name), within(dex, 0, MAX_VALUE, what="DEX")) for name, dex in _told_apart(foes)]


def _names_and_dex(written: str) -> list[tuple[str, int]]:
    piece = _DEX.sub(" ", written).strip()
    if piece == written and _NUMBER_ONLY.fullmatch(piece):
        raise RefusalError("foe-without-dex", text=piece[:MAX_NAME])
    if numbered := _NUMBERED_FOE.fullmatch(piece):
        return [(numbered[1], int(numbered[2]))]
    try:
        entries = parse_values(piece)
    except RefusalError:
        raise RefusalError("bad-foes", text=piece[:MAX_NAME]) from None
    return [(entry.name, entry.value) for entry in entries]


def _told_apart(foes: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Foes of one name are numbered."""
    totals = Counter(name_key(name) for name, _ in foes)
    seen: Counter[str] = Counter()
    numbered = []
    for name, dex in foes:
        key = name_key(name)
        seen[key] += 1
        label = f"{name} {seen[key]}" if totals[key] > 1 else name
        numbered.append((label, dex))
    return numbered


def _find_fighter(text: str, fighters: list[Fighter]) -> str:
    """By full name, or by any one word of a name that nobody shares."""
    names = list(dict.fromkeys(fighter.name for fighter in fighters))
    if name := Names.of(names).exact(text):
        return name
    matches = [name for name in names if Names.of(name.split()).exact(text)]
    if len(matches) != 1:
        raise RefusalError("unknown-fighter", name=one_line(text), fighters=(matches or names)[:10])
    return matches[0]
