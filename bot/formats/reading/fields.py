"""Values from a file that anyone may have written. Each knows where it stood, so a refusal can name it."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from typing import Any, TypeVar

from bot.rules import text
from bot.rules.refusal import RefusalError

Option = TypeVar("Option", bound=str)

_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,18})(?:\.0*)? ?%?")
_EXCERPT = 40
_NOTHING = (None, "", "-")


def excerpt(value: object) -> str:
    """Enough of a value to recognise it by, fit to show."""
    if isinstance(value, dict | list):
        return "{…}" if isinstance(value, dict) else "[…]"
    written = str(value)
    start = text.one_line(written[:_EXCERPT], _EXCERPT)
    return f"{start}…" if len(written) > _EXCERPT else start


class Field:
    """Reading a key takes it out of its object, so whatever is left at the end was not carried."""

    __slots__ = ("_key", "_opened", "_parent", "value")

    def __init__(self, value: Any, key: str | int = "", parent: "Field | None" = None) -> None:
        self.value = value
        self._key = key
        self._parent = parent
        self._opened: list[Field] = parent._opened if parent else []
        if isinstance(value, dict):
            self._opened.append(self)

    @property
    def path(self) -> str:
        above = self._parent.path if self._parent else ""
        if isinstance(self._key, int):
            return f"{above}[{self._key}]"
        return ".".join(step for step in (above, excerpt(self._key)) if step)

    @property
    def is_blank(self) -> bool:
        if isinstance(self.value, str):
            return self.value.strip() in _NOTHING
        return self.value in _NOTHING

    def is_among(self, names: Container[str]) -> bool:
        """A name we know needs no tidying."""
        return isinstance(self.value, str) and self.value in names

    def has(self, key: str) -> bool:
        return key in self._object()

    def holding(self, value: object) -> "Field":
        """The same place in the file, with its value translated."""
        return Field(value, self._key, self._parent)

    def __getitem__(self, key: str) -> "Field":
        return self._child(self._object().pop(key, None), key)

    def skip(self, *keys: str) -> None:
        """Pass over keys that only repeat what the file says elsewhere."""
        found = self._object()
        for key in keys:
            found.pop(key, None)

    def entries(self, limit: int) -> list[tuple["Field", "Field"]]:
        found = self._object()
        self.check_count(len(found), limit)
        pairs = [(self._child(key, key), self._child(value, key)) for key, value in found.items()]
        found.clear()
        return pairs

    def items(self, limit: int) -> list["Field"]:
        """The members of a list. A list of one may be written as just that one."""
        if isinstance(self.value, list):
            found = self.value
        elif self.is_blank:
            found = []
        else:
            found = [self.value]
        self.check_count(len(found), limit)
        self.skip_rest()  # a bare object is read through its child
        return [self._child(value, position) for position, value in enumerate(found, 1) if value is not None]

    def skip_rest(self) -> None:
        self.value = None

    def check_count(self, count: int, limit: int) -> None:
        if count > limit:
            raise RefusalError("file-too-many", field=self.path, count=count, limit=limit)

    def whole(self) -> int | None:
        """The whole number here, however it is written, if there is one."""
        value = self.value
        if type(value) is int:  # not isinstance, since true is no number
            return value
        if isinstance(value, str):
            found = _WHOLE_NUMBER.fullmatch(value.strip())
            return int(found[1]) if found else None
        return int(value) if isinstance(value, float) and value.is_integer() else None

    def number(self, low: int, high: int) -> int | None:
        number = self.whole()
        if (number is not None and low <= number <= high) or self.is_blank:
            return number
        raise RefusalError("file-bad-number", field=self.path, value=excerpt(self.value), low=low, high=high)

    def number_or(self, default: int, low: int, high: int) -> int:
        number = self.number(low, high)
        return default if number is None else number

    def required_number(self, low: int, high: int) -> int:
        if (number := self.number(low, high)) is None:
            raise self._missing()
        return number

    def line(self, limit: int) -> str:
        return self._tidied(text.one_line, limit)

    def required_line(self, limit: int) -> str:
        if line := self.line(limit):
            return line
        raise self._missing()

    def passage(self) -> str:
        return self._tidied(text.passage, text.MAX_PASSAGE)

    def link(self) -> str:
        address = self.line(text.MAX_LINK)
        try:
            return text.link(address)
        except RefusalError:
            raise RefusalError("file-bad-link", field=self.path) from None

    def choice(self, options: Sequence[Option], default: Option | None = None) -> Option:
        if default and self.is_blank:
            return default
        wanted = excerpt(self.value)
        for option in options:
            if option == wanted.lower():
                return option
        raise RefusalError("file-bad-choice", field=self.path, value=wanted, options=list(options))

    def flag(self) -> bool:
        return not self.is_blank and self.choice(("true", "false", "1", "0")) in ("true", "1")

    def unread(self) -> Iterator[str]:
        """The path of everything in the whole file that holds data and was never asked for."""
        for field in self._opened:
            for key, value in (field.value or {}).items():
                if holds_data(value):
                    yield Field(None, key, field).path

    def _child(self, value: object, key: str | int) -> "Field":
        # A translated file is made of fields of the original, which keep their own paths.
        return value if isinstance(value, Field) else Field(value, key, self)

    def _object(self) -> dict[Any, Any]:
        if isinstance(self.value, dict):
            return self.value
        if self.is_blank or self.value == []:
            return {}
        raise RefusalError("file-not-a-section", field=self.path, value=excerpt(self.value))

    def _tidied(self, tidy: Callable[[str, int], str], limit: int) -> str:
        if self.value is None:
            return ""
        if type(self.value) is not str and self.whole() is None:
            raise RefusalError("file-not-text", field=self.path, value=excerpt(self.value))
        try:
            return tidy(str(self.value), limit)
        except RefusalError as refusal:
            length = refusal.facts["length"]
            raise RefusalError("file-text-too-long", field=self.path, length=length, limit=limit) from None

    def _missing(self) -> RefusalError:
        return RefusalError("file-field-missing", field=self.path)


def holds_data(value: object) -> bool:
    """Whether anything but blanks is in it, at any depth."""
    waiting = [value]  # a stack, since recursion would fail on deep nesting
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict | list):
            waiting.extend(value.values() if isinstance(value, dict) else value)
        elif value not in (*_NOTHING, "None"):
            return True
    return False
