"""A component's id names its handler and that handler's arguments: `sheet.turn:12:gear:0`."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec

from bot.chat.core.calls import Interaction
from bot.chat.core.controls import ControlId, Form
from bot.chat.core.replies import Reply
from bot.rules.refusal import RefusalError
from bot.services.context import Offer, OfferKind, Ref

Answer = Reply | Form | None
"""None if the handler has answered by itself."""
Handler = Callable[..., Awaitable[Answer]]
P = ParamSpec("P")


class _Registered(NamedTuple):
    handler: Handler
    readers: list[Callable[[str], Any]]
    offer: OfferKind | None


ROUTES: dict[str, _Registered] = {}


class Route(Generic[P]):
    """Joins a control to its handler. Both are checked against `P`: a list of `Ref`, `int` and text arguments.

    Only the last argument may be free text. With an `offer`, the control is removed once the thing that its first
    argument names is spent.
    """

    def __init__(self, name: str, *, offer: OfferKind | None = None) -> None:
        self._name = name
        self._offer = offer

    def __call__(self, *arguments: P.args, **_none: P.kwargs) -> ControlId:
        """The id for a control that will call the handler with these arguments."""
        return ControlId(":".join([self._name, *map(_write, arguments)]))

    def handler(
        self, function: Callable[Concatenate[Interaction, P], Awaitable[Answer]]
    ) -> Callable[Concatenate[Interaction, P], Awaitable[Answer]]:
        """A parameter with a default may be missing from a control that an earlier release drew."""
        parameters = list(inspect.signature(function).parameters.values())[1:]
        readers = [_reader_for(parameter.annotation) for parameter in parameters]
        ROUTES[self._name] = _Registered(function, readers, self._offer)
        return function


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


def _write(argument: object) -> str:
    return f"{argument.id}@{argument.revision}" if isinstance(argument, Ref) else str(argument)


def _reader_for(kind: object) -> Callable[[str], Any]:
    if kind is Ref:
        return _read_ref
    return int if kind is int else str


def _read_ref(text: str) -> Ref:
    thing, _, revision = text.partition("@")
    return Ref(int(thing), int(revision or 0))  # with none, it is the thing as it first was
