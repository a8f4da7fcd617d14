"""What a Keeper rolls or runs for the whole party at once."""

import re
from typing import NamedTuple

from bot.rules.play import attempts, downtime, sanity
from bot.rules.play.checks import PLAIN, Check, Terms, roll_check
from bot.rules.play.initiative import Fighter, fight_order
from bot.rules.play.ledger import Ledger
from bot.rules.play.targets import find_name, target_on
from bot.rules.refusal import RefusalError
from bot.rules.text import MAX_LINE, one_line
from bot.services.recording import Change, change, with_chances
from bot.services.table import Ref, Table
from bot.storage import campaigns, cards, history
from bot.storage.campaigns import Downtime
from bot.storage.cards import Request
from bot.storage.investigators import Record


class Card(NamedTuple):
    id: int
    request: Request
    results: list[Change]
    waiting: list[Record]


def request(table: Table, skill: str | None, loss: str | None, terms: Terms, reason: str) -> Card:
    table.require_keeper()
    party = table.living_party()
    if skill and not loss and re.search(r"\d\s*/\s*\d", skill):  # "Sanity 1/1d6", typed as one
        skill, loss = None, skill
    if not (skill or loss):
        raise RefusalError("request-what")
    name = _skill_of(table, skill, party) if skill else sanity.SANITY
    if loss and name != sanity.SANITY:
        raise RefusalError("request-one-thing")
    if name == sanity.SANITY and terms != PLAIN:
        raise RefusalError("plain-sanity")
    asked = Request(name, terms, sanity.parse_loss(loss).text if loss else "", one_line(reason, MAX_LINE))
    return Card(cards.add_request(table.db, table.campaign.id, asked), asked, [], party)


def card(table: Table, request_id: int) -> Card:
    asked = cards.request(table.db, table.campaign.id, request_id)
    if asked is None:
        raise RefusalError("card-closed")
    party, entries = {record.id: record for record in table.party()}, history.of_request(table.db, request_id)
    results = [
        with_chances(table, party.get(entry.investigator_id) or table.record(entry.investigator_id), entry)
        for entry in entries
    ]
    rolled = {entry.actor_id for entry in entries}
    waiting = [record for record in party.values() if record.user_id not in rolled and not record.sheet.is_lost]
    return Card(request_id, asked, results, waiting)


def answer_request(table: Table, request_id: int) -> Card:
    before, skills = card(table, request_id), table.catalog.skill_list
    if any(result.record.user_id == table.caller.user_id for result in before.results):
        raise RefusalError("already-rolled")
    asked, user_id = before.request, table.caller.user_id
    record = next((one for one in before.waiting if one.user_id == user_id), None) or table.subject()

    def rule(ledger: Ledger) -> None:
        if asked.loss:
            sanity.roll_sanity(ledger, sanity.parse_loss(asked.loss))
        else:
            attempts.make_check(ledger, target_on(ledger.sheet, asked.skill, skills), asked.terms, skills)

    made = change(table, record, "rolled" if asked.loss else "check", rule, request_id)
    results = [*before.results, with_chances(table, made.record, made.entry)]
    return before._replace(results=results, waiting=[one for one in before.waiting if one is not record])


def answers_so_far(table: Table, request_id: int) -> int:
    return history.count_for_request(table.db, request_id)


def own_result(table: Table, request_id: int) -> Change:
    for result in card(table, request_id).results:
        if result.record.user_id == table.caller.user_id:
            return result
    raise RefusalError("roll-first")


def secret(table: Table, skill: str, terms: Terms) -> list[tuple[Record, Check]]:
    """Writes nothing: even a tick would give the roll away."""
    table.require_keeper()
    party, skills = table.living_party(), table.catalog.skill_list
    name = _skill_of(table, skill, party)
    return [(record, roll_check(*target_on(record.sheet, name, skills), table.roll, terms)) for record in party]


def initiative(table: Table, foes: str, guns: str) -> list[Fighter]:
    table.require_keeper()
    if order := fight_order([record.sheet for record in table.party()], foes, guns):
        return order
    raise RefusalError("no-party")


def propose_downtime(table: Table, kind: Downtime) -> tuple[Ref, list[Record]]:
    table.require_keeper()
    return Ref(table.campaign.id, getattr(table.campaign, kind)), table.living_party()


def run_downtime(table: Table, kind: Downtime, ref: Ref) -> list[Change]:
    current, party = propose_downtime(table, kind)
    if ref != current:
        raise RefusalError("already-used")
    campaigns.count_downtime(table.db, table.campaign.id, kind)
    rule = downtime.end_day if kind == "days_ended" else downtime.develop
    return [change(table, record, "keeper", rule) for record in party]


def _skill_of(table: Table, text: str, party: list[Record]) -> str:
    return find_name(text, table.catalog.skill_list, *(record.sheet for record in party))
