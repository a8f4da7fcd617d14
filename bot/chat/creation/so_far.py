"""The sheet as far as a draft has got."""

from collections.abc import Iterable, Iterator

from bot.chat.core import style
from bot.chat.core.markup import plain
from bot.chat.core.sentences import say, say_n
from bot.creation import placing, quick_fire
from bot.creation.draft import Draft
from bot.creation.training import Training
from bot.locales import _, listed, term
from bot.rules.characteristics import build, damage_bonus
from bot.rules.money import format_money
from bot.rules.skills import CREDIT_RATING


def so_far_lines(draft: Draft) -> Iterator[str]:
    answers, progress = draft.answers, draft.progress
    if answers.occupation:
        age = say("age {age}", age=answers.age) if answers.age else ""
        yield style.dotted([plain(term(answers.occupation)), age])
    elif answers.age:
        yield say("Age {age}", age=answers.age)
    yield style.characteristics_table(progress.stats) + "\n".join(_under_characteristics(draft))
    if progress.training:
        yield from _skills(draft, progress.training)
    elif answers.skills:
        yield style.heading(_("Skills, as you gave them"))
        for skill, value in answers.skills.items():
            yield f"{plain(term(skill))} {value}"


def _under_characteristics(draft: Draft) -> Iterator[str]:
    progress, ruleset, age = draft.progress, draft.ruleset, draft.answers.age
    stats = progress.stats
    if "characteristics" not in progress.done and draft.method != "point-buy":
        yield _still_free(placing.still_free(ruleset.quick_fire_array, stats.values()))
    elif progress.ageing and age:
        yield say(
            "HP **{hp}** · Sanity **{sanity}** · Luck **{luck}** · MP **{mp}**",
            hp=ruleset.max_hit_points(stats),
            sanity=stats["POW"],
            luck=progress.ageing.luck,
            mp=ruleset.max_magic_points(stats),
        )
        yield style.physique(ruleset.move(stats, age), damage_bonus(stats), build(stats))
    if draft.method == "point-buy":
        left = placing.points_left(draft.unaged, draft.rules)
        yield say_n(
            "**{left}** of {count} point left", "**{left}** of {count} points left", draft.rules.point_total, left=left
        )


def _still_free(values: Iterable[int]) -> str:
    return say("Still free: {values}", values=listed(map(str, values)))


def _skills(draft: Draft, training: Training) -> Iterator[str]:
    if training.values or training.pools:
        yield style.heading(_("Skills"))
    if training.pools:
        occupation, personal = training.pools
        yield say("Occupation points: **{left}** of {size} left", left=occupation.left, size=occupation.size)
        yield say("Personal points: **{left}** of {size} left", left=personal.left, size=personal.size)
    elif training.values and not training.complete:
        yield _still_free(quick_fire.free_values(draft.answers.skills))
    for skill in sorted(training.values, key=training.values.__getitem__, reverse=True):
        yield style.rated(term(skill), training.values[skill])
    if draft.answers.own_language:
        yield say("Speaks {language}", language=plain(draft.answers.own_language))
    if CREDIT_RATING in training.values:
        money = draft.catalog.eras[draft.era].starting_money(training.values[CREDIT_RATING])
        cash, assets = format_money(money.cash, money.currency), format_money(money.assets, money.currency)
        yield say("Cash {cash} · Assets {assets}", cash=cash, assets=assets)
