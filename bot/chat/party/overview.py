"""The party: side by side for the Keeper, and by name for the players."""

from collections.abc import Mapping, Sequence
from functools import partial

from discord import Embed

from bot.chat.core import style
from bot.chat.core.controls import Option, Row, button, menu
from bot.chat.core.markup import GAP, block, plain
from bot.chat.core.replies import Reply
from bot.chat.core.sentences import say, say_n
from bot.chat.party.routes import PARTY_OPEN, PARTY_PRINT, PARTY_TURN
from bot.chat.party.short_names import LABEL_WIDTH, fitted, number_of, short_names
from bot.locales import _, listed, term
from bot.rules.play.party import insight
from bot.rules.skills import specialisation_of
from bot.services.party import Party, Roster, told_apart
from bot.storage.investigators import Record

_A_PAGE = 7  # with the longest names and every condition, this many fit a description


def keepers_view(party: Party, number: int = 0, *, shared: bool = False) -> Reply:
    members = party.members
    if not members:
        return style.remark(say("Nobody has an investigator here yet. Players start with {/investigator new}."))
    shown, pager = style.turn_to(style.in_groups(members, _A_PAGE), number, partial(PARTY_TURN, int(shared)))
    called = short_names(members)
    introductions = [number_of(called[record.id]) + introduce(record) for record in shown]
    count = say_n("{count} investigator", "{count} investigators", len(members))
    embed = style.card(
        party.campaign.name or _("The party"),
        "\n".join([*introductions, _tables(shown, called)]),
        footer=style.dotted([count, _("Lis is Listen, Psy is Psychology")]),
    )
    _add_insight(embed, members, called)
    options = [_option(record) for record in shown]
    rows: list[Row] = [
        [menu(_("Open a full sheet…"), PARTY_OPEN(), options)],
        [*pager, button(_("Print all"), PARTY_PRINT())],
    ]
    return Reply(embed, rows, private=not shared, in_place=True)


def introduce(record: Record) -> str:
    sheet = record.sheet
    player = plain(record.player).replace(" ", "\u00a0")  # so that it wraps as one word
    line = f"{style.named(sheet)} · {plain(term(sheet.occupation))} · {player}"
    return f"{line}\n⚠️ {style.conditions(sheet)}" if sheet.conditions else line


def _option(record: Record) -> Option:
    return Option(str(record.id), record.sheet.name, f"{term(record.sheet.occupation)} · {record.player}")


def _tables(party: Sequence[Record], called: Mapping[int, str]) -> str:
    margin = " " * LABEL_WIDTH
    # Translators: headings over columns that are 6, 4, 5 and 4 characters wide.
    body = [margin + _("    HP SAN Luck  MP")]
    # Translators: headings over columns that are 4, 4, 5, 4 and 4 characters wide.
    senses = [margin + _(" DEX MOV Spot Lis Psy")]
    for record in party:
        sheet = record.sheet
        label = fitted(called[record.id], LABEL_WIDTH)
        hit_points = f"{sheet.hit_points}/{sheet.max_hit_points}"
        spot, listen, psychology = (sheet.skills.get(name, 0) for name in ("Spot Hidden", "Listen", "Psychology"))
        body.append(f"{label}{hit_points:>6}{sheet.sanity:4}{sheet.luck:5}{sheet.magic_points:4}")
        senses.append(f"{label}{sheet.characteristics['DEX']:4}{sheet.move:4}{spot:5}{listen:4}{psychology:4}")
    return block([*body, "", *senses])


def _add_insight(embed: Embed, party: Sequence[Record], called: Mapping[int, str]) -> None:
    best, gaps = insight([record.sheet for record in party])
    lines = []
    for skill, sheet in best.items():
        [who] = [called[record.id] for record in party if record.sheet is sheet]
        lines.append(f"`{sheet.skills[skill]:2}` {_short_skill(skill)} · {plain(who[:30])}")
    if lines:
        embed.add_field(name=_("Best at"), value="\n".join(lines), inline=False)
    if gaps:
        untrained = say("Nobody has trained {skills}.", skills=listed(map(_short_skill, gaps)))
        embed.add_field(name=_("Gaps"), value=untrained, inline=False)


def _short_skill(skill: str) -> str:
    return term(specialisation_of(skill) or skill)


def players_view(roster: Roster) -> Reply:
    lines = [f"**{plain(one.name)}**\n{plain(term(one.occupation))} · {plain(one.player)}" for one in roster.members]
    lines = lines or [say("Nobody has an investigator here yet. Be the first: {/investigator new}.")]
    lines.append(f"{GAP}\n{_keepers(roster)}")
    return style.report(roster.campaign.name or _("The party"), lines, private=True)


def _keepers(roster: Roster) -> str:
    if roster.keepers:
        return say("Keeper: {names}", names=listed(plain(keeper.name) for keeper in roster.keepers[:20]))
    if roster.role_counts:
        return say(
            "Are you the Keeper? To see the sheets, take a role named **Keeper**, "
            "or have someone with Manage Server use {/keeper appoint}."
        )
    return say("Are you the Keeper? To see the sheets, have someone with Manage Server use {/keeper appoint}.")


def ranking(skill: str, ranked: Sequence[tuple[int, Record]], *, shared: bool) -> Reply:
    names = told_apart([record for _value, record in ranked])
    lines = [style.rated(names[record.id], value) for value, record in ranked]
    return style.report(term(skill), lines, private=not shared)
