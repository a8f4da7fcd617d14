"""A component's id names its handler and that handler's arguments: `sheet.page:12:gear:0`."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from bot.chat.kit.controls import Form
from bot.chat.kit.replies import Reply
from bot.rules.refusal import RefusalError
from bot.services.context import Offer, OfferKind, Ref

Answer = Reply | Form | None
"""None if the handler has answered by itself."""
Handler = Callable[..., Awaitable[Answer]]
H = TypeVar("H", bound=Handler)


class Route(NamedTuple):
    handler: Handler
    readers: list[Callable[[str], Any]]
    offer: OfferKind | None = None


ROUTES: dict[str, Route] = {}


def route(name: str, *, offer: OfferKind | None = None) -> Callable[[H], H]:
    """Register a handler. After the interaction, it may take `Ref`, `int` and text arguments, with defaults.

    With an `offer`, its buttons are removed once the thing that the first argument names is spent.
    """

    def register(handler: H) -> H:
        parameters = list(inspect.signature(handler).parameters.values())[1:]
        readers: dict[object, Callable[[str], Any]] = {Ref: _read_ref, int: int}
        ROUTES[name] = Route(handler, [readers.get(parameter.annotation, str) for parameter in parameters], offer)
        return handler

    return register


def to(name: str, *arguments: Ref | int | str) -> str:
    """Only the last argument may be free text."""
    return ":".join([name, *(f"{one.id}@{one.revision}" if isinstance(one, Ref) else str(one) for one in arguments)])


def resolve(custom_id: str) -> tuple[Handler, list[Any]]:
    name, _, rest = custom_id.partition(":")
    try:
        handler, readers, _ = ROUTES[name]
        texts = rest.split(":", len(readers) - 1) if readers else []
        if len(texts) < len(readers) - len(handler.__defaults__ or ()):
            raise ValueError(custom_id)
        return handler, [read(text) for read, text in zip(readers, texts, strict=False)]
    except (KeyError, ValueError):
        raise RefusalError("dead-control") from None


def offer_of(custom_id: str) -> Offer | None:
    name, *arguments = custom_id.split(":", 2)
    kind = ROUTES[name].offer if name in ROUTES else None
    return Offer(kind, int(arguments[0])) if kind else None


def _read_ref(text: str) -> Ref:
    thing, _, revision = text.partition("@")
    return Ref(int(thing), int(revision or 0))  # with none, it is the thing as it first was
