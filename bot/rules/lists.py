"""Lists as people type them: `Listen 50, spot=40%; 60 History`."""

import re
import unicodedata
from typing import NamedTuple

from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_NAME, one_line, passage

_BULLET = re.compile(r"^[ \t]*(?:[-*•]|\d{1,2}[.)])[ \t]+(?=\D)", re.MULTILINE)
_HALF_AND_FIFTH = re.compile(r"(?<=[\d%]) ?(?:\(\d{1,3} ?/ ?\d{1,3}\)|/ ?\d{1,3} ?/ ?\d{1,3})")
_BRACKETED_NUMBER = re.compile(r"\( ?(\+?\d+) ?%? ?\)")
_TOKEN = re.compile(r"(?P<number>(?:\+ ?|(?<!\S)-)?\d+)|(?P<name>[^\W\d_](?:\([^()\n]{0,60}\)|(?! -\d)[^\d,;|\n+、])*)")
_NAME = re.compile(r"(?:\([^()\n]{0,60}\)|[^,;|\n、])+")
_EDGES = " \t:=%-–—.*_\"'`·•→>&"


class Entry(NamedTuple):
    name: str
    value: int
    signed: bool


def parse_values(text: str) -> list[Entry]:
    """Pair each name with the number beside it, on either side."""
    text = _BRACKETED_NUMBER.sub(r" \1 ", _HALF_AND_FIFTH.sub("", _tidy(text)))
    tokens = [token for token in _TOKEN.finditer(text) if token["number"] or _trim(token["name"])]
    if not tokens:
        raise RefusalError("empty-list")
    entries = []
    for start in range(0, len(tokens), 2):
        pair = tokens[start : start + 2]
        names = [_trim(token["name"]) for token in pair if token["name"]]
        numbers = [token["number"].replace(" ", "") for token in pair if token["number"]]
        if not numbers:
            raise RefusalError("name-without-number", name=names[0])
        if not names:
            raise RefusalError("number-without-name", number=numbers[0][:12])
        entries.append(Entry(names[0], int(one_line(numbers[0], 9)), numbers[0][0] in "+-"))
    return entries


def parse_names(text: str) -> list[str]:
    return [name for piece in _NAME.findall(_tidy(text)) if (name := _trim(piece))]


def _tidy(text: str) -> str:
    return _BULLET.sub("", unicodedata.normalize("NFKC", passage(text)).replace("−", "-"))


def _trim(name: str) -> str:
    words = one_line(name.strip(_EDGES), MAX_NAME * 4)
    return re.sub(r"^and\b ?", "", words, flags=re.IGNORECASE)
