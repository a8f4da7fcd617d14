"""Short conversations that between them send everything a user can.

Each takes a rig and a stopwatch, and leaves the table as it found it, so that it can be repeated
and a database of 10 investigators stays that size. What goes through the stopwatch is timed.
"""

from tests.benchmarks.scenarios import creating, keeping, managing, playing
from tests.benchmarks.scenarios.common import SCENARIOS

__all__ = ["SCENARIOS", "creating", "keeping", "managing", "playing"]
