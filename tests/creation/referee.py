"""A second opinion on a finished sheet, written from the rules and sharing no logic with the bot."""

AGES = [(80, 80, 25, 4), (70, 40, 20, 4), (60, 20, 15, 4), (50, 10, 10, 3), (40, 5, 5, 2), (20, 0, 0, 1), (15, 5, 0, 0)]
NINE = [40, 40, 40, 50, 50, 50, 60, 60, 70]


def check_legal(draft):
    sheet = draft.sheet()
    _check_characteristics(draft, sheet)
    stats = sheet.characteristics
    assert (sheet.hit_points, sheet.magic_points, sheet.sanity) == (
        (stats["CON"] + stats["SIZ"]) // 10,
        stats["POW"] // 5,
        stats["POW"],
    )
    assert sheet.luck == 5 * max(map(sum, draft.dice.luck[: 2 if sheet.age < 20 else 1]))
    job = None if draft.answers.custom_occupation else draft.catalog.occupations[sheet.occupation]
    low, high = job.credit_rating if job else (9, 70)
    assert low <= sheet.skills["Credit Rating"] <= high
    assert sheet.skills["Cthulhu Mythos"] == 0
    bases = {name: _base(draft.catalog, name, sheet) for name in sheet.skills}
    for name, value in sheet.skills.items():
        assert bases[name] <= value <= (99 if name == "Credit Rating" else max(bases[name], draft.rules.skill_cap)), (
            name
        )
    (_check_quick_fire if draft.skill_method == "quick-fire" else _check_points)(draft, sheet, job, bases)


def _check_characteristics(draft, sheet):
    start, end = draft.unaged, sheet.characteristics
    if draft.method == "quick-fire":
        assert sorted(start.values()) == [40, 50, 50, 50, 60, 60, 70, 80]
    elif draft.method == "point-buy":
        assert sum(start.values()) == draft.rules.point_total
        assert all(draft.rules.point_min <= value <= draft.rules.point_max for value in start.values())
    else:
        assert start == {
            stat: 5 * sum(dice) + 30 * (len(dice) == 2) for stat, dice in draft.dice.characteristics.items()
        }
    _, owed, looks, checks = next(row for row in AGES if sheet.age >= row[0])
    payers = ["STR", "SIZ"] if sheet.age < 20 else ["STR", "CON", "DEX"]
    assert sum(start[stat] - end[stat] for stat in payers) == owed
    assert all(1 <= end[stat] <= start[stat] for stat in payers)
    assert all(end[stat] == start[stat] for stat in {*start} - {*payers, "APP", "EDU"})
    edu = start["EDU"] - 5 * (sheet.age < 20)
    for hundred, ten in draft.dice.education[:checks]:
        edu = min(99, edu + ten * (hundred > edu))
    assert (end["APP"], end["EDU"]) == (max(1, start["APP"] - looks), edu)


def _base(catalog, name, sheet):
    if name in ("Dodge", "Language (Own)"):
        return sheet.characteristics["DEX"] // 2 if name == "Dodge" else sheet.characteristics["EDU"]
    if name in catalog.skills:
        assert sheet.era in catalog.skills[name].eras
        return catalog.skills[name].base
    return catalog.groups[_group(name)].base


def _group(name):
    prefix = name.split(" (")[0]
    return "Language (Other)" if prefix == "Language" and name != "Language (Own)" else prefix


def _fits(job, skills):
    """By brute force: can the occupation's slots hold all of these?"""
    if job is None:
        return len(skills) <= 8
    seats = [(index, [name]) for index, name in enumerate(job.skills)]
    seats += [(f"choice {index}", choice.among) for index, choice in enumerate(job.choices) for _ in range(choice.pick)]

    def seat(left, seats, used, free):
        if not left:
            return True
        for at, (slot, options) in enumerate(seats):
            for option in {left[0], _group(left[0])} & set(options):
                if (slot, option) not in used and seat(
                    left[1:], seats[:at] + seats[at + 1 :], {*used, (slot, option)}, free
                ):
                    return True
        return free > 0 and seat(left[1:], seats, used, free - 1)

    return seat(list(skills), seats, set(), job.free)


def _check_quick_fire(draft, sheet, job, bases):
    given, interests, cap = dict(draft.answers.skills), draft.answers.interests, draft.rules.skill_cap
    rating = given.pop("Credit Rating")
    assert sorted([*given.values(), max(rating, 40)]) == NINE
    assert _fits(job, given)
    assert len(set(interests) - {*given, "Credit Rating"}) == 4
    extra = draft.progress.training.extra
    assert sum(extra.values()) == max(0, 40 - rating)
    for name, value in sheet.skills.items():
        wanted = max(bases[name], given.get(name, 0)) + extra.get(name, 0) + 20 * (name in interests)
        assert value == (rating if name == "Credit Rating" else min(wanted, max(cap, bases[name]))), name


def _check_points(draft, sheet, job, bases):
    stats = sheet.characteristics
    pool = sum(times * max(stats[stat] for stat in among) for times, among in job.points) if job else stats["EDU"] * 4
    spent = {name: value - bases[name] for name, value in sheet.skills.items() if value > bases[name]}
    rating, total = spent.pop("Credit Rating", 0), sum(value - bases[name] for name, value in sheet.skills.items())
    assert total <= pool + stats["INT"] * 2
    claimed = draft.progress.training.occupation_skills
    assert _fits(job, claimed)
    assert total - rating - sum(spent[name] for name in claimed) <= stats["INT"] * 2
