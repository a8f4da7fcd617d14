"""Buttons, menus and forms as the plain payloads Discord takes.

discord.py's views are built to hold callbacks in memory. Ours hold only a route, so they need
none of that, outlive a restart and cost nothing to keep.
"""

import secrets
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, NewType

from discord import ButtonStyle, ComponentType, TextStyle

from bot.locales import _

ControlId = NewType("ControlId", str)
"""Made by calling a `Route`."""
Control = dict[str, Any]
Row = Sequence[Control]
Filled = Mapping[str, str | list[str]]

MAX_OPTIONS = 25
_NONCE = "~"
_BUTTON, _MENU = ComponentType.button.value, ComponentType.string_select.value
_TEXT, _LABEL = ComponentType.text_input.value, ComponentType.label.value
_NOTE = ComponentType.text_display.value
PRIMARY, PLAIN, DANGER = ButtonStyle.primary.value, ButtonStyle.secondary.value, ButtonStyle.danger.value


class Option(NamedTuple):
    value: str
    label: str
    hint: str = ""


def button(label: str, route: ControlId, style: int = PLAIN, *, disabled: bool = False) -> Control:
    return {"type": _BUTTON, "style": style, "label": label[:80], "custom_id": route, "disabled": disabled}


def menu(placeholder: str, route: ControlId, options: Iterable[Option], chosen: Collection[str] = ()) -> Control:
    entries = [_menu_entry(option, is_chosen=option.value in chosen) for option in options]
    return {"type": _MENU, "custom_id": route, "placeholder": placeholder, "options": entries}


def _menu_entry(option: Option, *, is_chosen: bool) -> Control:
    entry: Control = {"value": option.value, "label": option.label[:100]}
    if option.hint:
        entry["description"] = option.hint[:100]
    if is_chosen:
        entry["default"] = True
    return entry


def text_field(
    key: str, label: str, value: str = "", *, limit: int, hint: str = "", long: bool = False, required: bool = True
) -> Control:
    style = TextStyle.paragraph if long else TextStyle.short
    field = {"type": _TEXT, "custom_id": key, "style": style.value, "max_length": limit, "required": required}
    return _labelled(label, hint, field | {"value": value} if value else field)


def menu_field(
    key: str,
    label: str,
    options: Sequence[Option],
    chosen: Collection[str],
    *,
    hint: str = "",
    count: int = 1,
    required: bool = True,
) -> Control:
    bounds = {"min_values": count if required else 0, "max_values": min(count, len(options)), "required": required}
    return _labelled(label, hint, menu(_("Choose"), ControlId(key), options, chosen) | bounds)


def note_field(text: str) -> Control:
    return {"type": _NOTE, "content": text}


def _labelled(label: str, hint: str, control: Control) -> Control:
    return {"type": _LABEL, "label": label, "description": hint[:100] or None, "component": control}


def without_nonce(form_id: str) -> str:
    return form_id.partition(_NONCE)[0]


@dataclass(frozen=True, slots=True)
class Form:
    route: ControlId
    title: str
    fields: Sequence[Control]

    def fresh_id(self) -> str:
        """A phone may show a form with the text that it held when its id was first seen, so no id is used twice."""
        return f"{self.route}{_NONCE}{secrets.token_hex(4)}"

    def filled_with(self, filled: Filled) -> "Form":
        def refill(field: Control) -> Control:
            control = field.get("component")
            if not control or (given := filled.get(control["custom_id"])) is None:
                return field
            if isinstance(given, str):
                return field | {"component": control | {"value": given or None}}
            if not {option["value"] for option in control["options"]}.issuperset(given):
                return field  # the menu has changed since
            options = [option | {"default": option["value"] in given} for option in control["options"]]
            return field | {"component": control | {"options": options}}

        return replace(self, fields=[refill(field) for field in self.fields])
