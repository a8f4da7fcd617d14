"""Rolls, with every die shown."""

from bot.chat.core import style, terms
from bot.chat.core.markup import plain
from bot.chat.core.sentences import say, say_n
from bot.locales import _, listed, term
from bot.rules.dice import Throw
from bot.rules.play.checks import LEVEL_NEEDED, Check, Level, highest_roll
from bot.rules.play.events import DamageDealt, Opposed


def verdict(check: Check) -> str:
    """`37 vs 60: Regular success`"""
    level = check.level if check.passed else min(check.level, Level.FAILURE)
    return say("{roll} vs {value}: {level}", roll=check.roll, value=check.value, level=terms.LEVELS[level])


def dice_line(check: Check) -> str:
    """Every die, and whatever was declared or spent."""
    tens = " / ".join(f"{ten:02}" for ten in check.tens)
    facts = [f"🎲 {tens} + {check.units}", extra_dice(check.terms.extra_dice)]
    difficulty = check.terms.difficulty
    if difficulty != "regular":
        needed = highest_roll(check.value, LEVEL_NEEDED[difficulty])
        facts.append(say("{difficulty} needs {roll}", difficulty=terms.difficulty_name(difficulty), roll=needed))
    if check.pushed:
        facts.append(_("pushed"))
    if check.luck_spent:
        facts.append(say_n("{count} Luck spent", "{count} Luck spent", check.luck_spent))
    return style.dotted(facts)


def extra_dice(extra: int) -> str:
    if extra > 0:
        return say_n("{count} bonus die", "{count} bonus dice", extra)
    if extra < 0:
        return say_n("{count} penalty die", "{count} penalty dice", -extra)
    return ""


def thrown(throw: Throw) -> str:
    if not throw.dice:
        return throw.expression
    return f"{throw.expression} 🎲 {listed(map(str, throw.dice))}"


def brief(check: Check, label: str = "") -> str:
    name = term(label or check.name) or _("Roll")
    return f"{plain(name)} {verdict(check)} · {dice_line(check)}"


def check_line(who: str, check: Check) -> str:
    mark = "🟢" if check.passed else "🔴"
    return f"{mark} {who}\n{verdict(check)} · {dice_line(check)}"


def winner(contest: Opposed, first: str, second: str) -> str:
    if contest.winner == "nobody":
        return _("Both fail, so nobody wins.")
    name = plain(first if contest.winner == "first" else second)
    if contest.roll_off:
        one, other = contest.roll_off
        return say("**{name} wins** on a roll-off, 🎲 {one} to {other}.", name=name, one=one, other=other)
    if contest.check.level != contest.rival.level:
        return say("**{name} wins**.", name=name)
    if contest.tie == "skill":
        return say("**{name} wins** on higher skill.", name=name)
    return say("**{name} wins** the tie, which goes to a dodger, or else to the attacker.", name=name)


def damage_line(dealt: DamageDealt) -> str:
    """A sum that can be checked by eye."""
    parts = [thrown(throw).lstrip("+") for throw in dealt.throws]
    if dealt.maximum is not None:
        impaling = [say("impaling {dice}", dice=part) for part in parts]
        parts = [say("maximum {damage}", damage=dealt.maximum), *impaling]
    working = " + ".join(parts)
    if dealt.bonus:
        working = _with_bonus(working, dealt, dealt.bonus)
    return say("Damage **{total}** · {working}", total=dealt.total, working=working)


def _with_bonus(working: str, dealt: DamageDealt, bonus: Throw) -> str:
    dice = thrown(bonus).replace("-", "−")
    added, source = bonus.total, say("damage bonus {dice}", dice=dice)
    if dealt.halved:
        added, source = bonus.total // 2, say("half of damage bonus {dice}", dice=dice)
    sign = "−" if added < 0 else "+"
    working = f"{working} {sign} {abs(added)} ({source})"
    if dealt.throws[0].total + added < 0:
        return say("{working}, and never under 0", working=working)
    return working
