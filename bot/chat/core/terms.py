"""One word for each thing, wherever chat shows it. Those that are printed too are in `formats/labels.py`."""

from typing import Any, NamedTuple

from bot.formats import labels
from bot.locales import N_, Words, _, term
from bot.rules.characteristics import FULL_NAMES, Stat
from bot.rules.play.checks import LEVEL_NEEDED, Difficulty, Level
from bot.rules.ruleset import Step
from bot.storage.investigators import Status


class StepWords(NamedTuple):
    """All but `command` are still to be translated."""

    title: str
    in_a_sentence: str
    button: str
    command: str
    meaning: str


STEPS: dict[Step, StepWords] = {
    "characteristics": StepWords(
        N_("Characteristics"),
        N_("characteristics"),
        N_("Place characteristics"),
        "assign",
        N_("Body and mind. Higher is better, and 50 is average."),
    ),
    "age": StepWords(
        N_("Age"),
        N_("age"),
        N_("Set name and age"),
        "age",
        N_("The years bring learning. From 40 they cost vigour and looks."),
    ),
    "occupation": StepWords(
        N_("Occupation"),
        N_("occupation"),
        N_("Choose occupation"),
        "occupation",
        N_("Your trade decides your eight main skills and your means."),
    ),
    "skills": StepWords(
        N_("Skills"),
        N_("skills"),
        N_("Set skills"),
        "skills",
        N_("A skill is your chance in 100. Credit Rating is wealth and standing."),
    ),
    "interests": StepWords(
        N_("Interests"),
        N_("interests"),
        N_("Choose interests"),
        "interests",
        N_("Four skills from outside your work. Each rises by 20."),
    ),
    "backstory": StepWords(
        N_("Backstory"),
        N_("backstory"),
        N_("Roll backstory"),
        "roll backstory",
        N_("People and places you care about, for the Keeper to weave in."),
    ),
    "name": StepWords(
        N_("Name"), N_("name"), N_("Choose a name"), "investigator new", N_("What the table will call you.")
    ),
}

METHODS = Words[str](
    {
        "quick-fire": N_("Quick Fire"),
        "point-buy": N_("Point buy"),
        "rolled": N_("Rolled"),
        "points": N_("Skill points"),
    }
)

METHOD_HINTS = Words[str](
    {
        "quick-fire": N_("Place eight set values. The fastest way."),
        "point-buy": N_("Spend a budget exactly as you like."),
        "rolled": N_("Take what the dice give. They are thrown once."),
    }
)

# Commands take these too, and are translated when they are synced.
STAT_DESCRIPTIONS: dict[Stat, str] = {
    "STR": N_("Muscle: damage and speed"),
    "CON": N_("Health: hit points"),
    "SIZ": N_("Bulk: hit points and damage"),
    "DEX": N_("Agility: dodging and acting first"),
    "APP": N_("Looks: first impressions"),
    "INT": N_("Wits: ideas and insight"),
    "POW": N_("Will: Sanity and magic"),
    "EDU": N_("Learning: what you know"),
}

STAT_HINTS = Words(STAT_DESCRIPTIONS)

FIELDS = Words[str](
    {
        "age": N_("Age"),
        "sanity_lost_today": N_("Sanity lost today"),
        "own_language": N_("Own language"),
        "row": N_("Pick"),
        "number": N_("The number"),
        "cash": N_("Cash"),
        "assets": N_("Assets"),
        "spending_level": N_("Spending level"),
        "name": N_("Name"),
        "occupation": N_("Occupation"),
        "pronouns": N_("Pronouns"),
        "birthplace": N_("Birthplace"),
        "residence": N_("Residence"),
        "portrait": N_("Portrait"),
    }
)

LEVELS = Words[Level](
    {
        Level.FUMBLE: N_("Fumble"),
        Level.FAILURE: N_("Failure"),
        Level.REGULAR: N_("Regular success"),
        Level.HARD: N_("Hard success"),
        Level.EXTREME: N_("Extreme success"),
        Level.CRITICAL: N_("Critical success"),
    }
)

SUCCESSES = Words[Level]({Level.REGULAR: N_("Regular"), Level.HARD: N_("Hard"), Level.EXTREME: N_("Extreme")})

CARE_HINTS = Words[str](
    {
        "first aid": N_("heals 1, wakes, steadies the dying"),
        "medicine": N_("heals 1D3, saves the dying once they are stable"),
        "rest": N_("a day heals 1"),
        "week": N_("a week's rest, with the CON roll for a major wound"),
        "dying": N_("the CON roll for this round, or this hour once stable"),
    }
)

STATUSES = Words[Status](
    {
        "active": N_("active"),
        "shelved": N_("on the shelf"),
        "retired": N_("retired"),
        "pending": N_("waiting for approval"),
        "returned": N_("sent back"),
    }
)

PERMISSIONS = Words[str](
    {
        "view_channel": N_("View Channel"),
        "send_messages": N_("Send Messages"),
        "send_messages_in_threads": N_("Send Messages in Threads"),
        "embed_links": N_("Embed Links"),
    }
)


def difficulty_name(difficulty: Difficulty) -> str:
    return SUCCESSES[LEVEL_NEEDED[difficulty]]


def setting_name(setting: str) -> str:
    """Of a method or an era."""
    return METHODS.get(setting) or labels.era_name(setting)


def field_name(field: Any) -> str:
    """Of anything on a sheet that can be changed: a pool, a detail, a condition, a characteristic or a skill."""
    return labels.POOLS.get(field) or FIELDS.get(field) or labels.CONDITIONS.get(field) or term(field)


def stat_name(stat: Stat) -> str:
    return f"{term(FULL_NAMES[stat])} ({term(stat)})"


def campaign_name(name: str) -> str:
    """The main campaign has none of its own."""
    return name or _("Main campaign")
