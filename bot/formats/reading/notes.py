"""What an import has to tell the player, without choosing the words."""

from dataclasses import dataclass

MAX_ITEMS = 8


@dataclass(frozen=True, slots=True)
class Note:
    code: str  # names a sentence in `chat/core/sentences`, which `facts` fill
    facts: dict[str, object]


class Notes:
    """Keeps one note for each code, so no file can make the reply grow without end."""

    def __init__(self) -> None:
        self._facts: dict[str, dict[str, object]] = {}
        self._items: dict[str, list[str]] = {}

    def add(self, code: str, /, **facts: object) -> None:
        self._facts[code] = facts

    def extend(self, code: str, /, *items: str) -> None:
        """Add to the list that the note's sentence shows as `items`."""
        if items:
            self._items.setdefault(code, []).extend(items)

    def keep_shared(self, other: "Notes") -> None:
        """Keep what was also said of another reading of the same file."""
        self._facts = {code: facts for code, facts in self._facts.items() if other._facts.get(code) == facts}
        mine = self._items
        self._items = {}
        for code, items in mine.items():
            theirs = set(other._items.get(code, []))
            self.extend(code, *(item for item in items if item in theirs))

    def gathered(self) -> tuple[Note, ...]:
        notes = [Note(code, facts) for code, facts in self._facts.items()]
        notes += [Note(code, {"items": _shortened(items)}) for code, items in self._items.items()]
        return tuple(notes)


def _shortened(items: list[str]) -> list[str]:
    more = len(items) - MAX_ITEMS
    return [*items[:MAX_ITEMS], f"… (+{more})"] if more > 0 else items
