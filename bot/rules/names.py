"""Finding things by name, whatever the case, spacing or punctuation."""

import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

_LONGEST_CACHED = 80


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return _cached_key(name) if len(name) <= _LONGEST_CACHED else _key(name)


def _key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(_tells_names_apart, folded)) or folded.strip()


_cached_key = lru_cache(maxsize=2048)(_key)


def _tells_names_apart(letter: str) -> bool:
    """Letters and digits, and marks, which are the vowels of scripts such as Hindi and Thai."""
    is_mark = unicodedata.category(letter).startswith("M")
    is_glyph_choice = "\ufe00" <= letter <= "\ufe0f"
    return letter.isalnum() or (is_mark and not is_glyph_choice)


class Names:
    """Names with their aliases. Only `exact` may decide a write; the rest offer candidates."""

    def __init__(self, aliases: Mapping[str, Iterable[str]]) -> None:
        self._by_key = {name_key(name): name for name in aliases}
        for name, others in aliases.items():
            for alias in others:
                self._by_key.setdefault(name_key(alias), name)

    @classmethod
    def of(cls, names: Iterable[str]) -> "Names":
        return cls(dict.fromkeys(names, ()))

    def exact(self, text: str) -> str | None:
        return self._by_key.get(name_key(text))

    def search(self, text: str) -> list[str]:
        """The exact match, names that start with the text, then names that hold it; failing those, typos."""
        wanted = name_key(text)
        keys = [key for key in self._by_key if wanted in key]
        keys.sort(key=lambda key: (key != wanted, not key.startswith(wanted)))
        return list(dict.fromkeys(self._by_key[key] for key in keys)) or self.similar(text)

    def similar(self, text: str, likeness: int = 65) -> list[str]:
        from rapidfuzz import fuzz, process  # only a typo needs it, so start-up does not pay

        hits = process.extract(name_key(text), list(self._by_key), scorer=fuzz.ratio, score_cutoff=likeness)
        return list(dict.fromkeys(self._by_key[key] for key, _, _ in hits))

    def near(self, text: str) -> list[str]:
        return self.search(text)[:5]
