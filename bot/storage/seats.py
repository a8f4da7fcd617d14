"""A player's place in a campaign: their sealed dice, and their draft if one is open."""

from dataclasses import dataclass, field

from bot.creation.answers import Answers
from bot.creation.draft import Draft
from bot.creation.house_rules import HouseRules
from bot.creation.origin import DiceSeen
from bot.creation.sealed import SealedDice
from bot.rules.catalog import Catalog
from bot.storage.codec import Codec
from bot.storage.members import name_in_sql
from bot.storage.session import Row, Session


@dataclass(slots=True)
class State:
    """The part of a seat that is stored as JSON."""

    revision: int = 0
    answers: Answers | None = None
    dice: SealedDice | None = None
    dice_seen: tuple[DiceSeen, ...] = ()
    deals: int = 0
    randoms: int = 0
    undone: int = 0  # answers that were taken back, and can be given again
    note: str = ""  # what the Keeper said on sending the draft back


@dataclass(slots=True)
class Seat:
    """A player's place in a campaign, which holds their draft and their dice."""

    id: int
    campaign_id: int
    user_id: int
    submitted_id: int | None = None  # the sheet this draft is waiting to have approved
    state: State = field(default_factory=State)
    player: str = ""

    def draft(self, rules: HouseRules, catalog: Catalog) -> Draft | None:
        answers, dice = self.state.answers, self.state.dice
        return Draft(answers, dice, rules, catalog) if answers and dice else None


ANSWERS = Codec(Answers)
_STATES = Codec(State)
COLUMNS = f"s.id, s.campaign_id, s.user_id, s.submitted_id, s.state, {name_in_sql('s.campaign_id', 's.user_id')}"
_SELECT = f"SELECT {COLUMNS} FROM seats s"


def from_row(row: Row) -> Seat:
    return Seat(row[0], row[1], row[2], row[3], _STATES.load(row[4]), row[5])


async def find(db: Session, campaign_id: int, user_id: int) -> Seat | None:
    row = await db.row(f"{_SELECT} WHERE campaign_id = ? AND user_id = ?", campaign_id, user_id)
    return from_row(row) if row else None


async def add(db: Session, campaign_id: int, user_id: int) -> Seat:
    seat_id = await db.insert(
        "INSERT INTO seats (campaign_id, user_id, state) VALUES (?, ?, '{}')", campaign_id, user_id
    )
    return Seat(seat_id, campaign_id, user_id)


async def drafting(db: Session, campaign_id: int) -> list[Seat]:
    query = f"{_SELECT} WHERE campaign_id = ? AND json_extract(state, '$.answers') IS NOT NULL ORDER BY id"
    return list(map(from_row, await db.rows(query, campaign_id)))


async def of_user(db: Session, user_id: int) -> list[Seat]:
    return list(map(from_row, await db.rows(f"{_SELECT} WHERE user_id = ?", user_id)))


async def save(db: Session, seat: Seat, *, new_revision: bool = True) -> None:
    """A new revision makes the buttons drawn before it stale."""
    seat.state.revision += new_revision
    query = "UPDATE seats SET submitted_id = ?, state = ? WHERE id = ?"
    await db.write(query, seat.submitted_id, _STATES.dump(seat.state), seat.id)
