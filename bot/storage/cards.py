"""Rolls that wait for someone's tap: a Keeper's request, and a challenge to an opposed roll."""

from dataclasses import dataclass
from typing import NamedTuple

import orjson

from bot.rules.play.checks import PLAIN, Terms
from bot.rules.play.events import Tie
from bot.storage.codec import Codec
from bot.storage.members import name_in_sql
from bot.storage.session import Row, Session


@dataclass(frozen=True, slots=True)
class Request:
    """The roll that a Keeper asks of the party."""

    skill: str
    terms: Terms
    loss: str = ""
    reason: str = ""


class Posted(NamedTuple):
    """A request, and the message that shows it."""

    request: Request
    id: int
    campaign_id: int
    closed: bool = False
    channel_id: int | None = None
    message_id: int | None = None


class Asked(NamedTuple):
    """An investigator of whom a roll was requested."""

    investigator_id: int
    name: str
    player: str


class Answer(NamedTuple):
    entry_id: int
    offers_open: bool


@dataclass(frozen=True, slots=True)
class Challenge:
    """The two rolls of an opposed roll, before either is made."""

    skill: str  # a name, or a bare number
    against: str
    terms: Terms
    tie: Tie
    their_terms: Terms = PLAIN


class OpenChallenge(NamedTuple):
    challenger_id: int | None
    opponent_id: int
    issued_by: int | None
    challenge: Challenge


_REQUESTS, _CHALLENGES = Codec(Request), Codec(Challenge)
_SELECT = "SELECT request, r.id, r.campaign_id, closed, channel_id, message_id FROM requests r"
_ANSWERED = """EXISTS (SELECT 1 FROM history h
    WHERE h.request_id = a.request_id AND h.investigator_id = a.investigator_id AND NOT h.undone)"""
_LOST = "EXISTS (SELECT 1 FROM json_each(i.sheet, '$.conditions') WHERE value IN ('dead', 'permanent insanity'))"


def _posted(row: Row) -> Posted:
    return Posted(_REQUESTS.load(row[0]), *row[1:])


async def add_request(db: Session, campaign_id: int, request: Request, at: int, asked: list[int]) -> Posted:
    query = "INSERT INTO requests (campaign_id, request, at) VALUES (?, ?, ?)"
    request_id = await db.insert(query, campaign_id, _REQUESTS.dump(request), at)
    await db.write("INSERT INTO asked SELECT ?, value FROM json_each(?)", request_id, orjson.dumps(asked).decode())
    return Posted(request, request_id, campaign_id)


async def request(db: Session, campaign_id: int, request_id: int) -> Posted | None:
    row = await db.row(f"{_SELECT} WHERE id = ? AND campaign_id = ?", request_id, campaign_id)
    return _posted(row) if row else None


async def any_request(db: Session, request_id: int) -> Posted | None:
    """For the bot's own redraws, which have no caller."""
    row = await db.row(f"{_SELECT} WHERE id = ?", request_id)
    return _posted(row) if row else None


async def locate(db: Session, request_id: int, channel_id: int, message_id: int) -> None:
    query = "UPDATE requests SET channel_id = ?, message_id = ? WHERE id = ?"
    await db.write(query, channel_id, message_id, request_id)


async def close_request(db: Session, request_id: int) -> None:
    await db.write("UPDATE requests SET closed = 1 WHERE id = ?", request_id)


async def close_requests(db: Session, campaign_id: int, *, sparing_newest: int = 0) -> list[int]:
    query = """UPDATE requests SET closed = 1 WHERE id IN (
        SELECT id FROM requests WHERE campaign_id = ? AND NOT closed ORDER BY id DESC LIMIT -1 OFFSET ?) RETURNING id"""
    return [request_id for (request_id,) in await db.write(query, campaign_id, sparing_newest)]


async def awaiting(db: Session, campaign_id: int, investigator_id: int) -> list[Posted]:
    """The open requests that this investigator has yet to answer, newest first."""
    query = f"""{_SELECT} JOIN asked a ON a.request_id = r.id
        WHERE r.campaign_id = ? AND NOT closed AND a.investigator_id = ? AND NOT {_ANSWERED} ORDER BY r.id DESC"""
    return list(map(_posted, await db.rows(query, campaign_id, investigator_id)))


async def naming(db: Session, investigator_id: int) -> list[int]:
    """The open requests that asked this investigator."""
    query = "SELECT id FROM asked a JOIN requests r ON r.id = a.request_id WHERE a.investigator_id = ? AND NOT closed"
    return await db.column(query, investigator_id)


async def has_answered(db: Session, request_id: int, investigator_id: int) -> bool | None:
    """None for one who was not asked."""
    query = f"SELECT {_ANSWERED} FROM asked a WHERE request_id = ? AND investigator_id = ?"
    row = await db.row(query, request_id, investigator_id)
    return bool(row[0]) if row else None


async def still_to_roll(db: Session, posted: Posted) -> list[Asked]:
    query = f"""SELECT i.id, i.name, {name_in_sql("i.campaign_id", "i.user_id")}
        FROM asked a JOIN investigators i ON i.id = a.investigator_id
        WHERE a.request_id = ? AND i.campaign_id = ? AND i.status = 'active' AND NOT {_ANSWERED} AND NOT {_LOST}
        ORDER BY i.name COLLATE NOCASE, i.id"""
    return list(map(Asked._make, await db.rows(query, posted.id, posted.campaign_id)))


async def answers(db: Session, request_id: int, investigator_id: int | None = None) -> list[Answer]:
    """In the order of rolling. A push or a Luck spend takes the place of its roll."""
    query = """SELECT max(id), max(offers_open) FROM history
        WHERE request_id = ?1 AND NOT undone AND investigator_id = coalesce(?2, investigator_id)
        GROUP BY investigator_id ORDER BY min(id)"""
    return list(map(Answer._make, await db.rows(query, request_id, investigator_id)))


async def add_challenge(db: Session, campaign_id: int, waiting: OpenChallenge, at: int) -> int:
    query = """INSERT INTO challenges (campaign_id, challenger_id, opponent_id, issued_by, challenge, at)
        VALUES (?, ?, ?, ?, ?, ?)"""
    return await db.insert(query, campaign_id, *waiting[:3], _CHALLENGES.dump(waiting.challenge), at)


async def take_challenge(db: Session, campaign_id: int, challenge_id: int) -> OpenChallenge | None:
    query = """DELETE FROM challenges WHERE id = ? AND campaign_id = ?
        RETURNING challenger_id, opponent_id, issued_by, challenge"""
    for challenger_id, opponent_id, issued_by, challenge in await db.write(query, challenge_id, campaign_id):
        return OpenChallenge(challenger_id, opponent_id, issued_by, _CHALLENGES.load(challenge))
    return None


async def drop_challenges(db: Session, campaign_id: int) -> list[int]:
    rows = await db.write("DELETE FROM challenges WHERE campaign_id = ? RETURNING id", campaign_id)
    return [challenge_id for (challenge_id,) in rows]


async def drop_challenges_of(db: Session, investigator_id: int) -> list[int]:
    query = "DELETE FROM challenges WHERE challenger_id = ?1 OR opponent_id = ?1 RETURNING id"
    return [challenge_id for (challenge_id,) in await db.write(query, investigator_id)]
