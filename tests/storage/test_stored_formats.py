"""Rows written as they are stored. If one stops loading, a rename needs a migration."""

from typing import get_args

import orjson

from bot.rules.play.events import Event
from bot.storage import history

CHECK = {
    "name": "Listen",
    "value": 40,
    "terms": {"bonus": 1, "penalty": 0, "difficulty": "hard"},
    "tens": [10, 70],
    "units": 7,
    "roll": 17,
    "level": 3,
    "pushed": False,
    "luck_spent": 0,
}
THROW = {"expression": "1D6", "dice": [4], "total": 4}
BLOW = {"weapon": "Bow", "damage": "1D6", "bonus_share": "half", "bonus": "+1D4", "impales": False, "jammed": False}
WEAPON = {
    "skill": "Throw",
    "damage": ["1D4"],
    "damage_bonus": "half",
    "ranges": [],
    "attacks": "1",
    "ammo": None,
    "malfunction": None,
    "impales": False,
    "eras": ["modern"],
}
EVENTS = [
    ["Checked", {"check": CHECK}],
    ["Attacked", {"check": CHECK, **BLOW, "yards": 60, "very_far": True}],
    ["Opposed", {"check": CHECK, "rival": CHECK, "tie": "skill", "winner": "first", "roll_off": [3, 9]}],
    ["DamageDealt", {"total": 4, "maximum": None, "throws": [THROW], "bonus": THROW, "halved": True}],
    ["Thrown", {"throw": THROW}],
    ["Absorbed", {"armour": 1}],
    ["Changed", {"what": "luck", "before": 50, "after": 45, "outright": True}],
    ["Renamed", {"what": "name", "text": "Ada", "before": "Ida"}],
    ["Rewritten", {"part": "trait", "added": True}],
    ["Afflicted", {"condition": "temporary insanity", "hours": 3}],
    ["Recovered", {"condition": "dying"}],
    ["Tended", {"care": "first aid"}],
    ["Stabilised", {}],
    ["Bout", {"row": 4, "length": 7}],
    ["Ticked", {"skill": "Listen"}],
    ["Practised", {"what": "Listen", "d100": 77, "before": 40, "after": 44}],
    ["Packed", {"item": "Rope", "carried": True}],
    ["Reached", {"milestone": "guide"}],
    ["Undone", {}],
    ["Redone", {}],
    ["Struck", {"damage": 7, "maximum": 12}],
    ["Tallied", {"lost": 11, "limit": 12}],
    ["Overdrawn", {"points": 3}],
    ["Relapsed", {}],
    ["Unticked", {"skill": "Listen"}],
    ["Armed", {"name": "Rock", "weapon": WEAPON, "replaces": False}],
    ["Rested", {"downtime": "days_ended"}],
]


def test_every_kind_of_event_loads_and_is_stored_as_it_was():
    events = history.EVENTS.load(orjson.dumps(EVENTS).decode())
    assert {type(event) for event in events} == set(get_args(Event))
    assert orjson.loads(history.EVENTS.dump(events)) == EVENTS
