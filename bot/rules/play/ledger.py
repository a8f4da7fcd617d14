"""One change to one sheet, as it is worked out."""

from dataclasses import replace
from typing import Any, Generic, TypeVar

from bot.rules.characteristics import Stat
from bot.rules.combatant import Combatant, Condition, Pool
from bot.rules.dice import Expression, Roll
from bot.rules.investigator import Investigator
from bot.rules.play.checks import Check, roll_check
from bot.rules.play.events import Afflicted, Changed, Checked, Event, Recovered, Thrown, Unticked
from bot.rules.refusal import RefusalError

Who = TypeVar("Who", bound=Combatant)


class Ledger(Generic[Who]):
    """Rules write to it: `sheet` is the combatant as they now stand, and `events` what has happened to them."""

    def __init__(self, sheet: Who, roll: Roll) -> None:
        self.sheet = sheet
        self.events: list[Event] = []
        self.threw_dice = False
        self._roll = roll

    def roll(self, sides: int) -> int:
        self.threw_dice = True
        return self._roll(sides)

    def note(self, event: Event) -> None:
        self.events.append(event)

    def update(self, **fields: Any) -> None:
        self.sheet = replace(self.sheet, **fields)

    def set_pool(self, pool: Pool, value: int) -> None:
        value = max(0, min(value, self.sheet.ceiling(pool)))
        self.note(Changed(pool, self.sheet.current(pool), value))
        self.update(**{pool: value})

    def set_skill(self: "SheetLedger", name: str, value: int) -> None:
        self.update(skills=self.sheet.skills | {name: value}, trained=self.sheet.trained | {name})

    def mark_outright(self) -> None:
        """The values noted so far were set, whatever they had been."""
        for event in self.events:
            if isinstance(event, Changed):
                event.outright = True

    def untick(self: "SheetLedger", skill: str) -> None:
        if skill in self.sheet.ticks:
            self.update(ticks=self.sheet.ticks - {skill})
            self.note(Unticked(skill))

    def has(self, condition: Condition) -> bool:
        return condition in self.sheet.conditions

    def afflict(self, condition: Condition, hours: int | None = None) -> None:
        if not self.has(condition):
            self.update(conditions=self.sheet.conditions | {condition})
            self.note(Afflicted(condition, hours))

    def recover(self, condition: Condition) -> None:
        if self.has(condition):
            self.update(conditions=self.sheet.conditions - {condition})
            self.note(Recovered(condition))

    def throw(self, expression: Expression) -> int:
        throw = expression.throw(self.roll)
        if throw.dice:
            self.note(Thrown(throw))
        return throw.total

    def check(self, stat: Stat) -> Check:
        """A roll that the rules call for as a consequence."""
        check = roll_check(stat, self.sheet.characteristics[stat], self.roll)
        self.note(Checked(check))
        return check

    def require_alive(self) -> None:
        if self.sheet.is_dead:
            raise RefusalError("dead", name=self.sheet.name)


SheetLedger = Ledger[Investigator]
"""For the rules that only investigators are subject to."""
