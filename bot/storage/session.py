"""One job's statements. Each costs one trip to aiosqlite's thread."""

from typing import Any

import aiosqlite

Row = tuple[Any, ...]


class Session:
    """A connection inside a transaction. It counts its writes."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.writes = 0

    async def rows(self, sql: str, *parameters: object) -> list[Row]:
        return await self._connection.execute_fetchall(sql, parameters)  # type: ignore[return-value]

    async def row(self, sql: str, *parameters: object) -> Row | None:
        rows = await self.rows(sql, *parameters)
        return rows[0] if rows else None

    async def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in await self.rows(sql, *parameters)]

    async def write(self, sql: str, *parameters: object) -> list[Row]:
        """Returns the rows of its RETURNING clause, if it has one."""
        self.writes += 1
        return await self.rows(sql, *parameters)

    async def insert(self, sql: str, *parameters: object) -> int:
        [(new_id,)] = await self.write(f"{sql} RETURNING id", *parameters)
        return int(new_id)
