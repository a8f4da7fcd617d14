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
    """A name and its number. `signed` tells `+5` from `5`."""

    name: str
    value: int
    signed: bool


class _Token(NamedTuple):
    """Either a number or a name."""

    number: str = ""
    name: str = ""


def parse_values(text: str) -> list[Entry]:
    """Pair each name with the number beside it, on either side."""
    tokens = _tokens(text)
    if not tokens:
        raise RefusalError("empty-list")
    entries = []
    for first, second in zip_longest(tokens[::2], tokens[1::2], fillvalue=_Token()):
        number = first.number or second.number
        name = first.name or second.name
        if not number:
            raise RefusalError("name-without-number", name=name)
        if not name:
            raise RefusalError("number-without-name", number=number[:12])
        entries.append(Entry(name, int(one_line(number, 9)), signed=number[0] in "+-"))
    return entries


def parse_names(text: str) -> list[str]:
    names = [_trim(piece) for piece in _NAME.findall(_tidy(text))]
    return [name for name in names if name]


def _tokens(text: str) -> list[_Token]:
    text = _HALF_AND_FIFTH.sub("", _tidy(text))
    text = _BRACKETED_NUMBER.sub(r" \1 ", text)
    tokens = []
    for number, written in _TOKEN.findall(text):
        if number:
            tokens.append(_Token(number=number.replace(" ", "")))
        elif name := _trim(written):
            tokens.append(_Token(name=name))
    return tokens


def _tidy(text: str) -> str:
    normalised = unicodedata.normalize("NFKC", passage(text))
    return _BULLET.sub("", normalised.translate(_SPELLINGS))


def _trim(name: str) -> str:
    words = name.strip(_EDGES).split()
    if words and words[0].lower() == "and":
        del words[0]
    return " ".join(words)[: MAX_NAME * 4]
