"""Limits on what people write, and the tidying it gets before it is kept."""

import re

from bot.rules.refusal import RefusalError

MAX_NAME = 80
MAX_LABEL = 60  # an occupation, a skill or a weapon
MAX_LINE = 200
MAX_LINK = 1000
MAX_PASSAGE = 4000

# Control characters, lone surrogates, and marks that hide or reverse text. Joiners stay: scripts need them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")
_LINK = re.compile(r"(?ai)https?://(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+(?::(?P<port>\d{1,5}))?(?:[/?#][!-~]*)?")
_PORTS = range(1, 2**16)


def one_line(text: str, limit: int = MAX_NAME) -> str:
    return _limited(" ".join(_UNPRINTABLE.sub("", text).split()), limit)


def required_line(text: str, limit: int = MAX_NAME) -> str:
    if line := one_line(text, limit):
        return line
    raise RefusalError("blank")


def passage(text: str, limit: int = MAX_PASSAGE) -> str:
    return _limited("\n".join(_UNPRINTABLE.sub("", text).splitlines()).strip(), limit)


def link(text: str) -> str:
    """An address fit to show as a picture, or nothing."""
    address = one_line(text, MAX_LINK)
    if not address:
        return ""
    found = _LINK.fullmatch(address)
    if not found or (found["port"] and int(found["port"]) not in _PORTS):
        raise RefusalError("bad-link")
    scheme, separator, rest = address.partition("://")
    return scheme.lower() + separator + rest


def _limited(text: str, limit: int) -> str:
    if len(text) > limit:
        raise RefusalError("too-long", start=text[:20], length=len(text), limit=limit)
    return text
