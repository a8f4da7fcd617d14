"""Who is asking, in which campaign, and what they may reach."""

from sqlite3 import Connection
from typing import NamedTuple

from bot.creation.actions import Surroundings
from bot.creation.draft import Draft
from bot.rules.catalog import Catalog
from bot.rules.dice import Roll
from bot.rules.refusal import RefusalError
from bot.storage import boards, campaigns, investigators, notices, seats
from bot.storage.investigators import Record, Status
from bot.storage.seats import Seat


class Place(NamedTuple):
    """A channel with its category, or a category alone. A thread counts as its channel."""

    id: int
    category_id: int | None = None


class Caller(NamedTuple):
    user_id: int
    server_id: int
    place: Place
    now: int
    has_keeper_role: bool = False
    manages_server: bool = False
    name: str = ""


class Ref(NamedTuple):
    """What a button remembers: which thing, and at which revision it was drawn."""

    id: int
    revision: int


class Table:
    def __init__(self, db: Connection, caller: Caller, catalog: Catalog, roll: Roll) -> None:
        self.db = db
        self.caller = caller
        self.catalog = catalog
        self.roll = roll
        self.standing = campaigns.standing(db, caller.server_id, *caller.place, caller.user_id)
        self.campaign = self.standing.campaign
        self.is_keeper = bool(self.standing.appointed) or (self.campaign.is_default and caller.has_keeper_role)
        self.boards_owed: set[int] = set()
        self.has_notices = bool(self.standing.own_notices or (self.is_keeper and self.standing.keepers_notices))

    def notify(self, reader_id: int, code: str, /, **facts: object) -> None:
        notices.leave(self.db, self.campaign.id, reader_id, code, **facts)
        self.has_notices |= reader_id == self.caller.user_id or (reader_id == notices.ANY_KEEPER and self.is_keeper)

    def owe_board_edit(self, campaign_id: int) -> None:
        if boards.owe_edit(self.db, campaign_id):
            self.boards_owed.add(campaign_id)

    def require_keeper(self) -> None:
        if self.is_keeper:
            return
        if self.campaign.is_default:
            raise RefusalError("keeper-only")
        raise RefusalError("campaign-keeper-only", campaign=self.campaign.name)

    def seat(self, user_id: int | None = None) -> Seat | None:
        return seats.find(self.db, self.campaign.id, user_id or self.caller.user_id)

    def draft_at(self, seat: Seat | None) -> Draft | None:
        return seat.draft(self.campaign.rules, self.catalog) if seat else None

    def fellows(self, user_id: int) -> list[str]:
        """The names of the other players' investigators."""
        return investigators.active_names(self.db, self.campaign.id, except_user=user_id)

    def surroundings(self) -> Surroundings:
        return Surroundings(self.roll, lambda: self.fellows(self.caller.user_id))

    def party(self) -> list[Record]:
        return investigators.with_status(self.db, self.campaign.id)

    def living_party(self) -> list[Record]:
        if party := [record for record in self.party() if not record.sheet.is_lost]:
            return party
        raise RefusalError("no-party")

    def active(self, user_id: int | None = None) -> Record | None:
        return self.latest("active", user_id)

    def latest(self, status: Status, user_id: int | None = None) -> Record | None:
        return investigators.latest(self.db, self.campaign.id, user_id or self.caller.user_id, status)

    def writable(self) -> Record:
        """For names and backstory: the active investigator, or one that the Keeper has yet to accept."""
        if (active := self.active()) and not active.sheet.is_lost:
            return active
        waiting = None if self.draft_at(self.seat()) else self.latest("returned") or self.latest("pending")
        return waiting or self.subject()

    def subject(self, player_id: int | None = None) -> Record:
        """The caller's active investigator; for a Keeper, any player's."""
        if player_id not in (None, self.caller.user_id):
            self.require_keeper()
            if record := self.active(player_id):
                return record
            raise RefusalError("player-has-no-investigator")
        if record := self.active():
            return record
        if self.campaign.rules.approval and self.latest("pending"):
            raise RefusalError("awaiting-approval")
        if self.draft_at(self.seat()):
            raise RefusalError("only-a-draft")
        raise RefusalError("no-investigator")

    def record(self, investigator_id: int) -> Record:
        """Any investigator of this server. The caller's right to it is still to be checked."""
        if record := investigators.get(self.db, self.caller.server_id, investigator_id):
            return record
        raise RefusalError("gone")

    def visible(self, investigator_id: int) -> Record:
        record = self.record(investigator_id)
        if record.user_id == self.caller.user_id or (self.is_keeper and record.campaign_id == self.campaign.id):
            return record
        raise RefusalError("not-your-sheet")

    def owned(self, investigator_id: int) -> Record:
        record = self.record(investigator_id)
        if record.user_id != self.caller.user_id:
            raise RefusalError("not-yours")
        return record
