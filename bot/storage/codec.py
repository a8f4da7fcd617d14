"""Values to JSON text and back."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Generic, TypeVar, get_args

import orjson
from pydantic import TypeAdapter

from bot.rules.play.events import Event

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._kind = kind

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._kind)  # built on first use, to keep start-up short

    def dump(self, value: T, only: set[str] | None = None) -> str:
        return self.adapter.serializer.to_json(value, include=only).decode()

    def load(self, text: str) -> T:
        value: T = self.adapter.validator.validate_json(text)
        return value


_EVENTS: dict[str, Codec[Any]] = {kind.__name__: Codec(kind) for kind in get_args(Event)}


def dump_events(events: Iterable[Event]) -> str:
    return orjson.dumps([(type(event).__name__, event) for event in events]).decode()


def load_events(text: str) -> list[Event]:
    return [_EVENTS[kind].adapter.validator.validate_python(fields) for kind, fields in orjson.loads(text)]
