"""What can happen to an investigator. These are stored by class and field name, so a rename needs a migration."""

from dataclasses import dataclass
from typing import Literal

from bot.rules.backstory import Part
from bot.rules.combatant import Condition
from bot.rules.dice import Throw
from bot.rules.play.checks import Check
from bot.rules.weapons import BonusShare, Weapon

Tie = Literal["skill", "first", "second"]
"""Who takes an opposed roll when the levels match."""
Winner = Literal["first", "second", "nobody"]
Care = Literal["first aid", "medicine", "rest", "week"]
Milestone = Literal[
    "guide", "random", "import", "approved", "returned", "brought", "retired", "recalled", "played", "shelved", "sent"
]
Downtime = Literal["days_ended", "development_phases"]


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
    yards: int | None = None
    very_far: bool = False  # so that only a critical does more than plain damage


@dataclass(slots=True)
class Opposed:
    check: Check
    rival: Check
    tie: Tie
    winner: Winner
    roll_off: tuple[int, int] | None = None


@dataclass(slots=True)
class DamageDealt:
    total: int
    maximum: int | None  # the part an Extreme hit did not need to roll
    throws: tuple[Throw, ...]  # of the weapon
    bonus: Throw | None = None
    halved: bool = False  # the bonus


@dataclass(slots=True)
class Thrown:
    throw: Throw


@dataclass(slots=True)
class Absorbed:
    armour: int


@dataclass(slots=True)
class Struck:
    """A hit so large that the change in hit points does not show what it did."""

    damage: int
    maximum: int


@dataclass(slots=True)
class Tallied:
    """The day's Sanity losses, and how many bring indefinite insanity."""

    lost: int
    limit: int


@dataclass(slots=True)
class Overdrawn:
    """Magic points that had to come from hit points."""

    points: int


@dataclass(slots=True)
class Changed:
    """`what` is a field of the sheet, a characteristic or a skill."""

    what: str
    before: int
    after: int
    outright: bool = False  # set to this, rather than moved by an amount


@dataclass(slots=True)
class Renamed:
    what: str
    text: str
    before: str = ""


@dataclass(slots=True)
class Rewritten:
    part: Part
    added: bool = False  # so none of anyone's words were replaced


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
class Relapsed:
    pass


@dataclass(slots=True)
class Bout:
    """A bout of madness."""

    row: int
    length: int


@dataclass(slots=True)
class Ticked:
    skill: str


@dataclass(slots=True)
class Unticked:
    skill: str


@dataclass(slots=True)
class Practised:
    """An improvement roll in a development phase."""

    what: str
    d100: int
    before: int
    after: int


@dataclass(slots=True)
class Packed:
    """A possession taken up or dropped."""

    item: str
    carried: bool


@dataclass(slots=True)
class Armed:
    name: str
    weapon: Weapon
    replaces: bool


@dataclass(slots=True)
class Rested:
    downtime: Downtime


@dataclass(slots=True)
class Reached:
    milestone: Milestone


@dataclass(slots=True)
class Undone:
    pass


@dataclass(slots=True)
class Redone:
    pass


Attempt = Checked | Attacked | Opposed
Event = (
    Attempt
    | DamageDealt
    | Thrown
    | Absorbed
    | Struck
    | Tallied
    | Overdrawn
    | Changed
    | Renamed
    | Rewritten
    | Afflicted
    | Recovered
    | Tended
    | Stabilised
    | Relapsed
    | Bout
    | Ticked
    | Unticked
    | Practised
    | Packed
    | Armed
    | Rested
    | Reached
    | Undone
    | Redone
)

_PUBLIC_TEXTS = ("name", "occupation")
_MONEY = ("cash", "assets", "spending_level")


def is_personal(event: Event) -> bool:
    """Backstory, gear and money are for the player and the Keeper, and a new portrait is nobody's news."""
    match event:
        case Renamed(what):
            return what not in _PUBLIC_TEXTS
        case Changed(what):
            return what in _MONEY
        case _:
            return isinstance(event, Rewritten | Packed | Armed | Undone | Redone) or event == Reached("sent")


def brings_loss(event: Event) -> bool:
    return isinstance(event, Afflicted) and event.condition in ("dead", "permanent insanity")
