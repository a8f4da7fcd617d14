"""Exactly what a change did to a record, so that it can be taken back alone and made again."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import orjson

from bot.rules.play.undoing import TALLIES, broken_part, can_shift
from bot.rules.refusal import RefusalError
from bot.storage.codec import UnreadableRowError
from bot.storage.investigators import SHEETS, Record

PLACEMENT = ("campaign_id", "status", "bound_for")
_SETS = ("trained", "ticks", "conditions")
_LIST = "possessions"


class Edit(NamedTuple):
    """One value, in its JSON form. None stands for an entry that is absent."""

    field: str
    key: str | None  # of an entry in a mapping, a set or the list
    before: Any
    after: Any
    at: int = 0  # the entry's position


Patch = Sequence[Edit]


def dump(patch: Patch) -> str | None:
    if not patch:
        return None
    return orjson.dumps([tuple(edit) for edit in patch]).decode()


def load(text: str | None) -> Patch:
    if not text:
        return ()
    return [Edit(*edit) for edit in orjson.loads(text)]


def between(before: Record, after: Record) -> Patch:
    """The edits that turn one record into the other."""
    changed = {field for field, value in vars(before.sheet).items() if value != getattr(after.sheet, field)}
    return between_plain(_plain(before, changed), _plain(after, changed))


def between_plain(before: Mapping[str, Any], after: Mapping[str, Any]) -> Patch:
    """The same, for records in their JSON form."""
    patch: list[Edit] = []
    for field, old in before.items():
        new = after[field]
        if field == _LIST:
            patch += _list_edits(old, new)
        elif field in _SETS:
            patch += _mapping_edits(field, dict.fromkeys(old, True), dict.fromkeys(new, True))
        elif isinstance(old, dict):
            patch += _mapping_edits(field, old, new)
        elif old != new:
            patch.append(Edit(field, None, old, new))
    return patch


def inverse(patch: Patch) -> Patch:
    return [edit._replace(before=edit.after, after=edit.before) for edit in reversed(patch)]


def apply(patch: Patch, record: Record) -> Record:
    """Make these edits, around whatever has happened since. Refuses if something later depends on them."""
    plain = _plain(record, None)
    for field in _SETS:
        plain[field] = dict.fromkeys(plain[field], True)
    shifted = []
    for edit in patch:
        if edit.field not in plain:
            raise UnreadableRowError(f"An undo record names {edit.field}, which sheets do not have")
        if edit.field == _LIST:
            _edit_list(plain[_LIST], edit, record)
        elif _edit_value(plain, edit, record):
            shifted.append(edit.field)
    for field in _SETS:
        plain[field] = list(plain[field])
    placement = {field: plain.pop(field) for field in PLACEMENT}
    sheet = SHEETS.from_plain(plain)
    for field in shifted:
        if not (can_shift(field, record.sheet) and can_shift(field, sheet)):
            raise _built_upon(record, field)
    if broken := broken_part(sheet):
        raise _built_upon(record, broken)
    return record._replace(sheet=sheet, **placement)


def _plain(record: Record, only: set[str] | None) -> dict[str, Any]:
    sheet = {} if only == set() else SHEETS.to_plain(record.sheet, only)
    return sheet | {field: getattr(record, field) for field in PLACEMENT}


def _mapping_edits(field: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[Edit]:
    for at, key in reversed(list(enumerate(old))):
        if old[key] != new.get(key):
            yield Edit(field, key, old[key], new.get(key), at)
    for at, key in enumerate(new):
        if key not in old:
            yield Edit(field, key, None, new[key], at)


def _list_edits(old: Sequence[str], new: Sequence[str]) -> Iterator[Edit]:
    """Only the stretch between what the two begin and end with."""
    start, old_end, new_end = 0, len(old), len(new)
    while start < min(old_end, new_end) and old[start] == new[start]:
        start += 1
    while start < min(old_end, new_end) and old[old_end - 1] == new[new_end - 1]:
        old_end, new_end = old_end - 1, new_end - 1
    for at in reversed(range(start, old_end)):
        yield Edit(_LIST, old[at], True, None, at)
    for at in range(start, new_end):
        yield Edit(_LIST, new[at], None, True, at)


def _edit_list(items: list[str | None], edit: Edit, record: Record) -> None:
    if edit.after:
        items.insert(edit.at, edit.key)
    elif items[edit.at : edit.at + 1] == [edit.key]:
        del items[edit.at]
    elif edit.key in items:
        items.remove(edit.key)
    else:
        raise _built_upon(record, _LIST)


def _edit_value(plain: dict[str, Any], edit: Edit, record: Record) -> bool:
    """Returns whether it was a number that had moved on, and so was shifted by the difference."""
    if edit.key is None:
        holder, key = plain, edit.field
    else:
        holder, key = plain[edit.field], edit.key
    now = holder.get(key)
    if now != edit.before and all(type(value) is int for value in (now, edit.before, edit.after)):
        holder[key] = now + edit.after - edit.before
        if holder[key] < 0 and edit.field not in TALLIES:
            raise _built_upon(record, edit.field)
        holder[key] = max(0, holder[key])
        return True
    if now != edit.before and (now != edit.after or edit.field in PLACEMENT):
        raise _built_upon(record, edit.field)
    if edit.key is None or (key in holder and edit.after is not None):
        holder[key] = edit.after
    else:
        entries = [entry for entry in holder.items() if entry[0] != key]
        if edit.after is not None:
            entries.insert(edit.at, (key, edit.after))
        plain[edit.field] = dict(entries)
    return False


def _built_upon(record: Record, field: str) -> RefusalError:
    if field in PLACEMENT:
        return RefusalError("moved-since", name=record.sheet.name)
    return RefusalError("built-upon", name=record.sheet.name)
