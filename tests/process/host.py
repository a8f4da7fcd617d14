"""A host's machine: a folder, a database, and `casefile` processes pointed at the loopback server."""

import contextlib
import sqlite3
import time
from datetime import UTC, datetime

from bot.storage import backups, investigators
from bot.storage.health import read_only
from tests.benchmarks import data
from tests.loopback import payloads
from tests.loopback.members import Member
from tests.loopback.processes import casefile, connected, launched

DAY = 86_400


class Host:
    def __init__(self, folder, discord):
        self.folder = folder
        self.discord = discord
        self.database = folder / "casefile.db"
        self.keeper = Member(discord, is_keeper=True)
        self.children = []
        self.running = contextlib.AsyncExitStack()
        self._clock, self._began = folder / "clock", int(time.time())

    def seat_players(self, count=data.PARTY, party=data.PARTY):
        """Makes the database, with an investigator for each, and puts the bot in their servers."""
        data.generate(self.database, count, party)
        players = [Member(self.discord, data.server_id(n // party), data.player_id(n)) for n in range(count)]
        self.discord.gateway.servers |= {player.server_id for player in players}
        return players

    async def start(self, *preludes, command=None, **options):
        """Each prelude is a call to a function in preludes.py."""
        child = await self.running.enter_async_context(
            connected(command or _command((), preludes), self.discord, self.folder, **self._settings(options))
        )
        self.children.append(child)
        return child

    async def launch(self, *arguments, preludes=(), **options):
        child = await self.running.enter_async_context(
            launched(_command(arguments, preludes), self.discord, self.folder, **self._settings(options))
        )
        self.children.append(child)
        return child

    async def run(self, *arguments, **options):
        child = await self.launch(*arguments, **options)
        assert await child.exit_code() == 0
        return child.output

    async def refusal(self, *arguments, **options):
        """The one plain line with which the command gives up."""
        child = await self.launch(*arguments, **options)
        assert await child.exit_code() == 1
        assert len(child.output.splitlines()) == 1
        assert payloads.TOKEN not in child.output
        return child.output

    def set_day(self, day):
        """Returns the prelude for a bot whose clock stands at the day last set, counted from today."""
        moved = self._clock.with_suffix(".moved")
        moved.write_text(str(self._began + int(day * DAY)))
        moved.replace(self._clock)
        return f"read_the_time_from({str(self._clock)!r})"

    def date_on(self, day):
        return datetime.fromtimestamp(self._began + day * DAY, UTC).date()

    def copies(self, pattern="*.db"):
        return sorted(backups.folder_for(self.database).glob(pattern))

    def daily(self, day):
        """Where the daily copy for a day, counted from today, goes."""
        return backups.folder_for(self.database) / f"daily-{self.date_on(day)}.db"

    def back_up_on(self, *days):
        for day in days:
            backups.take_daily(self.database, self.date_on(day))

    def execute(self, statements):
        with contextlib.closing(sqlite3.connect(self.database)) as db:
            db.executescript(statements)

    def query(self, sql, *parameters, database=None):
        with read_only(database or self.database) as db:
            return [first for first, *_ in db.execute(sql, parameters)]

    def sheet(self, player, database=None):
        query = "SELECT sheet FROM investigators WHERE campaign_id = ? AND user_id = ? AND status = 'active'"
        found = self.query(query, player.server_id, player.id, database=database)
        return investigators.SHEETS.load(found[0]) if found else None

    def history_length(self, player):
        query = "SELECT count(*) FROM history JOIN investigators i ON i.id = investigator_id WHERE i.user_id = ?"
        return self.query(query, player.id)[0]

    def _settings(self, options):
        return {"CASEFILE_DATABASE": self.database} | options


def _command(arguments, preludes):
    lines = ["from tests.process import preludes", *(f"preludes.{call}" for call in preludes)]
    return casefile(*arguments, prelude="\n".join(lines) if preludes else "")
