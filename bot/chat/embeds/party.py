"""The party: side by side for the Keeper, by name for the players, and as story hooks."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from bot.chat.embeds import style
from bot.chat.embeds.story import digest_lines
from bot.chat.kit.controls import MAX_OPTIONS, Option, Row, button, menu
from bot.chat.kit.markup import GAP, block, mention, paginate, plain
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.rules.backstory import Tables, waits_for_keeper
from bot.rules.investigator import Investigator
from bot.rules.play.party import insight
from bot.rules.skills import specialisation_of
from bot.services.party import Party, Roster, told_apart
from bot.storage.investigators import Record

_A_PAGE = 7  # with the longest names and every condition, this many fit a description
_LEGEND = "Lis is Listen, Psy is Psychology"
_LABEL = 9  # columns; with five numbers beside it, a row fits a phone


def keepers_view(party: Party, number: int = 0, *, shared: bool = False) -> Reply:
    members, title = party.members, party.campaign.name or "The party"
    if not members:
        return style.remark(f"Nobody has an investigator here yet. Players start with {mention('investigator new')}.")
    pages = [members[start : start + _A_PAGE] for start in range(0, len(members), _A_PAGE)]
    shown, pager = style.turn_to(pages, number, lambda other: to("party.turn", int(shared), other))
    sheets = [record.sheet for record in shown]
    called = _short_names(members)
    labels = [_fitted(called[record.id], _LABEL) for record in shown]
    text = "\n".join(_number(called[record.id]) + _introduce(record) for record in shown) + _tables(labels, sheets)
    embed = style.card(title, text, footer=f"{terms.counted(len(members), 'investigator')} · {_LEGEND}")
    for name, value in _insight(members, called):
        embed.add_field(name=name, value=value, inline=False)
    options = [
        Option(str(record.id), record.sheet.name, f"{record.sheet.occupation} · {record.player}") for record in shown
    ]
    rows: list[Row] = [
        [menu("Open a full sheet…", "party.open", options)],
        [*pager, button("Print all", "party.print")],
    ]
    return Reply(embed, rows, private=not shared, in_place=True)


def _introduce(record: Record) -> str:
    sheet = record.sheet
    player = plain(record.player).replace(" ", "\u00a0")  # so that it wraps as one word
    trouble = f"\n⚠️ {style.conditions(sheet)}" if sheet.conditions else ""
    return f"{style.named(sheet)} · {plain(sheet.occupation)} · {player}{trouble}"


def _tables(labels: list[str], sheets: list[Investigator]) -> str:
    body = [f"{'':{_LABEL}}    HP SAN Luck  MP"]
    senses = [f"{'':{_LABEL}} DEX MOV Spot Lis Psy"]
    for label, sheet in zip(labels, sheets, strict=True):
        skills, hit_points = sheet.skills, f"{sheet.hit_points}/{sheet.max_hit_points}"
        body.append(f"{label}{hit_points:>6}{sheet.sanity:4}{sheet.luck:5}{sheet.magic_points:4}")
        senses.append(
            f"{label}{sheet.characteristics['DEX']:4}{sheet.move:4}{skills.get('Spot Hidden', 0):5}"
            f"{skills.get('Listen', 0):4}{skills.get('Psychology', 0):4}"
        )
    return "\n" + block([*body, "", *senses])


def _short_name(name: str) -> str:
    """The first word that is not a title, in letters and digits alone."""
    words = name.split()
    word = next((word for word in words if not _is_title(word)), words[-1])
    return word if word.isalnum() else "".join(filter(str.isalnum, word)) or "?"


def _is_title(word: str) -> bool:
    return word.endswith(".") or word.casefold() in terms.TITLES


def _short_names(party: Sequence[Record]) -> dict[int, str]:
    """By id. Those that would look alike in a table are numbered."""
    names = {record.id: _short_name(record.sheet.name) for record in party}
    totals = Counter(_fitted(name, _LABEL) for name in names.values())
    seen: Counter[str] = Counter()
    for investigator_id, name in names.items():
        label = _fitted(name, _LABEL)
        seen[label] += 1
        if totals[label] > 1:
            names[investigator_id] = f"{seen[label]}.{name}"
    return names


def _number(short_name: str) -> str:
    number, is_numbered, _ = short_name.partition(".")
    return f"`{number}` " if is_numbered else ""


def _fitted(text: str, columns: int) -> str:
    if text.isascii():
        return text[:columns].ljust(columns)
    kept = ""
    for letter in text:
        if (width := 2 if unicodedata.east_asian_width(letter) in "WF" else 1) > columns:
            break
        kept, columns = kept + letter, columns - width
    return kept + " " * columns


def _insight(party: Sequence[Record], called: dict[int, str]) -> Iterator[tuple[str, str]]:
    best, gaps = insight([record.sheet for record in party])
    if best:
        lines = []
        for skill, sheet in best.items():
            [who] = [called[record.id] for record in party if record.sheet is sheet]
            lines.append(f"`{sheet.skills[skill]:2}` {specialisation_of(skill) or skill} · {plain(who[:30])}")
        yield "Best at", "\n".join(lines)
    if gaps:
        yield "Gaps", f"Nobody has trained {', '.join(specialisation_of(skill) or skill for skill in gaps)}."


def players_view(roster: Roster) -> Reply:
    lines = [f"**{plain(name)}**\n{plain(occupation)} · {plain(player)}" for player, name, occupation in roster.members]
    lines = lines or [f"Nobody has an investigator here yet. Be the first: {mention('investigator new')}."]
    if roster.keepers:
        lines.append(f"{GAP}\nKeeper: {', '.join(plain(keeper.name) for keeper in roster.keepers[:20])}")
    else:
        role = "take a role named **Keeper**, or " if roster.role_counts else ""
        lines.append(
            f"{GAP}\nAre you the Keeper? To see the sheets, {role}"
            f"have someone with Manage Server use {mention('keeper appoint')}."
        )
    return style.report(roster.campaign.name or "The party", lines, private=True)


def ranking(skill: str, ranked: Sequence[tuple[int, Record]], *, shared: bool) -> Reply:
    names = told_apart([record for _, record in ranked])
    lines = (style.rated(names[record.id], value) for value, record in ranked)
    return style.report(skill, lines, private=not shared)


def hooks(party: Sequence[Record], tables: Tables, number: int = 0) -> Reply:
    def lines() -> Iterator[str]:
        for record in party:
            sheet = record.sheet
            yield f"{GAP}\n{_introduce(record)}"
            if waits_for_keeper(sheet.backstory):
                yield "✍️ **Their significant person is yours to name.** Use the menu below."
            yield from digest_lines(sheet.backstory, tables)

    text, pager = style.turn_to(paginate(lines()), number, lambda other: to("hooks.turn", other))
    rows: list[Row] = [pager]
    if waiting := [record for record in party if waits_for_keeper(record.sheet.backstory)][:MAX_OPTIONS]:
        options = [Option(str(record.id), record.sheet.name, record.player) for record in waiting]
        rows.append([menu("Name a significant person for…", "hooks.name", options)])
    return Reply(
        style.card("Story hooks", text, footer="Italics mark a rolled topic that the player has not written up."),
        rows,
        in_place=True,
    )
