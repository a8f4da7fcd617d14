"""Backstory: reading it, and the form that changes one part."""

from collections.abc import Iterable, Iterator, Sequence

from bot.chat.embeds.style import heading
from bot.chat.kit.controls import MAX_OPTIONS, Form, Option, menu_field, text_field
from bot.chat.kit.markup import mention, prose
from bot.chat.wording import terms
from bot.rules.backstory import LISTS, PARTS, TOPICS, Backstory, Part, Tables, text_of
from bot.rules.text import MAX_PASSAGE

KEEP, ROLL_IF_BLANK, ROLL, FELLOW = "keep", "roll-if-blank", "roll", "fellow:"


def story_lines(story: Backstory) -> Iterator[str]:
    if not story:
        yield f"No backstory yet. {mention('roll backstory')} rolls one."
    for part in PARTS:
        if part in story:
            first, *rest = prose(story[part].text)
            yield f"{heading(terms.PARTS[part])}\n{first}"
            yield from rest


def digest_lines(story: Backstory, tables: Tables) -> Iterator[str]:
    """A player's own words in full, and only the topic of a prompt they have not answered."""
    if not story:
        yield "No backstory yet."
    for part in PARTS:
        told = story.get(part)
        if told and told.row and part in TOPICS:
            yield f"{terms.PARTS[part]}: *{tables.tables[part][told.row - 1].topic}*"
        elif told and told.text not in tables.looks.values():
            first, *rest = prose(told.text)
            yield f"{terms.PARTS[part]}: {first}"
            yield from rest


def part_options(parts: Iterable[Part], prefix: str = "") -> list[Option]:
    return [Option(part, f"{prefix}{terms.PARTS[part]}") for part in parts]


def part_form(route: str, part: Part, story: Backstory, tables: Tables, fellows: Sequence[str]) -> Form:
    told = text_of(story, part)
    hint = "One to a line. " * (part in LISTS) + "Only you and the Keeper can read this."
    words = text_field("text", "In your own words", told, limit=MAX_PASSAGE, hint=hint, long=True, required=False)
    if part not in TOPICS:
        return Form(route, terms.PARTS[part], [words])
    usual = Option(KEEP, "Use the words above") if told else Option(ROLL_IF_BLANK, "Roll, unless I write above")
    options = [usual, Option(ROLL, "Roll the table")]
    options += [Option(str(number), f"{number}. {row.topic}") for number, row in enumerate(tables.tables[part], 1)]
    if part == "person":
        options += [Option(FELLOW + name, name, "A fellow investigator") for name in dict.fromkeys(fellows)]
    table = menu_field("row", "Or take one from the table", options[:MAX_OPTIONS], [usual.value])
    return Form(route, terms.PARTS[part], [words, table])


def fellow_passage(name: str) -> str:
    return f"{name}, a fellow investigator."
