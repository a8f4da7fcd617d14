import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from tests.loopback.processes import PROJECT
from tests.loopback.verdicts import accepted
from tests.loopback.waiting import until

NORMAL_CLOSURE = 1000
PATH = os.pathsep.join([str(Path(sys.executable).parent), os.defpath])


def left_open(host):
    """SQLite removes its write-ahead log when the last connection closes properly."""
    return host.database.with_name(f"{host.database.name}-wal").exists()


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "SIGINT"])
async def test_a_signal_closes_everything_cleanly_even_if_it_is_sent_twice(host, ada, stop):
    child = await host.start()
    under_way = ada.slash("gear add", item="A brass lantern")
    under_way.held_until = asyncio.Event()
    await under_way.send()
    await until(lambda: under_way.attempts)

    child.process.send_signal(stop)
    await child.logs("Stopping")
    child.process.send_signal(stop)
    under_way.held_until.set()

    assert await child.exit_code() == 0
    assert await until(lambda: host.discord.gateway.close_code) == NORMAL_CLOSURE
    assert under_way.response
    assert not left_open(host)
    assert "Traceback" not in child.output
    assert "A brass lantern" in host.sheet(ada).possessions


async def test_a_reply_that_never_gets_through_does_not_hold_up_the_stop(host, ada):
    child = await host.start()
    stuck = ada.slash("sheet")
    stuck.held_until = asyncio.Event()
    await stuck.send()
    await until(lambda: stuck.attempts)

    assert await child.stop() == 0


@pytest.mark.parametrize("connections", [1, 2])
async def test_a_signal_while_the_database_opens_stops_the_bot(host, ada, connections):
    child = await host.launch(preludes=["open_the_database_slowly()"])
    await child.logs("Opening a connection", times=connections)

    assert await child.stop() == 0
    assert "Traceback" not in child.output


async def test_the_procfile_starts_and_stops_under_honcho(host, ada):
    pytest.importorskip("honcho")
    honcho = await host.start(
        command=[
            sys.executable,
            "-m",
            "honcho",
            "--app-root",
            host.folder,
            "--procfile",
            PROJECT / "Procfile",
            "start",
        ],
        PATH=PATH,
    )
    await accepted(ada.slash("gear add", item="A brass lantern"))

    await honcho.stop()

    await until(lambda: not left_open(host))  # honcho waits only for the shell that it ran the line in
    assert await until(lambda: host.discord.gateway.close_code) == NORMAL_CLOSURE
    assert "A brass lantern" in host.sheet(ada).possessions


@pytest.mark.parametrize("runner", [str.split, lambda line: ["bash", "-c", line]], ids=["with no shell", "in bash"])
async def test_the_procfile_starts_and_stops_where_only_the_first_process_is_signalled(host, ada, runner):
    line = (PROJECT / "Procfile").read_text().removeprefix("worker:")
    child = await host.start(command=runner(line.strip()), PATH=PATH)
    await accepted(ada.slash("sheet"))

    assert await child.stop() == 0
    assert await until(lambda: host.discord.gateway.close_code) == NORMAL_CLOSURE
