"""Finding things by name, whatever the case, spacing or punctuation."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

_NOT_A_LETTER = re.compile(r"[\W_]+")


@lru_cache(maxsize=2048)
def name_key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return _NOT_A_LETTER.sub("", folded) or folded.strip()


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
