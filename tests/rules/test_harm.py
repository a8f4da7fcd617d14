import pytest

from bot.rules.play import corrections, downtime, gear, pools, sanity, wounds
from bot.rules.play.events import Bout
from tests.support import d100, play, refused, sheet

WOUND, OUT, DYING = "major wound", "unconscious", "dying"
TEMPORARY, INDEFINITE = "temporary insanity", "indefinite insanity"
BOUT = [(10, 4), (10, 7)]


def hurt(hit_points, *conditions, **more):
    care = {"first_aid_left": 1, "medicine_left": 1}
    return sheet(hit_points=hit_points, conditions=frozenset(conditions), **care | more)


BLOWS = {
    "under half": (hurt(12), "-5", [], 7, set()),
    "half, and a CON roll passed": (hurt(12), "-6", d100(60), 6, {WOUND}),
    "half, and a CON roll failed": (hurt(12), "-6", d100(61), 6, {WOUND, OUT}),
    "half, by setting": (hurt(12), "=6", d100(60), 6, {WOUND}),
    "half, by dice": (hurt(12), "-1d6+2", [(6, 4), *d100(60)], 6, {WOUND}),
    "half of an odd maximum rounds up": (hurt(13, CON=70), "-6", [], 7, set()),
    "down without a major wound": (hurt(3), "-5", [], 0, {OUT}),
    "down with an old major wound": (hurt(3, WOUND), "-3", [], 0, {WOUND, OUT, DYING}),
    "the blow counts in full past zero": (hurt(2), "-6", [], 0, {WOUND, OUT, DYING}),
    "exactly the maximum": (hurt(12), "-12", [], 0, {WOUND, OUT, DYING}),
    "over the maximum": (hurt(12), "-13", [], 0, {"dead"}),
    "healing stops at the maximum": (hurt(10), "+9", [], 12, set()),
    "healing ends dying once stable": (hurt(1, WOUND, DYING, stabilised=True), "+2", [], 3, {WOUND}),
    "halved, as a poison may be": (hurt(12), "-1d6/2", [(6, 5)], 10, set()),
    "with a phone's dash": (hurt(12), "\u200e–２", [], 10, set()),
    "healing to half clears the wound": (hurt(4, WOUND), "+2", [], 6, set()),
}


@pytest.mark.parametrize(("start", "change", "dice", "hit_points", "conditions"), BLOWS.values(), ids=BLOWS)
def test_hit_points(start, change, dice, hit_points, conditions):
    result = play(start, pools.adjust, "hit_points", pools.parse_adjustment(change, "hit_points"), dice=dice).sheet
    assert (result.hit_points, result.conditions) == (hit_points, conditions)


def test_armour_comes_off_first():
    result = play(sheet(), pools.adjust, "hit_points", pools.parse_adjustment("-6", "hit_points"), 1).sheet
    assert (result.hit_points, result.conditions) == (7, set())


def test_a_change_with_no_sign_is_never_guessed():
    with refused("needs-sign", text="6"):
        pools.parse_adjustment("6", "luck")


CARE = {
    "first aid wakes": (hurt(0, OUT), "first aid", [], 1, set()),
    "first aid only steadies the dying": (hurt(0, WOUND, OUT, DYING), "first aid", [], 1, {WOUND, DYING}),
    "medicine ends dying": (hurt(1, WOUND, DYING, stabilised=True), "medicine", [(3, 2)], 3, {WOUND}),
    "a day": (hurt(5), "rest", [], 6, set()),
    "a bad week": (hurt(1, WOUND), "week", d100(61), 1, {WOUND}),
    "a fair week": (hurt(1, WOUND), "week", [*d100(60), (3, 3)], 4, {WOUND}),
    "an Extreme week": (hurt(1, WOUND), "week", [*d100(12), (3, 1), (3, 1)], 3, set()),
}


@pytest.mark.parametrize(("start", "care", "dice", "hit_points", "conditions"), CARE.values(), ids=CARE)
def test_care(start, care, dice, hit_points, conditions):
    result = play(start, wounds.tend, care, dice=dice).sheet
    assert (result.hit_points, result.conditions) == (hit_points, conditions)
    assert not wounds.is_slipping_away(result)


def test_the_dying_live_until_they_fail_a_con_roll():
    dying = hurt(0, WOUND, OUT, DYING)
    assert play(dying, wounds.cling_to_life, dice=d100(60)).sheet == dying
    assert play(dying, wounds.cling_to_life, dice=d100(61)).sheet.is_dead


def test_the_dead_do_not_heal():
    with refused("dead"):
        play(hurt(0, "dead"), wounds.tend, "medicine")


