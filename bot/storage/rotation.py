"""Which copies in the backups folder stay, and for how long. Any other file there is left alone."""

import logging
import shutil
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from bot.storage.health import UnusableDatabaseError, count_investigators, is_sound

log = logging.getLogger(__name__)

DAILY_KEPT = 7
ONE_OFF_KEPT = timedelta(days=30)  # the privacy policy promises that erased data is gone by then
_DATE = "[0-9][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]"
_HEADROOM = 1.1  # a copy must not take the last of the disk from players


class Held(NamedTuple):
    """The last copy from before half or more of the investigators went."""

    copy: Path
    dropped_by: date

    def explain(self) -> str:
        return (
            f"Half or more of the investigators had gone by {self.dropped_by}. The last copy from before that is held "
            f"until {self.dropped_by + ONE_OFF_KEPT} at least. If it was a mistake, run `casefile restore {self.copy}`."
        )


def dailies(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob(f"daily-{_DATE}.db"))


def date_of(copy: Path) -> date:
    return date.fromisoformat(copy.stem[-len("2000-01-01") :])


def newest_sound_daily(folder: Path) -> Path | None:
    return next(filter(is_sound, reversed(dailies(folder))), None)


def held_copies(folder: Path) -> list[Held]:
    rotated_out = [Held(copy, date_of(copy)) for copy in _from_before_drops(folder)]
    return rotated_out + _held_dailies(folder)


def is_sudden_drop(before: int, after: int) -> bool:
    return before > 0 and after <= before / 2


def make_room(folder: Path, today: date, size: int) -> None:
    """Old copies go before the new one is taken, or a disk that holds seven would never take an eighth."""
    copies = dailies(folder)
    if not copies:
        return
    safest = newest_sound_daily(folder)
    if safest:
        expire_one_offs(folder, today)
    copies.remove(safest or copies[-1])  # this one stays, whatever becomes of the new copy
    held = dict(_held_dailies(folder))
    while len(copies) > DAILY_KEPT - 2:  # it and the new one fill two of the places
        _retire(copies.pop(0), held)
    _free_the_disk(folder, size * _HEADROOM, copies, held)


def expire_one_offs(folder: Path, today: date) -> None:
    """Only for when there is a sound daily copy, since one of these could otherwise be the last good one."""
    from_before_drops = _from_before_drops(folder)
    for copy in folder.glob("before-*"):
        made = date_of(copy) if copy in from_before_drops else datetime.fromtimestamp(copy.stat().st_mtime, UTC).date()
        if today >= made + ONE_OFF_KEPT:
            copy.unlink()


def _free_the_disk(folder: Path, needed: float, spare: list[Path], held: dict[Path, date]) -> None:
    free = shutil.disk_usage(folder).free
    sizes = {copy: copy.stat().st_size for copy in spare if copy not in held}
    if free + sum(sizes.values()) < needed:
        return  # they would be lost for nothing
    for copy in spare:
        if free >= needed:
            return
        log.warning("The disk is nearly full, so %s is rotated out early", copy)
        _retire(copy, held)
        free += sizes.get(copy, 0)


def _retire(daily: Path, held: dict[Path, date]) -> None:
    if daily in held:
        # The name records the drop, because the next copy, which shows it, is about to go too.
        daily.replace(daily.with_name(f"before-drop-{held[daily]}.db"))
    else:
        daily.unlink()


def _from_before_drops(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"before-drop-{_DATE}.db"))


def _held_dailies(folder: Path) -> list[Held]:
    counts = {}
    for copy in dailies(folder):
        try:
            counts[copy] = count_investigators(copy)
        except UnusableDatabaseError:
            continue  # its neighbours are compared instead
    held = []
    for earlier, later in pairwise(counts):
        if is_sudden_drop(counts[earlier], counts[later]):
            held.append(Held(earlier, date_of(later)))
    return held
