"""Lists as people type them: `Listen 50, spot=40%; 60 History`."""

import re
import unicodedata
from itertools import zip_longest
from typing import NamedTuple

from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_NAME, one_line, passage

_BULLET = re.compile(r"^[ \t]*(?:[-*•]|\d{1,2}[.)])[ \t]+(?=\D)", re.MULTILINE)
_HALF_AND_FIFTH = re.compile(r"(?<=[\d%]) ?(?:\(\d{1,3} ?/ ?\d{1,3}\)|/ ?\d{1,3} ?/ ?\d{1,3})")
_BRACKETED_NUMBER = re.compile(r"\( ?(\+?\d+) ?%? ?\)")
_TOKEN = re.compile(r"(?P<number>(?:\+ ?|(?<!\S)-)?\d+)|(?P<name>[^\W\d_](?:\([^()\n]{0,60}\)|(?! -\d)[^\d,;|\n+、])*)")
_NAME = re.compile(r"(?:\([^()\n]{0,60}\)|[^,;|\n、])+")
_SPELLINGS = str.maketrans("−", "-", "\u200e\u200f\u061c")  # a minus sign, and invisible direction marks
_EDGES = " \t:=%-–—.*_\"'`·•→>&"


class Entry(NamedTuple):
    name: str
    value: int
    signed: bool


def parse_values(text: str) -> list[Entry]:
    """Pair each name with the number beside it, on either side."""
    text = _BRACKETED_NUMBER.sub(r" \1 ", _HALF_AND_FIFTH.sub("", _tidy(text)))
    tokens = [(number, _trim(name) if name else "") for number, name in _TOKEN.findall(text)]
    tokens = [token for token in tokens if any(token)]
    if not tokens:
        raise RefusalError("empty-list")
    entries = []
    for first, second in zip_longest(tokens[::2], tokens[1::2], fillvalue=("", "")):
        number, name = (first[0] or second[0]).replace(" ", ""), first[1] or second[1]
        if not number:
            raise RefusalError("name-without-number", name=name)
        if not name:
            raise RefusalError("number-without-name", number=number[:12])
        entries.append(Entry(name, int(one_line(number, 9)), number[0] in "+-"))
    return entries


def parse_names(text: str) -> list[str]:
    return [name for piece in _NAME.findall(_tidy(text)) if (name := _trim(piece))]


def _tidy(text: str) -> str:
    return _BULLET.sub("", unicodedata.normalize("NFKC", passage(text)).translate(_SPELLINGS))


def _trim(name: str) -> str:
    words = name.strip(_EDGES).split()
    return " ".join(words[1:] if words and words[0].lower() == "and" else words)[: MAX_NAME * 4]
