"""Runs a service at the caller's table, inside a transaction."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from bot.rules.catalog import Catalog
from bot.rules.dice import Roll
from bot.services.table import Caller, Effects, Table
from bot.storage import campaigns, members, retention
from bot.storage.database import Database
from bot.storage.members import Member
from bot.storage.session import Session

T = TypeVar("T")
Service = Callable[[Table], Awaitable[T]]

_DAY = 86_400


class Served(NamedTuple, Generic[T]):
    result: T
    effects: Effects
    use_is_unrecorded: bool = False  # a read cannot record it
    changed: bool = False


class Desk:
    def __init__(self, database: Path, catalog: Catalog, roll: Roll) -> None:
        self.database = Database(database)
        self.catalog = catalog
        self.roll = roll

    async def read(self, caller: Caller, service: Service[T], *, at_length: bool = False) -> Served[T]:
        async def job(db: Session) -> Served[T]:
            table = await Table.open(db, caller, self.catalog, self.roll)
            return Served(await service(table), table.effects, table.standing.stored and _owes_proof_of_use(table))

        return await (self.database.read_at_length(job) if at_length else self.database.read(job))

    async def write(self, caller: Caller, service: Service[T]) -> Served[T]:
        async def job(db: Session) -> Served[T]:
            table = await Table.open(db, caller, self.catalog, self.roll)
            await _arrive(table)
            writes = db.writes
            result = await service(table)
            changed = db.writes != writes
            if changed and table.standing.has_board:
                await table.owe_board_edit(table.campaign.id)
            await _leave(table)
            return Served(result, table.effects, changed=changed)

        return await self.database.write(job, caller.server_id)


async def be_present(table: Table) -> None:
    """Does nothing. Any write records that the server is in use."""


def _owes_proof_of_use(table: Table) -> bool:
    """Where the bot is no member, only use shows that the server still wants its data."""
    return not table.caller.bot_is_member and (table.standing.server_used_at or 0) <= table.caller.now - _DAY


async def _arrive(table: Table) -> None:
    caller = table.caller
    if not table.standing.stored:
        await campaigns.add(table.db, table.campaign)
    if _owes_proof_of_use(table):
        await retention.mark_used(table.db, caller.server_id, caller.now)
    if table.standing.known_as not in ("", caller.name):
        await members.remember(table.db, table.campaign.id, Member(caller.user_id, caller.name))


async def _leave(table: Table) -> None:
    """A name is first stored along with something of its owner's, so one who has erased theirs stays unknown."""
    caller, found = table.caller, table.standing
    is_new = not found.known_as and (table.played or table.change_id)
    if is_new or (found.known_as and table.activity != found.activity):
        await members.save_activity(table.db, table.campaign.id, Member(caller.user_id, caller.name), table.activity)
    if table.played and caller.category_is_known and not found.plays_here:
        await members.remember_place(table.db, table.campaign.id, caller.user_id, *caller.place)
