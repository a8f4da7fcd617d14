"""Rolls that wait for someone's tap: a Keeper's request, and a challenge to an opposed roll."""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from bot.rules.play.checks import Terms
from bot.rules.play.events import Tie
from bot.storage.codec import Codec


@dataclass(frozen=True, slots=True)
class Request:
    skill: str
    terms: Terms
    loss: str = ""
    reason: str = ""


@dataclass(frozen=True, slots=True)
class Challenge:
    skill: str  # a name, or a bare number
    against: str
    terms: Terms
    tie: Tie


class OpenChallenge(NamedTuple):
    challenger_id: int | None
    opponent_id: int
    challenge: Challenge


_REQUESTS, _CHALLENGES = Codec(Request), Codec(Challenge)


def add_request(db: Connection, campaign_id: int, request: Request) -> int:
    query = "INSERT INTO requests (campaign_id, request) VALUES (?, ?)"
    return db.execute(query, (campaign_id, _REQUESTS.dump(request))).lastrowid or 0


def request(db: Connection, campaign_id: int, request_id: int) -> Request | None:
    query = "SELECT request FROM requests WHERE id = ? AND campaign_id = ?"
    row = db.execute(query, (request_id, campaign_id)).fetchone()
    return _REQUESTS.load(row[0]) if row else None


def add_challenge(db: Connection, campaign_id: int, waiting: OpenChallenge) -> int:
    query = "INSERT INTO challenges (campaign_id, challenger_id, opponent_id, challenge) VALUES (?, ?, ?, ?)"
    return db.execute(query, (campaign_id, *waiting[:2], _CHALLENGES.dump(waiting.challenge))).lastrowid or 0


def take_challenge(db: Connection, campaign_id: int, challenge_id: int) -> OpenChallenge | None:
    query = "DELETE FROM challenges WHERE id = ? AND campaign_id = ? RETURNING challenger_id, opponent_id, challenge"
    rows = db.execute(query, (challenge_id, campaign_id)).fetchall()
    return OpenChallenge(rows[0][0], rows[0][1], _CHALLENGES.load(rows[0][2])) if rows else None
