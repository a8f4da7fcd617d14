"""Freshly generated databases: servers with a party of six, each investigator with a short history."""

import sqlite3
import time
from contextlib import closing

from bot.creation.actions import Begin
from bot.formats.game_data import load_catalog
from bot.rules.dice import system_roll
from bot.rules.play.checks import PLAIN
from bot.services import enrolment, rolls, upkeep
from bot.services.table import Caller, Place, Table
from bot.storage import campaigns, schema
from tests.loopback import payloads

PARTY = 6
HISTORY = 5  # entries that each investigator starts with
_ORIGINALS = 300  # made by the real services; the rest are copies of them, or 100,000 would take minutes
_SERVER_SPACING = 10  # room for the ids of its channels and roles
_FIRST_PLAYER = 700_000_000_000_000_000


def server_id(number):
    return payloads.SERVER_ID + number * _SERVER_SPACING


def player_id(number):
    return _FIRST_PLAYER + number


def generate(path, investigators, party=PARTY, originals=_ORIGINALS):
    """Player n has investigator n + 1, in server n // party."""
    schema.prepare(path)
    catalog, originals = load_catalog(None), min(originals, investigators)
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = OFF")
        for first in range(0, investigators, party):
            campaigns.add(db, campaigns.Campaign(server_id(first // party), server_id(first // party)))
        for number in range(investigators):
            server, player = server_id(number // party), player_id(number)
            if number < originals:
                caller = Caller(player, server, Place(payloads.channel_id(server)), int(time.time()))
                _make_and_play(Table(db, caller, catalog, system_roll))
            else:
                _copy_investigator(db, number % originals + 1, server, player)
        db.commit()
        db.execute("PRAGMA journal_mode = WAL")
    return path


def lengthen_history(path, investigator_id, entries):
    with closing(sqlite3.connect(path)) as db, db:
        for _ in range(entries // HISTORY - 1):
            _copy(db, "history", f"investigator_id = :original ORDER BY id LIMIT {HISTORY}", original=investigator_id)


def _make_and_play(table):
    enrolment.enrol_random(table, Begin())
    for skill, change in (("Spot Hidden", "-1"), ("Listen", "+1")):
        rolls.check(table, skill, PLAIN)
        upkeep.adjust(table, "hit_points", change, None)


def _copy_investigator(db, original, server, player):
    copy = _copy(db, "investigators", "id = :original", original=original, campaign_id=server, user_id=player)
    _copy(db, "seats", "id = :original", original=original, campaign_id=server, user_id=player)
    _copy(db, "origins", "investigator_id = :original", original=original, investigator_id=copy)
    _copy(db, "history", "investigator_id = :original", original=original, investigator_id=copy, actor_id=player)


_columns = {}


def _copy(db, table, where, **changes):
    if table not in _columns:
        _columns[table] = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    values = ["NULL" if name == "id" else f":{name}" if name in changes else name for name in _columns[table]]
    return db.execute(f"INSERT INTO {table} SELECT {', '.join(values)} FROM {table} WHERE {where}", changes).lastrowid
