"""Runs a service at the caller's table, inside a transaction."""

from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import Generic, NamedTuple, TypeVar

from bot.rules.catalog import Catalog
from bot.rules.dice import Roll
from bot.services.table import Caller, Table
from bot.storage import campaigns, members
from bot.storage.database import Database
from bot.storage.members import Member

T = TypeVar("T")


class Served(NamedTuple, Generic[T]):
    result: T
    has_notices: bool
    boards_owed: set[int]


class Desk:
    def __init__(self, database: Path, catalog: Catalog, roll: Roll) -> None:
        self.database = Database(database)
        self.catalog = catalog
        self.roll = roll

    async def read(self, caller: Caller, service: Callable[[Table], T], *, at_length: bool = False) -> Served[T]:
        def job(db: Connection) -> Served[T]:
            table = Table(db, caller, self.catalog, self.roll)
            return Served(service(table), table.has_notices, table.boards_owed)

        return await self.database.read_at_length(job) if at_length else self.database.read(job)

    async def write(self, caller: Caller, service: Callable[[Table], T]) -> Served[T]:
        def job(db: Connection) -> Served[T]:
            table = Table(db, caller, self.catalog, self.roll)
            if not table.standing.stored:
                campaigns.add(db, table.campaign)
            changes = db.total_changes
            if caller.name != table.standing.known_as:
                members.remember(db, table.campaign.id, Member(caller.user_id, caller.name))
            result = service(table)
            if table.standing.has_board and db.total_changes != changes:
                table.owe_board_edit(table.campaign.id)
            return Served(result, table.has_notices, table.boards_owed)

        return await self.database.write(job)
