"""Child processes that know nothing of this machine's own settings, and no Discord but the loopback one."""

import asyncio
import contextlib
import os
import sys
import time
from pathlib import Path

import psutil

from tests.loopback.payloads import TOKEN
from tests.loopback.waiting import PATIENCE, until

PROJECT = Path(__file__).resolve().parents[2]
FLOOR = (sys.executable, "-m", "tests.loopback.floor")

_INHERITED = ("PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SYSTEMROOT", "PYTHONPYCACHEPREFIX")


def casefile(*arguments, prelude=""):
    """The `casefile` command. A prelude is Python to run first, such as to move the clock."""
    return sys.executable, "-c", f"{prelude}\nfrom bot.__main__ import main\nmain()", *map(str, arguments)


class Child:
    def __init__(self, process, started_at):
        self.process = process
        self.started_at = started_at
        self.output = ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        while line := await self.process.stdout.readline():
            self.output += line.decode(errors="replace")

    async def reaches(self, condition):
        await until(lambda: condition() or self._reading.done())
        assert condition(), f"The process ended early:\n{self.output}"

    async def logs(self, text, times=1):
        await self.reaches(lambda: self.output.count(text) >= times)

    async def exit_code(self):
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reading)
            return await self.process.wait()

    async def stop(self):
        self.process.terminate()
        return await self.exit_code()

    async def kill(self):
        """With any processes of its own, such as honcho's worker."""
        if self.process.returncode is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                itself = psutil.Process(self.process.pid)
                for process in (*itself.children(recursive=True), itself):
                    with contextlib.suppress(psutil.NoSuchProcess):
                        process.kill()
        await self.exit_code()

    @property
    def memory(self):
        return psutil.Process(self.process.pid).memory_info().rss


@contextlib.asynccontextmanager
async def launched(command, discord, home, *, cwd=None, **variables):
    """`discord` may be None only for a command that never connects, which then has no token either."""
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment |= {"HOME": home, "USERPROFILE": home, "PYTHONUTF8": 1, "PYTHONPATH": PROJECT}
    if discord:
        environment["PYTHONPATH"] = os.pathsep.join([str(Path(__file__).with_name("redirect")), str(PROJECT)])
        environment |= {"LOOPBACK_DISCORD": discord.address, "DISCORD_TOKEN": TOKEN}
    started_at = time.perf_counter()
    process = await asyncio.create_subprocess_exec(
        *command,
        cwd=cwd or home,
        env={name: str(value) for name, value in (environment | variables).items() if value is not None},
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    child = Child(process, started_at)
    try:
        yield child
    except Exception as error:
        error.add_note(f"The process wrote:\n{child.output[-4000:]}")
        raise
    finally:
        await child.kill()


@contextlib.asynccontextmanager
async def connected(command, discord, home, **options):
    sessions = discord.gateway.sessions
    async with launched(command, discord, home, **options) as child:
        await child.reaches(lambda: discord.gateway.sessions > sessions and discord.gateway.connected.is_set())
        yield child
