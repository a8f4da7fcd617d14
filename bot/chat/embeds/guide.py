"""The guide panel: the sheet so far, what just happened, and what is next."""

from collections.abc import Iterator
from functools import cache

from bot.chat.embeds import style
from bot.chat.embeds.guide_news import news
from bot.chat.embeds.problems import explain
from bot.chat.embeds.story import part_options, story_lines
from bot.chat.kit.controls import DANGER, PRIMARY, Control, Option, Row, button, menu
from bot.chat.kit.markup import GAP, PAGE, mention, paginate, plain, prose
from bot.chat.kit.replies import Reply
from bot.chat.kit.routes import to
from bot.chat.wording import terms
from bot.creation import placing, quick_fire
from bot.creation.answers import Step
from bot.creation.draft import Draft
from bot.creation.training import Training
from bot.rules import age, characteristics
from bot.rules.backstory import STARTING_PARTS
from bot.rules.money import dollars, money_for
from bot.rules.skills import CREDIT_RATING
from bot.services.drafting import Guide, NameClash

SETUP, START_OVER = "setup", "start-over"
_FIELD = 1000


def panel(guide: Guide, focus: Step | None = None) -> Reply:
    """`focus` puts a step up next although it is not the first one missing."""
    draft = guide.draft
    step = focus or draft.next_step
    so_far, *overflow = paginate(_so_far(draft), PAGE // 2)
    embed = style.card(
        draft.answers.name or "New investigator",
        so_far + ("\n…and more, in the skills form." if overflow else ""),
        colour=style.AMBER if draft.progress.problems else style.BRASS,
        footer=f"{terms.SETTINGS[draft.method]} · {terms.SETTINGS[draft.era]} · saved as you go",
    )
    sections = [*news(guide), *_keepers_note(guide), *_flags(draft), _next(guide, step)]
    for name, text in sections:
        embed.add_field(name=name, value=text[:1024], inline=False)
    while len(embed) > 6000:  # only with every answer at its longest; news is what can be spared
        embed.remove_field(0)
    return Reply(
        embed, _controls(guide, step), in_place=True, text=_progress(draft, step), turned_down=guide.remark == "stale"
    )


def name_clash(clash: NameClash) -> Reply:
    ref, old, new = clash.guide.ref, plain(clash.guide.draft.answers.name), plain(clash.name)
    buttons = [
        button("Rename the draft", to("guide.rename", ref, clash.question_id, 0), PRIMARY),
        button("Start over", to("guide.rename", ref, clash.question_id, 1), DANGER),
        button("Back to the draft", to("guide.show", ref)),
    ]
    return style.remark(
        f"You have a draft open already: **{old}**. Rename it **{new}**, or start over as **{new}**?", buttons
    )


def story_page(guide: Guide) -> Reply:
    """The draft's backstory in full, which the panel has no room for."""
    answers = guide.draft.answers
    reply = style.report(answers.name or "New investigator", story_lines(answers.backstory), private=True)
    change = menu("Write or roll a part…", to("guide.change", guide.ref), part_options(STARTING_PARTS))
    reply.rows = [[change], [button("Back to the guide", to("guide.show", guide.ref))]]
    return reply


def _progress(draft: Draft, step: Step | None) -> str:
    command = terms.STEPS[step].command if step else "investigator finish"
    return f"{style.dots(*draft.tally)} Next: {mention(command)}"


def _so_far(draft: Draft) -> Iterator[str]:
    answers, progress = draft.answers, draft.progress
    stats = progress.stats
    if who := " · ".join(filter(None, [plain(answers.occupation), f"age {answers.age}" if answers.age else ""])):
        yield who if answers.occupation else who.capitalize()
    lines = []
    if "characteristics" not in progress.done and draft.method != "point-buy":
        lines = ["Still free: " + ", ".join(map(str, placing.still_free(placing.ARRAY, stats.values())))]
    elif progress.ageing and answers.age:
        lines = [
            f"HP **{characteristics.max_hit_points(stats)}** · Sanity **{stats['POW']}** · "
            f"Luck **{progress.ageing.luck}** · MP **{characteristics.max_magic_points(stats)}**",
            style.physique(
                age.move(stats, answers.age), characteristics.damage_bonus(stats), characteristics.build(stats)
            ),
        ]
    if draft.method == "point-buy":
        lines.append(f"**{placing.points_left(draft.unaged, draft.rules)}** of {draft.rules.point_total} points left")
    yield style.characteristics_table(stats) + "\n".join(lines)
    if progress.training:
        yield from _skills(draft, progress.training)
    elif answers.skills:
        yield style.heading("Skills, as you gave them")
        yield from (f"{plain(skill)} {value}" for skill, value in answers.skills.items())


def _skills(draft: Draft, training: Training) -> Iterator[str]:
    if training.values or training.pools:
        yield style.heading("Skills")
    if training.pools:
        occupation, personal = training.pools
        yield f"Occupation points: **{occupation.left}** of {occupation.size} left"
        yield f"Personal points: **{personal.left}** of {personal.size} left"
    elif training.values and not training.complete:
        yield "Still free: " + ", ".join(map(str, quick_fire.free_values(draft.answers.skills)))
    yield from style.skill_lines(dict(sorted(training.values.items(), key=lambda item: -item[1])))
    if draft.answers.own_language:
        yield f"Speaks {plain(draft.answers.own_language)}"
    if CREDIT_RATING in training.values:
        money = money_for(training.values[CREDIT_RATING], draft.era)
        yield f"Cash {dollars(money.cash)} · Assets {dollars(money.assets)}"


def _keepers_note(guide: Guide) -> Iterator[tuple[str, str]]:
    if guide.note:
        for number, piece in enumerate(paginate(prose(guide.note, _FIELD), _FIELD)):
            yield GAP if number else "The Keeper's note", piece


def _flags(draft: Draft) -> Iterator[tuple[str, str]]:
    for step, problem in draft.progress.problems.items():
        yield f"⚠️ {terms.STEPS[step].title}: needs another look", explain(problem)


def _next(guide: Guide, step: Step | None) -> tuple[str, str]:
    draft = guide.draft
    training = draft.progress.training
    if guide.remark == "unspent" and training:
        return "Finish with points unspent?", f"**{training.unspent}** skill points would be lost for good."
    if guide.submitted and draft.rules.approval and step is None:
        return "Waiting for the Keeper", f"They approve it with {mention('keeper review')}. Any change withdraws it."
    if step is None:
        fate = "goes to the Keeper for approval" if draft.rules.approval else "is posted in the channel"
        return "Next: Finish", f"The sheet {fate}. Your backstory stays private, and you can rewrite it now or later."
    words = terms.STEPS[step]
    if step in draft.progress.problems:
        return f"Next: {words.title}", "The blue button opens your answer with the smallest change that fits."
    tip = ""
    if step == "characteristics" and not draft.answers.occupation:
        tip = " Have a job in mind? Jump to Occupation first, and the suggestions will suit it."
    if step == "skills" and draft.skill_method == "quick-fire":
        tip = f" It and your eight skills share {', '.join(map(str, quick_fire.VALUES))}."
    return f"Next: {words.title}", words.meaning + tip


def _controls(guide: Guide, step: Step | None) -> list[Row]:
    draft, ref = guide.draft, guide.ref
    back = button("Back", to("guide.back", ref), disabled=guide.remark == "started")
    if guide.remark == "unspent":
        buttons = [
            button("Spend them for me", to("guide.spend", ref), PRIMARY),
            button("Finish anyway", to("guide.finish", ref, "anyway"), DANGER),
        ]
    elif step is None:
        waiting = guide.submitted and draft.rules.approval
        label = "Send to the Keeper" if draft.rules.approval else "Finish and post"
        buttons = [button(label, to("guide.finish", ref, "ask"), PRIMARY, disabled=waiting), back]
    else:
        route = to("guide.roll", ref) if step == "backstory" else to("guide.open", ref, step)
        buttons = [button(terms.STEPS[step].button, route, PRIMARY), back]
        if step == "occupation":
            buttons.append(button("Browse all", to("guide.browse", ref, 0)))
        buttons.append(button("Finish the rest for me", to("guide.rest", ref)))
    if guide.can_redo:
        buttons.append(button("Redo", to("guide.redo", ref)))
    rows: list[Row] = [buttons]
    if draft.rules.method is None and not draft.answers.characteristics and draft.answers.age is None:
        rows.append([_method_menu(guide)])
    rules = draft.rules
    change = _change_menu(tuple(draft.open_steps), setup=not (rules.method and rules.era and rules.skill_method))
    return [*rows, [change | {"custom_id": to("guide.change", ref)}]]


def method_options() -> list[Option]:
    return [Option(method, terms.SETTINGS[method], hint) for method, hint in terms.METHOD_HINTS.items()]


def _method_menu(guide: Guide) -> Control:
    options = [option._replace(label=f"Method: {option.label}") for option in method_options()]
    return menu("Method", to("guide.method", guide.ref), options, [guide.draft.method])


@cache
def _change_menu(steps: tuple[Step, ...], *, setup: bool) -> Control:
    options = [Option(step, terms.STEPS[step].title) for step in steps if step != "backstory"]
    options += part_options(STARTING_PARTS, "Backstory: ")
    if setup:
        options.append(Option(SETUP, "Method and era"))
    options.append(Option(START_OVER, "Start over", "Clears your answers, and keeps your dice, method and era"))
    return menu("Change or jump to…", "", options)
