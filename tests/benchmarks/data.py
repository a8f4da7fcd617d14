"""Freshly generated databases: servers with a party of six, each investigator with a short history."""

import asyncio
import random
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

from bot.creation.actions import Begin
from bot.formats.game_data import load_catalog
from bot.rules.dice import system_roll
from bot.rules.play.checks import PLAIN
from bot.services import by_hand, enrolment, rolls
from bot.services.backend import Backend
from bot.services.context import Caller, Place
from tests.loopback import payloads

PARTY = 6
A_FULL_SHARD = 2500  # servers
HISTORY = 5  # entries that each investigator starts with
_ORIGINALS = 300  # made by the real services; the rest are copies of them, or 100,000 would take minutes
_SERVER_SPACING = 10  # room for the ids of its channels and roles
_FIRST_PLAYER = 700_000_000_000_000_000


def server_id(number):
    return payloads.SERVER_ID + number * _SERVER_SPACING


def player_id(number):
    return _FIRST_PLAYER + number


def scattered_servers(investigators, most, seed=0):
    """The numbers of servers with a full party, from all over the database. Server 0 is left for warming up."""
    numbers = range(1, investigators // PARTY)
    return random.Random(seed).sample(numbers, min(most, len(numbers)))


def generate(path, investigators, party=PARTY, originals=_ORIGINALS):
    """Player n has investigator n + 1, in server n // party."""
    originals = min(originals, investigators)
    with ThreadPoolExecutor(1) as apart:  # its callers have an event loop running
        apart.submit(asyncio.run, _make_originals(path, originals, party)).result()
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA journal_mode = OFF")
        for number in range(originals, investigators):
            _copy_investigator(db, number % originals + 1, server_id(number // party), player_id(number))
        db.commit()
        db.execute("PRAGMA journal_mode = WAL")
    return path


def lengthen_history(path, investigator_id, entries):
    with closing(sqlite3.connect(path)) as db, db:
        for _ in range(entries // HISTORY - 1):
            _copy(
                db,
                "history",
                f"investigator_id = :original ORDER BY id LIMIT {HISTORY}",
                original=investigator_id,
                change_id=None,
                offers_open=0,
            )


async def _make_originals(path, count, party):
    backend, callers = Backend(path, load_catalog(None), system_roll), []
    for number in range(count):
        server = server_id(number // party)
        place = Place(payloads.channel_id(server))
        callers.append(
            Caller(
                player_id(number), server, place, int(time.time()), name=payloads.user(player_id(number))["username"]
            )
        )
    services = [partial(enrolment.enrol_random, begin=Begin())]
    for skill, change in (("Spot Hidden", "-1"), ("Listen", "+1")):
        services.append(partial(rolls.check, skill=skill, terms=PLAIN))
        services.append(partial(by_hand.adjust, pool="hit_points", text=change, player_id=None))
    await backend.database.open()
    try:
        for service in services:
            await asyncio.gather(*(backend.write(caller, service) for caller in callers))
    finally:
        await backend.database.close()


def _copy_investigator(db, original, server, player):
    db.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))
    db.execute("INSERT OR IGNORE INTO campaigns (id, server_id) VALUES (?1, ?1)", (server,))
    db.execute("INSERT INTO members VALUES (?, ?, ?, '', 0)", (server, player, payloads.user(player)["username"]))
    db.execute("INSERT INTO player_places VALUES (?, ?, ?, NULL)", (server, player, payloads.channel_id(server)))
    copy = _copy(db, "investigators", "id = :original", original=original, campaign_id=server, user_id=player)
    _copy(db, "seats", "id = :original", original=original, campaign_id=server, user_id=player)
    _copy(db, "origins", "investigator_id = :original", original=original, investigator_id=copy)
    entries = db.execute("SELECT id, change_id FROM history WHERE investigator_id = ?", (original,)).fetchall()
    for entry, change in entries:
        change = change and _copy(db, "changes", "id = :original", original=change, campaign_id=server, actor_id=player)
        _copy(db, "history", "id = :original", original=entry, investigator_id=copy, actor_id=player, change_id=change)


_columns = {}


def _copy(db, table, where, **changes):
    if table not in _columns:
        _columns[table] = [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    values = ["NULL" if name == "id" else f":{name}" if name in changes else name for name in _columns[table]]
    return db.execute(f"INSERT INTO {table} SELECT {', '.join(values)} FROM {table} WHERE {where}", changes).lastrowid
