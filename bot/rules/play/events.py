"""What can happen to an investigator. These are stored by class and field name, so a rename needs a migration."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.backstory import Part
from bot.rules.dice import Throw
from bot.rules.investigator import Condition
from bot.rules.play.checks import Check
from bot.rules.weapons import BonusShare

Tie = Literal["skill", "first", "second"]
"""Who takes an opposed roll when the levels match."""
Care = Literal["first aid", "medicine", "rest", "week"]
Milestone = Literal["guide", "random", "import", "approved", "returned", "brought", "retired", "recalled"]


@dataclass(slots=True)
class Checked:
    check: Check


@dataclass(slots=True)
class Attacked:
    check: Check
    weapon: str
    damage: str
    bonus_share: BonusShare
    bonus: str
    impales: bool
    jammed: bool


@dataclass(slots=True)
class Opposed:
    check: Check
    rival: Check
    tie: Tie
    winner: Literal["first", "second", "nobody"]
    roll_off: tuple[int, int] | None = None


@dataclass(slots=True)
class DamageDealt:
    total: int
    maximum: int | None  # the part an Extreme hit did not need to roll
    throws: tuple[Throw, ...]


@dataclass(slots=True)
class Thrown:
    throw: Throw


@dataclass(slots=True)
class Absorbed:
    armour: int


@dataclass(slots=True)
class Changed:
    """`what` is a field of the sheet, a characteristic or a skill."""

    what: str
    before: int
    after: int


@dataclass(slots=True)
class Renamed:
    what: str
    text: str


@dataclass(slots=True)
class Rewritten:
    part: Part


@dataclass(slots=True)
class Afflicted:
    condition: Condition
    hours: int | None = None


@dataclass(slots=True)
class Recovered:
    condition: Condition


@dataclass(slots=True)
class Tended:
    care: Care


@dataclass(slots=True)
class Stabilised:
    pass


@dataclass(slots=True)
class Bout:
    row: int
    length: int


@dataclass(slots=True)
class Ticked:
    skill: str


@dataclass(slots=True)
class Practised:
    what: str
    d100: int
    before: int
    after: int


@dataclass(slots=True)
class Packed:
    item: str
    carried: bool


@dataclass(slots=True)
class Reached:
    milestone: Milestone


@dataclass(slots=True)
class Undone:
    pass


Attempt = Checked | Attacked | Opposed
Event = (
    Attempt
    | DamageDealt
    | Thrown
    | Absorbed
    | Changed
    | Renamed
    | Rewritten
    | Afflicted
    | Recovered
    | Tended
    | Stabilised
    | Bout
    | Ticked
    | Practised
    | Packed
    | Reached
    | Undone
)
