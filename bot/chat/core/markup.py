"""Discord's Markdown: keeping users' text plain, naming commands, and staying inside its limits."""

import re
from collections.abc import Iterable, Iterator

from discord import Embed

MAX_FIELD, MAX_DESCRIPTION, MAX_EMBED = 1024, 4096, 6000  # Discord's limits, in characters
FIELD_PAGE = 1000  # of a field
PAGE = 3800  # of a description
GAP = "\u200b"  # a line that looks empty, which no client collapses

command_ids: dict[str, int] = {}
"""Filled when commands are synced."""

# One class of characters first, so that the scan is quick; then the cases in which each is markup.
_MARKUP = re.compile(
    r"""[\\*_~`|<>\[\]#@:.+)-] (?:
      (?<![:.+)-])                  # always
    | (?<=:) (?=/|\w+:)             # a link's scheme, or an emoji's name
    | (?<=\w\.) (?=[A-Za-z]{2,}\b)  # a bare domain
    | (?<=[-+]) (?<!\S.) (?=\s)     # a bullet
    | (?<=\d[.)]) (?=\s)            # a numbered list
    )""",
    re.VERBOSE,
)
_MENTION = re.compile(r"(?<!\\)</([a-z -]+):\d+>")


def plain(text: str) -> str:
    """Text that Discord will show exactly as written. At most doubles its length."""
    return _MARKUP.sub(_escaped, text)


def _escaped(markup: re.Match[str]) -> str:
    return "\\" + markup[0]


def mention(command: str) -> str:
    command_id = command_ids.get(command.partition(" ")[0])
    return f"</{command}:{command_id}>" if command_id else f"`/{command}`"


def channel(channel_id: int) -> str:
    return f"<#{channel_id}>"


def time_ago(timestamp: int) -> str:
    """Discord words it, in the reader's language."""
    return f"<t:{timestamp}:R>"


def take_out_mentions(embed: Embed) -> list[str]:
    """Leaves each command in the embed as its plain name, and returns the mentions."""
    found: dict[str, None] = {}

    def unlinked(command: re.Match[str]) -> str:
        found[command[0]] = None
        return f"`/{command[1]}`"

    if embed.description and "</" in embed.description:
        embed.description = _MENTION.sub(unlinked, embed.description)
    for index, field in enumerate(embed.fields):
        if field.value and "</" in field.value:
            embed.set_field_at(index, name=field.name, value=_MENTION.sub(unlinked, field.value), inline=field.inline)
    return list(found)


def block(rows: Iterable[str]) -> str:
    return "```\n" + "\n".join(rows) + "\n```\n"


def prose(text: str, size: int = PAGE) -> Iterator[str]:
    """Long text as escaped pieces that each fit a page, broken between words where it has any."""
    limit = size // 2 - 100
    while len(text) > limit:
        cut = max(text.rfind("\n", 0, limit), text.rfind(" ", 0, limit))
        cut = cut if cut > limit // 2 else limit
        yield plain(text[:cut])
        text = text[cut:].lstrip()
    yield plain(text)


def paginate(lines: Iterable[str], size: int = PAGE) -> list[str]:
    pages: list[list[str]] = [[]]
    room = size
    for line in lines:
        if len(line) >= room and pages[-1]:
            pages.append([])
            room = size
        pages[-1].append(line)
        room -= len(line) + 1
    return ["\n".join(page).strip(f" \n{GAP}") for page in pages]
