"""Values to JSON text and back. A key that nothing reads is refused, since the next save would erase it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Generic, TypeVar, get_args

import orjson
from pydantic import TypeAdapter, ValidationError

T = TypeVar("T")


class UnreadableRowError(Exception):
    """Something stored is not in the shape that this release knows. It needs a migration."""


class Codec(Generic[T]):
    """Writes and reads the stored JSON of one type."""

    def __init__(self, kind: type[T]) -> None:
        self._kind = kind

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._kind)  # built on first use, to keep start-up short

    def dump(self, value: T) -> str:
        return self._adapter.serializer.to_json(value).decode()

    def load(self, text: str) -> T:
        with self._refusing():
            value: T = self._adapter.validator.validate_json(text, extra="forbid")
        return value

    def to_plain(self, value: T, only: set[str] | None = None) -> Any:
        """As the dictionaries and lists that its JSON would give."""
        return self._adapter.serializer.to_python(value, mode="json", include=only)

    def from_plain(self, plain: object) -> T:
        with self._refusing():
            value: T = self._adapter.validator.validate_python(plain, extra="forbid")
        return value

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except ValidationError as error:
            # The error's own text quotes the values, which are players' and stay out of the log.
            places = [".".join(map(str, problem["loc"])) + f" ({problem['type']})" for problem in error.errors()]
            raise UnreadableRowError(f"A stored {error.title} does not fit at {', '.join(places)}") from None


class TaggedCodec(Generic[T]):
    """For a union of dataclasses, each stored with its class's name."""

    def __init__(self, union: object) -> None:
        self._codecs: dict[str, Codec[T]] = {kind.__name__: Codec(kind) for kind in get_args(union)}

    def dump(self, values: Iterable[T]) -> str:
        tagged = [(type(value).__name__, value) for value in values]
        return orjson.dumps(tagged, default=list).decode()  # a set is stored as a list

    def load(self, text: str) -> list[T]:
        values = []
        for kind, fields in orjson.loads(text):
            if kind not in self._codecs:
                raise UnreadableRowError(f"There is no stored kind called {kind}")
            values.append(self._codecs[kind].from_plain(fields))
        return values
