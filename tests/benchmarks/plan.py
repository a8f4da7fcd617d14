"""How much a run does, and the databases it does it on."""

from dataclasses import dataclass
from pathlib import Path

from tests.benchmarks import data

_MOST_SLOW_ROUNDS = 3


@dataclass(frozen=True)
class Plan:
    folder: Path
    sizes: tuple[int, ...]
    rounds: int
    samples: int  # of each step, in a round
    soak: int
    steps_like: str = ""

    @property
    def slow_rounds(self):
        """For work that takes seconds, and so varies little."""
        return min(self.rounds, _MOST_SLOW_ROUNDS)

    def database(self, investigators, party=data.PARTY):
        path = self.folder / f"{investigators}-in-parties-of-{party}.db"
        return path if path.exists() else data.generate(path, investigators, party)
