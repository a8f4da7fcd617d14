"""What the parts of a sheet are called, in chat and in print."""

from string import capwords

from bot.locales import N_, Words, _, term
from bot.rules.backstory import Part
from bot.rules.combatant import Condition, Pool
from bot.rules.money import Wealth

POOLS = Words[Pool](
    {
        "hit_points": N_("Hit points"),
        "magic_points": N_("Magic points"),
        "sanity": N_("Sanity"),
        "luck": N_("Luck"),
    }
)
SHORT_POOLS = Words[Pool]({"hit_points": N_("HP"), "magic_points": N_("MP"), "sanity": N_("SAN"), "luck": N_("Luck")})
CONDITIONS = Words[Condition](
    {
        "major wound": N_("Major wound"),
        "unconscious": N_("Unconscious"),
        "dying": N_("Dying"),
        "dead": N_("Dead"),
        "temporary insanity": N_("Temporary insanity"),
        "indefinite insanity": N_("Indefinite insanity"),
        "permanent insanity": N_("Permanent insanity"),
    }
)
CONDITIONS_IN_A_SENTENCE = Words[Condition](
    {
        "major wound": N_("major wound"),
        "unconscious": N_("unconscious"),
        "dying": N_("dying"),
        "dead": N_("dead"),
        "temporary insanity": N_("temporary insanity"),
        "indefinite insanity": N_("indefinite insanity"),
        "permanent insanity": N_("permanent insanity"),
    }
)
PARTS = Words[Part](
    {
        "description": N_("Description"),
        "ideology": N_("Ideology"),
        "person": N_("Significant person"),
        "reason": N_("Why they matter"),
        "location": N_("Meaningful location"),
        "possession": N_("Treasured possession"),
        "trait": N_("Trait"),
        "injuries": N_("Injuries and scars"),
        "phobias": N_("Phobias and manias"),
        "tomes": N_("Tomes and spells"),
        "encounters": N_("Strange encounters"),
    }
)
PARTS_IN_A_SENTENCE = Words[Part](
    {
        "description": N_("description"),
        "ideology": N_("ideology"),
        "person": N_("significant person"),
        "reason": N_("why they matter"),
        "location": N_("meaningful location"),
        "possession": N_("treasured possession"),
        "trait": N_("trait"),
        "injuries": N_("injuries and scars"),
        "phobias": N_("phobias and manias"),
        "tomes": N_("tomes and spells"),
        "encounters": N_("strange encounters"),
    }
)
WEALTH = Words[Wealth](
    {
        "penniless": N_("Penniless"),
        "poor": N_("Poor"),
        "average": N_("Average"),
        "wealthy": N_("Wealthy"),
        "rich": N_("Rich"),
        "super rich": N_("Super rich"),
    }
)


def english_era_name(era_id: str) -> str:
    """An era is called what its folder is: `old-west` is the Old West."""
    return capwords(era_id.replace("-", " "))


def era_name(era_id: str) -> str:
    return term(english_era_name(era_id))


def damage_bonus(bonus: str) -> str:
    return _("none") if bonus == "0" else bonus