LOSSES = {
    "a small loss": (sheet(), 4, [], set(), 0),
    "five, and the mind shies away": (sheet(), 5, d100(71), set(), 0),
    "five, and it understands": (sheet(), 5, [*d100(70), (10, 3), *BOUT], {TEMPORARY}, 1),
    "thirteen from sixty": (sheet(), 13, BOUT, {INDEFINITE}, 1),
    "a fifth over the day": (sheet(sanity=49, sanity_lost_today=11), 1, BOUT, {INDEFINITE}, 1),
    "any loss while insane": (sheet(conditions=frozenset({TEMPORARY})), 1, BOUT, {TEMPORARY}, 1),
    "the fifth is at least one": (sheet(sanity=4, sanity_at_dawn=4), 1, BOUT, {INDEFINITE}, 1),
    "nothing left": (sheet(sanity=3), 9, [], {"permanent insanity"}, 0),
}


@pytest.mark.parametrize(("start", "loss", "dice", "conditions", "bouts"), LOSSES.values(), ids=LOSSES)
def test_sanity_losses(start, loss, dice, conditions, bouts):
    ledger = play(start, sanity.change_sanity, -loss, dice=dice)
    assert (ledger.sheet.sanity, ledger.sheet.conditions) == (max(0, start.sanity - loss), conditions)
    assert ledger.events.count(Bout(4, 7)) == bouts


@pytest.mark.parametrize(("dice", "left"), [(d100(60), 59), ([*d100(61), (4, 3)], 57), (d100(100), 56)])
def test_a_sanity_roll_costs_one_side_and_a_fumble_the_most(dice, left):
    assert play(sheet(), sanity.roll_sanity, sanity.parse_loss("1/1d4"), dice=dice).sheet.sanity == left


def test_the_mythos_adds_five_then_one_and_lowers_the_ceiling():
    once = play(sheet(sanity=97), sanity.gain_mythos).sheet
    twice = play(once, sanity.gain_mythos).sheet
    assert [(one.skills["Cthulhu Mythos"], one.sanity) for one in (once, twice)] == [(5, 94), (6, 93)]
    assert play(twice, sanity.change_sanity, 10).sheet.sanity == 93


def test_the_day_ends():
    tired = hurt(7, TEMPORARY, sanity=52, sanity_lost_today=8, magic_points=1)
    rested = play(tired, downtime.end_day).sheet
    assert rested == hurt(8, sanity=52, sanity_at_dawn=52, magic_points=12, first_aid_left=0)
    assert play(hurt(3, WOUND, INDEFINITE), downtime.end_day).sheet == hurt(3, WOUND, INDEFINITE, first_aid_left=0)
    assert play(hurt(0, DYING), downtime.end_day).sheet.conditions == {DYING}


DEVELOPMENT = {
    "a tie gains nothing": (50, [(100, 50)], 50, 60),
    "above the skill": (50, [(100, 51), (10, 7)], 57, 60),
    "96 always improves, past 100 too": (98, [(100, 96), (10, 5)], 103, 60),
    "reaching 90 gives Sanity": (89, [(100, 90), (10, 1), (6, 3), (6, 4)], 90, 67),
}


@pytest.mark.parametrize(("before", "dice", "skill", "sane"), DEVELOPMENT.values(), ids=DEVELOPMENT)
def test_development(before, dice, skill, sane):
    start = sheet({"Listen": before}, ticks=frozenset({"Listen"}), luck=95)
    result = play(start, downtime.develop, dice=[*dice, (100, 96), (10, 9)]).sheet
    assert (result.skills["Listen"], result.sanity, result.luck, result.ticks) == (skill, sane, 99, set())


def test_derived_values_follow_a_correction(catalog):
    def corrected(field, value):
        return play(sheet({"Dodge": 30}), corrections.correct, field, value, catalog).sheet

    assert corrected("STR", "99").damage_bonus == "+1D4"
    assert corrected("dexterity", "-20").skills["Dodge"] == 20
    assert (corrected("con", "20").hit_points, corrected("con", "90").hit_points) == (8, 15)
    assert corrected("Credit Rating", "50").money.cash == 25_000
    assert corrected("mythos", "50%").sanity == 49
    assert corrected("age", "70").move == 4
    assert corrected("Major Wound", "Yes").conditions == {WOUND}


@pytest.mark.parametrize(
    ("field", "value", "result"), [("hp", "0", 0), ("hp", "-6", 6), ("sanity", "24", 24), ("SAN", "0", 0)]
)
def test_a_correction_sets_the_value_and_triggers_nothing(catalog, field, value, result):
    corrected = play(sheet(), corrections.correct, field, value, catalog).sheet
    assert (corrected.hit_points if field == "hp" else corrected.sanity) == result
    assert (corrected.conditions, corrected.sanity_lost_today) == (set(), 0)


def test_a_corrected_sanity_is_the_one_the_days_fifth_is_taken_from(catalog):
    assert (
        play(sheet(sanity=95, sanity_at_dawn=95), corrections.correct, "sanity", "59", catalog).sheet.breaking_point
        == 11
    )


def test_a_correction_takes_dice_which_stop_at_the_limits(catalog):
    assert play(sheet(), corrections.correct, "Listen", "+1d10", catalog, dice=[(10, 7)]).sheet.skills["Listen"] == 47
    assert play(sheet(luck=95), corrections.correct, "Luck", "+1d10", catalog, dice=[(10, 7)]).sheet.luck == 99


