"""What is stored, read straight from the database so that the bot's own code cannot vouch for itself."""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

from tests.conversations.whims import WORDS

_UNORDERED = ("trained", "ticks", "conditions")


@dataclass(frozen=True)
class Stored:
    sheets: dict  # by id: the player, the campaign, the status and the sheet
    drafts: dict  # by seat: the player and the answers
    rules: dict

    @property
    def party(self):
        """Each active investigator, with the campaign and the name."""
        return {
            (number, campaign, sheet["name"])
            for number, (_, campaign, status, sheet) in self.sheets.items()
            if status == "active"
        }

    @property
    def given(self):
        """The words that each player has put in, wherever they are now."""
        found = set()
        for player, _, _, sheet in self.sheets.values():
            things = [sheet["name"], *sheet["possessions"], *sheet["weapons"], *sheet["trained"], sheet["occupation"]]
            found |= {(player, thing) for thing in [*things, *_written(sheet)]}
        for player, answers in self.drafts.values():
            things = [answers["name"], answers["occupation"], *answers["skills"], *answers["interests"]]
            found |= {(player, thing) for thing in [*things, *answers["split"], *_written(answers)] if thing}
        return found


def _written(holder):
    return [words for words in WORDS if words in str(holder["backstory"])]


def query(world, sql, *parameters):
    with closing(sqlite3.connect(world.config.database)) as db:
        return db.execute(sql, parameters).fetchall()


def stored(world):
    sheets = {}
    for number, *place, text in query(world, "SELECT id, user_id, campaign_id, status, sheet FROM investigators"):
        sheet = json.loads(text)
        sheets[number] = (*place, sheet | {field: set(sheet[field]) for field in _UNORDERED})
    seats = query(world, "SELECT id, user_id, json_extract(state, '$.answers') FROM seats")
    drafts = {seat: (player, json.loads(answers)) for seat, player, answers in seats if answers}
    return Stored(sheets, drafts, dict(query(world, "SELECT id, rules FROM campaigns")))


def rolls_on_card(world, request_id):
    """For each investigator who has answered, the roll that stands."""
    rows = query(
        world, "SELECT investigator_id, events FROM history WHERE request_id = ? AND NOT undone ORDER BY id", request_id
    )
    return {number: json.loads(events)[0][1]["check"] for number, events in rows}
