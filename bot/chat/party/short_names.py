"""Names cut down to fit a table on a phone."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from bot.storage.investigators import Record

_TITLES = """admiral aunt baron baroness bishop brother capt captain col colonel commander constable corporal count
    countess dame deacon det detective doc doctor don doña dr duchess duke father fr frau general herr inspector judge
    lady lieutenant lord lt madam madame mademoiselle major master miss mister monsieur mother mr mrs ms mx nurse
    officer old pastor private prof professor rabbi rev reverend señor señora sergeant sgt sheriff sir
    sister the uncle""".split()  # noqa: SIM905
LABEL_WIDTH = 9  # columns; with five numbers beside it, a row fits a phone


def short_names(party: Sequence[Record]) -> dict[int, str]:
    """By id. Those that would look alike in a table are numbered."""
    names = {record.id: _short_name(record.sheet.name) for record in party}
    totals = Counter(fitted(name, LABEL_WIDTH) for name in names.values())
    seen: Counter[str] = Counter()
    for investigator_id, name in names.items():
        label = fitted(name, LABEL_WIDTH)
        seen[label] += 1
        if totals[label] > 1:
            names[investigator_id] = f"{seen[label]}.{name}"
    return names


def number_of(short_name: str) -> str:
    """What matches a full name to its row, where short names had to be numbered."""
    number, is_numbered, _name = short_name.partition(".")
    return f"`{number}` " if is_numbered else ""


def fitted(text: str, columns: int) -> str:
    if text.isascii():
        return text[:columns].ljust(columns)
    kept = ""
    for letter in text:
        width = 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        if width > columns:
            break
        kept, columns = kept + letter, columns - width
    return kept + " " * columns


def _short_name(name: str) -> str:
    """The first word that is not a title, in letters and digits alone."""
    words = name.split()
    word = next((word for word in words if not _is_title(word)), words[-1])
    return word if word.isalnum() else "".join(filter(str.isalnum, word)) or "?"


def _is_title(word: str) -> bool:
    return word.endswith(".") or word.casefold() in _TITLES
