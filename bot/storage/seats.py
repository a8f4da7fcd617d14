"""A player's place in a campaign: their sealed dice, and their draft if one is open."""

from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any

from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.house_rules import HouseRules
from bot.creation.origin import Glimpse
from bot.creation.sealed import SealedDice
from bot.rules.catalog import Catalog
from bot.storage.codec import Codec
from bot.storage.members import name_in_sql

UNDO_DEPTH = 500


@dataclass(slots=True)
class State:
    revision: int = 0
    answers: Answers | None = None
    dice: SealedDice | None = None
    glimpses: tuple[Glimpse, ...] = ()
    deals: int = 0
    randoms: int = 0


@dataclass(slots=True)
class Seat:
    id: int
    campaign_id: int
    user_id: int
    submitted_id: int | None = None  # the sheet this draft is waiting to have approved
    state: State = field(default_factory=State)
    player: str = ""

    def draft(self, rules: HouseRules, catalog: Catalog) -> Draft | None:
        answers, dice = self.state.answers, self.state.dice
        return Draft(answers, dice, rules, catalog) if answers and dice else None


_STATES, _ANSWERS = Codec(State), Codec(Answers)
_PLAYER = name_in_sql("s.campaign_id", "s.user_id")
_SELECT = f"SELECT id, campaign_id, user_id, submitted_id, state, {_PLAYER} FROM seats s"


def _seat(row: Any) -> Seat:
    return Seat(row[0], row[1], row[2], row[3], _STATES.load(row[4]), row[5])


def find(db: Connection, campaign_id: int, user_id: int) -> Seat | None:
    row = db.execute(f"{_SELECT} WHERE campaign_id = ? AND user_id = ?", (campaign_id, user_id)).fetchone()
    return _seat(row) if row else None


def take(db: Connection, campaign_id: int, user_id: int) -> Seat:
    if seat := find(db, campaign_id, user_id):
        return seat
    (seat_id,) = db.execute(
        "INSERT INTO seats (campaign_id, user_id, state) VALUES (?, ?, '{}') RETURNING id", (campaign_id, user_id)
    ).fetchone()
    return Seat(seat_id, campaign_id, user_id)


def drafting(db: Connection, campaign_id: int) -> list[Seat]:
    query = f"{_SELECT} WHERE campaign_id = ? AND json_extract(state, '$.answers') IS NOT NULL ORDER BY id"
    return [_seat(row) for row in db.execute(query, (campaign_id,))]


def of_user(db: Connection, user_id: int) -> list[Seat]:
    return [_seat(row) for row in db.execute(f"{_SELECT} WHERE user_id = ?", (user_id,))]


def save(db: Connection, seat: Seat, *, new_revision: bool = True) -> None:
    """A new revision makes the buttons drawn before it stale."""
    seat.state.revision += new_revision
    db.execute(
        "UPDATE seats SET submitted_id = ?, state = ? WHERE id = ?",
        (seat.submitted_id, _STATES.dump(seat.state), seat.id),
    )


def remember(db: Connection, seat: Seat, answers: Answers) -> None:
    revision = seat.state.revision
    db.execute("INSERT INTO earlier_answers VALUES (?, ?, ?)", (seat.id, revision, _ANSWERS.dump(answers)))
    if revision >= UNDO_DEPTH:
        db.execute("DELETE FROM earlier_answers WHERE seat_id = ? AND revision <= ?", (seat.id, revision - UNDO_DEPTH))


def recall(db: Connection, seat: Seat) -> Answers | None:
    """Take the most recent earlier answers off the pile."""
    rows = db.execute(
        """DELETE FROM earlier_answers WHERE seat_id = ?1
        AND revision = (SELECT max(revision) FROM earlier_answers WHERE seat_id = ?1) RETURNING answers""",
        (seat.id,),
    ).fetchall()
    return _ANSWERS.load(rows[0][0]) if rows else None


def forget(db: Connection, seat: Seat) -> None:
    db.execute("DELETE FROM earlier_answers WHERE seat_id = ?", (seat.id,))
