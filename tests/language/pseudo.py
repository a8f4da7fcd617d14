"""A language that is English in Cyrillic letters, so that whatever was not translated stands out."""

import re
import string
import subprocess
import sys
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

import bot
from bot import locales

LOCALE = "bg"
_CYRILLIC = "абцдефгхийклмнопярстувшжыз"
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_BLANK = re.compile(r"(\{[^{}]*\})")
_UNSEEN = ("custom_id", "value", "url", "proxy_url", "filename", "allowed_mentions")


def disguise(sentence):
    pieces = _BLANK.split(sentence)
    pieces[::2] = [piece.translate(_LETTERS) for piece in pieces[::2]]
    return "".join(pieces)


def extract(folder):
    """The catalogue that `make sentences` would give a translator."""
    template = folder / "casefile.pot"
    arguments = ["extract", "-F", locales.FOLDER / "babel.toml", "-o", template, Path(bot.__file__).parent]
    subprocess.run([sys.executable, "-m", "babel.messages.frontend", "--quiet", *arguments], check=True)
    with template.open("rb") as file:
        return read_po(file, locale=LOCALE)


def install(catalogue, folder):
    for message in catalogue:
        if message.id:
            message.string = tuple(map(disguise, message.id)) if message.pluralizable else disguise(message.id)
    compiled = folder / LOCALE / "LC_MESSAGES" / f"{locales.DOMAIN}.mo"
    compiled.parent.mkdir(parents=True)
    with compiled.open("wb") as file:
        write_mo(file, catalogue)


def visible_texts(payload, *, in_field=False):
    """Every string in a message or a form that a person reads. What is prefilled in a text box is theirs to type."""
    if isinstance(payload, str):
        yield payload
    elif isinstance(payload, list):
        for item in payload:
            yield from visible_texts(item, in_field=in_field)
    elif isinstance(payload, dict):
        for key, value in payload.items():
            if (key not in _UNSEEN or (in_field and key == "value")) and value != "rich":
                yield from visible_texts(value, in_field=key == "fields")


def latin_words(text):
    """Leaves out what is the same in any language: commands, Discord's own tags, and dice."""
    text = re.sub(r"<(/[\w -]+|t):[\w:]+>|`/[a-z -]+`", " ", text)
    text = re.sub(r"(?<![A-Za-z])(\d*D\d+|DB)(?![A-Za-z])", " ", text)
    return set(re.findall(r"[A-Za-z]+", text))