@pytest.mark.parametrize(("field", "value"), [("Listen", "tick"), ("listen", "✓"), ("tick", "Listen")])
def test_a_correction_sets_and_clears_a_tick(catalog, field, value):
    ticked = play(sheet(), corrections.correct, field, value, catalog).sheet
    assert ticked.ticks == {"Listen"}
    assert play(ticked, corrections.correct, "Listen", "untick", catalog).sheet == sheet()
    with refused("never-ticked"):
        play(sheet(), corrections.correct, "Credit Rating", "tick", catalog)


@pytest.mark.parametrize(
    ("care", "dice", "code"), [("first aid", [], "first-aid-spent"), ("medicine", [(3, 1)], "medicine-spent")]
)
def test_care_helps_once_for_each_injury(care, dice, code):
    patient = play(play(sheet(), wounds.wound, 4).sheet, wounds.wound, 3).sheet
    for _ in range(2):
        patient = play(patient, wounds.tend, care, dice=dice).sheet
    assert patient.hit_points == 7
    with refused(code):
        play(patient, wounds.tend, care)
    assert play(play(patient, wounds.wound, 1).sheet, wounds.tend, care, dice=dice).sheet.hit_points == 7


@pytest.mark.parametrize(
    ("rule", "argument"), [(wounds.heal, 1), *((wounds.tend, care) for care in ("medicine", "rest", "week"))]
)
def test_only_first_aid_helps_the_dying(rule, argument):
    with refused("first-aid-first"):
        play(hurt(0, WOUND, OUT, DYING), rule, argument)


def test_a_stable_patient_can_relapse_and_still_recover():
    stable = play(hurt(0, WOUND, OUT, DYING, CON=50, SIZ=70), wounds.tend, "first aid").sheet
    with refused("stable-already"):
        play(stable, wounds.tend, "first aid")
    assert play(stable, wounds.cling_to_life, dice=d100(50)).sheet == stable
    relapsed = play(stable, wounds.cling_to_life, dice=d100(70)).sheet
    assert (relapsed.hit_points, relapsed.conditions, relapsed.stabilised) == (0, {WOUND, OUT, DYING}, False)
    saved = play(play(relapsed, wounds.tend, "first aid").sheet, wounds.tend, "medicine", dice=[(3, 2)]).sheet
    assert (saved.hit_points, saved.conditions) == (3, {WOUND})


TYPED_DAMAGE = {
    "half the bonus, as dice": ("Throw", "1D6+1D4/2", ("1D6",), "half"),
    "half the bonus, by name": ("Throw", "1d6 + ½ DB", ("1D6",), "half"),
    "a printed bonus counts once": ("Brawl", "1D3+1D4", ("1D3",), "full"),
    "and so does one printed beside its name": ("Brawl", "1D3 + damage bonus (1D4)", ("1D3",), "full"),
    "another die is no bonus": ("Brawl", "1D3+1D6", ("1D3+1D6",), "full"),
    "a gun's second die is its own": ("Handgun", "1D10+1D4", ("1D10+1D4",), "none"),
    "a halved die is no range band": ("Brawl", "1D6+1D8/2", ("1D6+1D8/2",), "none"),
}


@pytest.mark.parametrize(("skill", "typed", "damage", "share"), TYPED_DAMAGE.values(), ids=TYPED_DAMAGE)
def test_damage_as_people_type_it_for_someone_with_a_bonus(catalog, skill, typed, damage, share):
    weapon = play(sheet(STR=80), gear.arm, catalog, "Own", skill=skill, damage=typed).sheet.weapons["Own"]
    assert (weapon.damage, weapon.damage_bonus, weapon.ranges) == (damage, share, ())


def test_a_bonus_that_is_taken_off_gets_its_true_reason(catalog):
    with refused("odd-damage-bonus"):
        play(sheet(), gear.arm, catalog, "Own", skill="Brawl", damage="1d4-DB")


@pytest.mark.parametrize(("kept", "asked"), [("किताब", "कुतुब"), ("ปืน", "ปูน"), ("x" * 100 + " one", "x" * 100 + " two")])
def test_only_the_thing_that_is_named_is_dropped(kept, asked):
    with refused("not-carried"):
        play(sheet(possessions=(kept,)), gear.drop, asked)
    for typed in (asked, gear.handle_of(asked)):
        assert play(sheet(possessions=(kept, asked)), gear.drop, typed).sheet.possessions == (kept,)


def test_a_weapon_given_the_skill_brawl_uses_the_one_brawl_skill(catalog):
    armed = play(sheet(), gear.arm, catalog, "Poker", skill="Brawl", damage="1d8").sheet
    assert (armed.weapons["Poker"].skill, armed.weapons["Poker"].damage_formula) == ("Fighting (Brawl)", "1D8+DB")
    assert armed.skills == sheet().skills


def test_damage_typed_in_bands_gets_ranges(catalog):
    armed = play(sheet(), gear.arm, catalog, "Sawn", skill="shotgun", damage="4d6/1d6").sheet
    assert [armed.weapons["Sawn"].damage_at(yards) for yards in (10, 11)] == ["4D6", "1D6"]
