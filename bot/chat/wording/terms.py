"""One word for each thing, wherever it is shown."""

from typing import NamedTuple

from bot.creation.answers import Step
from bot.formats import labels
from bot.rules.characteristics import Stat
from bot.rules.play.checks import Difficulty, Level
from bot.storage.investigators import Status


class StepWords(NamedTuple):
    title: str
    button: str
    command: str
    meaning: str


STEPS: dict[Step, StepWords] = {
    "characteristics": StepWords(
        "Characteristics",
        "Place characteristics",
        "assign",
        "Body and mind. Higher is better, and 50 is average.",
    ),
    "age": StepWords("Age", "Set name and age", "age", "The years bring learning. From 40 they cost vigour and looks."),
    "occupation": StepWords(
        "Occupation", "Choose occupation", "occupation", "Your trade decides your eight main skills and your means."
    ),
    "skills": StepWords(
        "Skills", "Set skills", "skills", "A skill is your chance in 100. Credit Rating is wealth and standing."
    ),
    "interests": StepWords(
        "Interests", "Choose interests", "interests", "Four skills from outside your work. Each rises by 20."
    ),
    "backstory": StepWords(
        "Backstory", "Roll backstory", "roll backstory", "People and places you care about, for the Keeper to weave in."
    ),
    "name": StepWords("Name", "Choose a name", "investigator new", "What the table will call you."),
}

SETTINGS: dict[str, str] = {
    "quick-fire": "Quick Fire",
    "point-buy": "Point buy",
    "rolled": "Rolled",
    "points": "Skill points",
    "1920s": "1920s",
    "modern": "Modern",
}
METHOD_HINTS = {
    "quick-fire": "Place eight set values. The fastest way.",
    "point-buy": "Spend a budget exactly as you like.",
    "rolled": "Take what the dice give. They are thrown once.",
}

STAT_HINTS: dict[Stat, str] = {
    "STR": "Muscle: damage and speed",
    "CON": "Health: hit points",
    "SIZ": "Bulk: hit points and damage",
    "DEX": "Agility: dodging and acting first",
    "APP": "Looks: first impressions",
    "INT": "Wits: ideas and insight",
    "POW": "Will: Sanity and magic",
    "EDU": "Learning: what you know",
}
# What a value means: very low, low, average, high and outstanding.
_STAT_SCALES: dict[Stat, tuple[str, str, str, str, str]] = {
    "STR": ("feeble", "slight", "average strength", "strong", "mighty"),
    "CON": ("sickly", "delicate", "average health", "hardy", "never ill"),
    "SIZ": ("tiny", "small", "medium build", "big", "huge"),
    "DEX": ("clumsy", "slow", "average agility", "nimble", "acrobatic"),
    "APP": ("off-putting", "plain", "average looks", "attractive", "stunning"),
    "INT": ("very slow", "slow to learn", "average wits", "sharp", "brilliant"),
    "POW": ("easily led", "easily shaken", "average will", "resolute", "unbending"),
    "EDU": ("unschooled", "little schooling", "ordinary schooling", "college", "graduate work"),
}


def stat_meaning(stat: Stat, value: int) -> str:
    return _STAT_SCALES[stat][sum(value >= least for least in (30, 45, 65, 80))]


# The printed formats use these words too.
PARTS = labels.PARTS
CONDITIONS = labels.CONDITIONS
WEALTH = labels.WEALTH

FIELDS = {
    **{str(pool): label for pool, label in labels.POOLS.items()},
    "age": "Age",
    "sanity_lost_today": "Sanity lost today",
    "own_language": "Own language",
    "row": "Pick",
    "number": "The number",
    "cash": "Cash",
    "assets": "Assets",
    "spending_level": "Spending level",
    "name": "Name",
    "occupation": "Occupation",
    "pronouns": "Pronouns",
    "birthplace": "Birthplace",
    "residence": "Residence",
    "portrait": "Portrait",
}

LEVELS: dict[Level, str] = {
    Level.FUMBLE: "Fumble",
    Level.FAILURE: "Failure",
    Level.REGULAR: "Regular success",
    Level.HARD: "Hard success",
    Level.EXTREME: "Extreme success",
    Level.CRITICAL: "Critical success",
}

CARE_HINTS = {
    "first aid": "heals 1, wakes, steadies the dying",
    "medicine": "heals 1D3, saves the dying once they are stable",
    "rest": "a day heals 1",
    "week": "a week's rest, with the CON roll for a major wound",
    "dying": "the CON roll for this round, or this hour once stable",
}

STATUSES: dict[Status, str] = {
    "active": "active",
    "shelved": "on the shelf",
    "retired": "retired",
    "pending": "waiting for approval",
    "returned": "sent back",
}

PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "embed_links": "Embed Links",
}

DIFFICULTIES: dict[Difficulty, str] = {"regular": "Regular", "hard": "Hard", "extreme": "Extreme"}

_TITLES = """admiral aunt baron baroness bishop brother capt captain col colonel commander constable corporal count
    countess dame deacon det detective doc doctor don doña dr duchess duke father fr frau general herr inspector judge
    lady lieutenant lord lt madam madame mademoiselle major master miss mister monsieur mother mr mrs ms mx nurse
    officer old pastor private prof professor rabbi rev reverend señor señora sergeant sgt sheriff sir
    sister the uncle"""
TITLES = frozenset(_TITLES.split())

DEFAULT_CAMPAIGN = "Main campaign"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"
