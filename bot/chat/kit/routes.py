"""A component's id names its handler and that handler's arguments: `sheet.page:12:gear:0`."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from bot.chat.kit.controls import Form
from bot.chat.kit.replies import Reply
from bot.rules.refusal import RefusalError
from bot.services.table import Ref

Handler = Callable[..., Awaitable[Reply | Form]]
H = TypeVar("H", bound=Handler)


class Route(NamedTuple):
    handler: Handler
    readers: list[Callable[[str], Any]]


ROUTES: dict[str, Route] = {}


def route(name: str) -> Callable[[H], H]:
    """Register a handler. After the interaction, it may take `Ref`, `int` and text arguments."""

    def register(handler: H) -> H:
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        readers: dict[object, Callable[[str], Any]] = {Ref: _read_ref, int: int}
        ROUTES[name] = Route(handler, [readers.get(parameter.annotation, str) for parameter in parameters])
        return handler

    return register


def to(name: str, *arguments: Ref | int | str) -> str:
    """Only the last argument may be free text."""
    return ":".join([name, *(f"{one.id}@{one.revision}" if isinstance(one, Ref) else str(one) for one in arguments)])


def resolve(custom_id: str) -> tuple[Handler, list[Any]]:
    name, _, rest = custom_id.partition(":")
    try:
        handler, readers = ROUTES[name]
        texts = rest.split(":", len(readers) - 1) if readers else []
        return handler, [read(text) for read, text in zip(readers, texts, strict=True)]
    except (KeyError, ValueError):
        raise RefusalError("dead-control") from None


def _read_ref(text: str) -> Ref:
    thing, revision = text.split("@")
    return Ref(int(thing), int(revision))
