"""Who is asking, in which campaign, and what they may reach."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.creation.draft import Draft
from bot.rules.catalog import Catalog
from bot.rules.dice import Roll
from bot.rules.eras import DEFAULT_ERA
from bot.rules.refusal import RefusalError
from bot.rules.skills import SkillList
from bot.storage import boards, campaigns, changes, investigators, members, notices, questions, seats, situation
from bot.storage.investigators import Record, Status
from bot.storage.members import LastAct
from bot.storage.notices import Notice
from bot.storage.questions import Question
from bot.storage.seats import Seat
from bot.storage.session import Session
from bot.storage.situation import Situation


class Place(NamedTuple):
    """A channel with its category, or a category alone. A thread counts as its channel."""

    id: int
    category_id: int | None = None


class Caller(NamedTuple):
    """Who is asking, where and when, as Discord tells it."""

    user_id: int
    server_id: int
    place: Place
    now: int
    has_keeper_role: bool = False
    manages_server: bool = False
    name: str = ""
    bot_is_member: bool = True  # a server can install the commands alone, and then its roles and channels are unknown
    category_is_known: bool = True
    channel_id: int = 0  # a thread's own


class Ref(NamedTuple):
    """What a button remembers: which thing, and at which revision it was drawn."""

    id: int
    revision: int


OfferKind = Literal["entry", "replacement", "challenge", "undo", "redo"]


class Offer(NamedTuple):
    """What a group of buttons acts on. They all go when it is spent."""

    kind: OfferKind
    id: int


@dataclass(slots=True)
class Effects:
    """What is left for the chat layer to do, once the caller has had their reply."""

    has_notices: bool = False
    boards: set[int] = field(default_factory=set)  # campaigns whose board is out of date
    cards: set[int] = field(default_factory=set)  # requests, likewise
    spent: set[Offer] = field(default_factory=set)


class Context:
    """One request: its caller, campaign, transaction and dice. Every service takes one first."""

    def __init__(self, db: Session, caller: Caller, catalog: Catalog, roll: Roll, found: Situation) -> None:
        self.db = db
        self.caller = caller
        self.catalog = catalog
        self.roll = roll
        self.situation = found
        self.campaign = found.campaign
        self.is_keeper = bool(found.appointed) or (self.campaign.is_default and caller.has_keeper_role)
        self.effects = Effects(has_notices=bool(found.own_notices or (self.is_keeper and found.keepers_notices)))
        self.activity = found.activity
        self.played = False  # the caller worked on their own draft or sheet
        self.change_id: int | None = None
        self._writes_when_found = db.writes

    @classmethod
    async def open(cls, db: Session, caller: Caller, catalog: Catalog, roll: Roll) -> "Context":
        if caller.category_is_known:
            found = await situation.find(db, caller.server_id, *caller.place, caller.user_id)
            return cls(db, caller, catalog, roll, found)
        for category_id in await members.last_known_category(db, caller.place.id):
            known = caller._replace(place=Place(caller.place.id, category_id), category_is_known=True)
            return await cls.open(db, known, catalog, roll)
        found = await situation.find(db, caller.server_id, *caller.place, caller.user_id)
        if found.campaign.is_default and await campaigns.any_place_is_bound(db, caller.server_id):
            raise RefusalError("thread-of-unknown-campaign")
        return cls(db, caller, catalog, roll, found)

    async def at(self, place: Place) -> "Context":
        """The same caller, somewhere else in the server."""
        is_here = place.id == self.caller.place.id  # a thread may not have told its channel's category
        caller = self.caller if is_here else self.caller._replace(place=place, category_is_known=True)
        return await Context.open(self.db, caller, self.catalog, self.roll)

    async def begin_change(self, kind: changes.Kind, other: str = "") -> int:
        """Everything that one action changes is taken back together."""
        if self.change_id is None:
            caller = self.caller
            self.change_id = await changes.add(self.db, self.campaign.id, caller.user_id, caller.now, kind, other)
            self.did("ticked" if kind == "tick" else "")
        return self.change_id

    def did(self, act: LastAct) -> None:
        """Tells the next `/undo` whether the caller's latest change is also the last thing they did."""
        self.activity = self.activity._replace(last_act=act)

    def turn_to(self, *, draft: bool) -> None:
        """Note whether the caller last worked on their draft or on their sheet."""
        self.activity = self.activity._replace(drafting=draft)
        self.played = True

    async def notify(self, reader_id: int, code: str, /, *, about: int | None = None, **facts: object) -> None:
        await notices.leave(self.db, self.campaign.id, reader_id, Notice(code, facts), self.caller.now, about)
        if reader_id == self.caller.user_id or (reader_id == notices.ANY_KEEPER and self.is_keeper):
            self.effects.has_notices = True

    async def ask(self, question: Question) -> int:
        """Keep what the caller asked for, until they confirm it with a button that carries the returned id."""
        return await questions.ask(self.db, self.campaign.id, self.caller.user_id, question, self.caller.now)

    async def take_question(self, question_id: int) -> Question | None:
        return await questions.take(self.db, self.campaign.id, self.caller.user_id, question_id)

    async def owe_board_edit(self, campaign_id: int) -> None:
        if await boards.owe_edit(self.db, campaign_id):
            self.effects.boards.add(campaign_id)

    def require_keeper(self) -> None:
        if self.is_keeper:
            return
        if not self.campaign.is_default:
            raise RefusalError("campaign-keeper-only", campaign=self.campaign.name)
        if not self.caller.bot_is_member:
            raise RefusalError("appointed-keeper-only")
        raise RefusalError("keeper-only")

    def skills_for(self, *records: Record) -> SkillList:
        """As the era of these sheets has them. For a mix of eras, or no sheet, as the campaign's does."""
        eras = {record.sheet.era for record in records}
        era = eras.pop() if len(eras) == 1 else self.era
        return self.catalog.in_era(era).skill_list

    @property
    def era(self) -> str:
        return self.campaign.rules.era or DEFAULT_ERA

    def is_caller(self, user_id: int | None) -> bool:
        """A command's `player` is the caller when it is left out."""
        return user_id in (None, self.caller.user_id)

    def _came_with_situation(self, user_id: int | None) -> bool:
        return self.is_caller(user_id) and self.db.writes == self._writes_when_found

    async def seat(self, user_id: int | None = None) -> Seat | None:
        if self._came_with_situation(user_id):
            row = self.situation.seat_row
            return seats.from_row(row) if row else None
        return await seats.find(self.db, self.campaign.id, user_id or self.caller.user_id)

    async def take_seat(self, user_id: int) -> Seat:
        return await self.seat(user_id) or await seats.add(self.db, self.campaign.id, user_id)

    def draft_at(self, seat: Seat | None) -> Draft | None:
        return seat.draft(self.campaign.rules, self.catalog) if seat else None

    async def draft(self) -> Draft | None:
        return self.draft_at(await self.seat())

    async def fellows(self, user_id: int) -> list[str]:
        """The names of the other players' investigators."""
        names = await investigators.active_names(self.db, self.campaign.id)
        return [name for player_id, name in names.items() if player_id != user_id]

    async def party(self) -> list[Record]:
        return await investigators.party(self.db, self.campaign.id)

    async def living_party(self) -> list[Record]:
        party = [record for record in await self.party() if not record.sheet.is_lost]
        if party:
            return party
        raise RefusalError("no-party")

    async def active(self, user_id: int | None = None) -> Record | None:
        if self._came_with_situation(user_id):
            row = self.situation.active_row
            return investigators.from_row(row) if row else None
        return await self.latest("active", user_id)

    async def latest(self, status: Status, user_id: int | None = None) -> Record | None:
        return await investigators.latest(self.db, self.campaign.id, user_id or self.caller.user_id, status)

    async def unaccepted(self, user_id: int | None = None) -> Record | None:
        """A sheet that the Keeper has sent back, or has yet to approve."""
        return await self.latest("returned", user_id) or await self.latest("pending", user_id)

    async def at_hand(self) -> Record | None:
        """Whose name or backstory the caller means: None for their draft, unless they have played since."""
        active = await self.active()
        if await self.draft():
            return None if self.activity.drafting else active
        if active and not active.sheet.is_lost:
            return active
        return await self.unaccepted() or await self.subject()

    async def subject(self, player_id: int | None = None) -> Record:
        """The caller's active investigator; for a Keeper, any player's."""
        if not self.is_caller(player_id):
            self.require_keeper()
        if record := await self.active(player_id):
            return record
        if not self.is_caller(player_id):
            raise RefusalError("player-has-no-investigator")
        raise await self._why_none()

    async def _why_none(self) -> RefusalError:
        shelf = await investigators.shelf(self.db, self.caller.server_id, self.caller.user_id)
        here = [one for one in shelf if one.campaign_id == self.campaign.id]
        is_waiting = any(one.status == "pending" for one in here) and self.campaign.rules.approval
        if is_waiting or any(one.bound_for == self.campaign.id for one in shelf):
            return RefusalError("awaiting-approval")
        if await self.draft():
            return RefusalError("only-a-draft")
        for one in here:
            if one.status == "returned":
                return RefusalError("sent-back", name=one.name, note=one.note or "…", id=one.id)
        if here:
            return RefusalError("none-active")
        if shelf:
            return RefusalError("only-elsewhere", names=[one.name for one in shelf[:5]])
        return RefusalError("no-investigator")

    async def record(self, investigator_id: int) -> Record:
        """Any investigator of this server. The caller's right to it is still to be checked."""
        if record := await investigators.get(self.db, self.caller.server_id, investigator_id):
            return record
        raise RefusalError("gone")

    def keeps(self, record: Record) -> bool:
        """Whether the caller is Keeper of this sheet's campaign."""
        return self.is_keeper and record.campaign_id == self.campaign.id

    async def visible(self, investigator_id: int) -> Record:
        """A Keeper may also read a sheet that asks to join their campaign."""
        record = await self.record(investigator_id)
        asks_to_join = self.is_keeper and record.bound_for == self.campaign.id
        if self.is_caller(record.user_id) or self.keeps(record) or asks_to_join:
            return record
        raise RefusalError("not-your-sheet")

    async def editable(self, investigator_id: int) -> Record:
        record = await self.record(investigator_id)
        if self.is_caller(record.user_id) or self.keeps(record):
            return record
        raise RefusalError("not-your-sheet")

    async def owned(self, investigator_id: int) -> Record:
        record = await self.record(investigator_id)
        if not self.is_caller(record.user_id):
            raise RefusalError("not-yours")
        return record
