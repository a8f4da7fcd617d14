"""Runs a service in the caller's campaign, inside a transaction."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from bot.rules.catalog import Catalog
from bot.rules.dice import Roll
from bot.services.context import Caller, Context, Effects
from bot.services.expiry import DAY
from bot.storage import campaigns, members, retention
from bot.storage.database import Database
from bot.storage.members import Member
from bot.storage.session import Session

T = TypeVar("T")
Service = Callable[[Context], Awaitable[T]]


class Served(NamedTuple, Generic[T]):
    """A service's result, and what is left to do once the caller has their reply."""

    result: T
    effects: Effects
    use_is_unrecorded: bool = False  # a read cannot record it
    changed: bool = False


class Backend:
    """The chat layer's way in: it gives a service its `Context`, to read or to write."""

    def __init__(self, database: Path, catalog: Catalog, roll: Roll) -> None:
        self.database = Database(database)
        self.catalog = catalog
        self.roll = roll

    async def read(self, caller: Caller, service: Service[T], *, at_length: bool = False) -> Served[T]:
        async def job(db: Session) -> Served[T]:
            context = await Context.open(db, caller, self.catalog, self.roll)
            result = await service(context)
            use_is_unrecorded = context.situation.stored and _owes_proof_of_use(context)
            return Served(result, context.effects, use_is_unrecorded)

        if at_length:
            return await self.database.read_at_length(job)
        return await self.database.read(job)

    async def write(self, caller: Caller, service: Service[T]) -> Served[T]:
        async def job(db: Session) -> Served[T]:
            context = await Context.open(db, caller, self.catalog, self.roll)
            await _arrive(context)
            writes = db.writes
            result = await service(context)
            changed = db.writes != writes
            if changed and context.situation.has_board:
                await context.owe_board_edit(context.campaign.id)
            await _leave(context)
            return Served(result, context.effects, changed=changed)

        return await self.database.write(job, caller.server_id)


async def be_present(context: Context) -> None:
    """Does nothing. Any write records that the server is in use."""


def _owes_proof_of_use(context: Context) -> bool:
    """Where the bot is no member, only use shows that the server still wants its data."""
    return not context.caller.bot_is_member and (context.situation.server_used_at or 0) <= context.caller.now - DAY


async def _arrive(context: Context) -> None:
    caller = context.caller
    if not context.situation.stored:
        await campaigns.add(context.db, context.campaign)
    if _owes_proof_of_use(context):
        await retention.mark_used(context.db, caller.server_id, caller.now)
    if context.situation.known_as not in ("", caller.name):
        await members.remember(context.db, context.campaign.id, Member(caller.user_id, caller.name))


async def _leave(context: Context) -> None:
    """A name is first stored along with something of its owner's, so one who has erased theirs stays unknown."""
    caller = context.caller
    found = context.situation
    is_new = not found.known_as and (context.played or context.change_id)
    if is_new or (found.known_as and context.activity != found.activity):
        member = Member(caller.user_id, caller.name)
        await members.save_activity(context.db, context.campaign.id, member, context.activity)
    if context.played and caller.category_is_known and not found.plays_here:
        await members.remember_place(context.db, context.campaign.id, caller.user_id, *caller.place)
