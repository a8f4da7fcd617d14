"""Run inside a child before the bot starts, to stand in for what a test cannot wait for or arrange."""

import asyncio
import os
import shutil
import sqlite3
import sys
import time
from datetime import UTC, datetime
from pathlib import Path

import discord


def read_the_time_from(file):
    discord.utils.utcnow = lambda: datetime.fromtimestamp(int(Path(file).read_text()), UTC)


def skip_discords_pauses():
    """discord.py waits two seconds for more servers after a login, and five before another login."""
    initialise = discord.state.ConnectionState.__init__

    async def at_once(*_, **__):
        pass

    discord.state.ConnectionState.__init__ = lambda *a, **k: initialise(*a, **k, guild_ready_timeout=0.05)
    discord.Client.before_identify_hook = at_once


def retry_at_once():
    discord.backoff.ExponentialBackoff.delay = lambda _: 0


def keep_house_constantly():
    from bot.chat import maintenance

    maintenance.FIRST_ROUND = maintenance.BETWEEN_ROUNDS = 0.02


def add_migration(file):
    from bot.storage import schema

    schema.MIGRATIONS.append(Path(file))


def read_mounts_from(file):
    from bot import hosting

    hosting._MOUNTS = Path(file)


def open_the_database_slowly():
    from bot.storage import database

    connect = database._connect

    async def slowly(*arguments):
        print("Opening a connection", flush=True)
        await asyncio.sleep(0.3)
        return await connect(*arguments)

    database._connect = slowly


def write_stderr_to(file):
    os.dup2(os.open(file, os.O_WRONLY | os.O_CREAT), sys.stderr.fileno())


def report_sqlite_version(*version):
    sqlite3.sqlite_version_info = version
    sqlite3.sqlite_version = ".".join(map(str, version))


def log_in_over_tls(port):
    discord.http.Route.BASE = f"https://127.0.0.1:{port}/api"


def limit_the_backups_to(size, folder, reported=True):
    """A small disk for the folder. A quota is not reported as a lack of free space."""
    connect, disk_usage = sqlite3.connect, shutil.disk_usage

    def free():
        return max(0, size - sum(file.stat().st_size for file in Path(folder).iterdir()))

    def connect_with_the_room_left(path, *arguments, **options):
        db = connect(path, *arguments, **options)
        if str(path).endswith(".partial"):
            db.execute(f"PRAGMA max_page_count = {max(1, free() // 4096)}")
        return db

    sqlite3.connect = connect_with_the_room_left
    if reported:
        shutil.disk_usage = lambda path: disk_usage(path)._replace(free=free())


def _connect_as(kind):
    connect = sqlite3.connect
    sqlite3.connect = lambda *arguments, **options: connect(*arguments, **options, factory=kind)


def hold_commits_while(file):
    """A disk that is as slow as the test likes."""

    class Slow(sqlite3.Connection):
        def commit(self):
            while self.in_transaction and Path(file).exists():
                time.sleep(0.01)
            super().commit()

    _connect_as(Slow)


def fail_to_sync_while(file):
    """The change reaches the file, and the disk then reports an error."""

    class Failing(sqlite3.Connection):
        def commit(self):
            super().commit()
            if Path(file).exists():
                error = sqlite3.OperationalError("disk I/O error")
                error.sqlite_errorcode, error.sqlite_errorname = sqlite3.SQLITE_IOERR_FSYNC, "SQLITE_IOERR_FSYNC"
                raise error

    _connect_as(Failing)


def report_where_sql_runs():
    def report(statement):
        place = "on the event loop" if asyncio._get_running_loop() else "elsewhere"
        os.write(sys.stdout.fileno(), f"SQL {place}: {statement.split()[0]}\n".encode())

    class Traced(sqlite3.Connection):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            self.set_trace_callback(report)

    _connect_as(Traced)


def retry_scrubs_at_once():
    from bot.storage import database

    database._SCRUB_RETRY = 0.02


def hold_pdfs_until_named_in(folder):
    """Each PDF waits for a file named after its investigator, so the test decides when it is done."""
    from bot.formats import exporting

    export = exporting.export

    def when_allowed(sheet, kind, catalog):
        if kind != "pdf":
            return export(sheet, kind, catalog)
        os.write(sys.stdout.fileno(), f"Drawing {sheet.name}\n".encode())
        while not (Path(folder) / sheet.name).exists():
            time.sleep(0.01)
        return exporting.ExportedFile("sheet.pdf", b"%PDF")

    exporting.export = when_allowed
