"""Short conversations that between them send everything a user can.

Each takes a rig and a stopwatch, and leaves the table as it found it, so that it can be repeated
and a database of 10 investigators stays that size. What goes through the stopwatch is timed.
A command that needs nothing before it comes from `rig.stranger()` or `rig.elsewhere()`, so that it finds nothing warm.
"""

from tests.benchmarks.scenarios import creating, keeping, managing, playing
from tests.benchmarks.scenarios.common import SCENARIOS

SERVERS_A_PASS = 100  # the most that playing each scenario once may visit

__all__ = ["SCENARIOS", "SERVERS_A_PASS", "creating", "keeping", "managing", "playing"]
