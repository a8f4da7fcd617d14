"""Runs the benchmark and prints Markdown tables. A miss is printed as one, and does not fail the run."""

import argparse
import asyncio
import os
import platform
import sqlite3
import tempfile
import time
from pathlib import Path

import discord

from tests.benchmarks import growth, hosting, latency, load
from tests.benchmarks.plan import Plan
from tests.benchmarks.rushes import card, pdfs, writes

SECTIONS = {
    "steps": latency.steps,
    "long-history": latency.history,
    "crowd": latency.crowd,
    "start-up": hosting.start_up,
    "rush": writes.run,
    "card-rush": card.run,
    "pdf-rush": pdfs.run,
    "during-pdf": load.pdf,
    "memory": load.memory,
    "gear-growth": growth.gear,
    "cli": hosting.command_line,
}


def _options():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", help=f"a section ({', '.join(SECTIONS)}), or part of an interaction's name")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--samples", type=int, default=8, help="of each interaction, in a round")
    parser.add_argument("--small", action="store_true", help="no 100,000 investigators, and a shorter memory run")
    parser.add_argument("--folder", type=Path, help="for the databases: a real disk, where the temporary folder is not")
    return parser.parse_args()


async def _run(sections, plan):
    print(
        f"# Casefile benchmark\n\n{platform.system()} on {os.cpu_count()} {platform.machine()} cores, "
        f"Python {platform.python_version()}, discord.py {discord.__version__}, SQLite {sqlite3.sqlite_version}. "
        f"Medians of {plan.rounds} round(s).",
        flush=True,
    )
    took = {}
    for name in sections:
        started = time.perf_counter()
        await SECTIONS[name](plan)
        took[name] = time.perf_counter() - started
    print(f"\nThe run took {sum(took.values()):.0f} s: {', '.join(f'{name} {s:.0f}' for name, s in took.items())}.")


def main():
    options = _options()
    sections, steps_like = list(SECTIONS), ""
    if options.only:
        sections, steps_like = ([options.only], "") if options.only in SECTIONS else (["steps"], options.only)
    sizes, soak = ((10,), 10_000) if options.small else ((10, 100_000), 100_000)
    with tempfile.TemporaryDirectory(prefix="casefile-bench-", dir=options.folder) as folder:
        plan = Plan(Path(folder).resolve(), sizes, options.rounds, options.samples, soak, steps_like)
        asyncio.run(_run(sections, plan))


if __name__ == "__main__":
    main()
