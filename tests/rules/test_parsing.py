import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.core.problems import explain
from bot.formats.game_data import built_in_catalog
from bot.rules import text
from bot.rules.dice import parse_dice, system_roll
from bot.rules.play.initiative import fight_order
from bot.rules.play.pools import parse_adjustment
from bot.rules.play.sanity import parse_loss
from bot.rules.refusal import RefusalError
from bot.rules.weapons import parse_damage
from tests.support import Dice, refused, seeded

CLEAN = [("Listen", 50), ("Spot Hidden", 60), ("Art/Craft (Pottery)", 40)]


@pytest.mark.parametrize(
    "typed",
    [
        "Listen 50, Spot Hidden 60, Art/Craft (Pottery) 40",
        "Listen: 50; Spot Hidden: 60; Art/Craft (Pottery): 40;",
        "listen=50 spot=60 art (pottery)=40",
        "Listen 50% Spot Hidden 60% Craft: pottery 40%",
        "LISTEN 50\r\n\r\nSPOT HIDDEN 60\r\nART/CRAFT (POTTERY) 40\r\n",
        "50 Listen 60 Spot Hidden 40 art pottery",
        "50% listen, spot-hidden 60, 40 Art and Craft (Pottery)",
        "- Listen - 50\n- Spot Hidden – 60\n- Art/Craft (Pottery) - 40",
        "1. Listen 50\n2. Spot Hidden 60\n3) Art/Craft (Pottery) 40",
        "Listen 50% (25/10), Spot Hidden 60/30/12 and Art/Craft (Pottery) (40)",
        "Listen\t50\nSpot Hidden\t60\nArt/Craft(Pottery)\t40",
        "listen50,spothidden60,art/craft(pottery)40.",
        "Ｌｉｓｔｅｎ　５０，Spot\u00a0Hidden 60，Art/Craft（Pottery）40",
        "Listen, 50, Spot Hidden, 60, Art/Craft (Pottery), 40",
    ],
)
def test_a_list_reads_the_same_however_it_is_typed(skills, typed):
    assert [entry[:2] for entry in skills.parse_values(typed)] == CLEAN


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("Listen, Spot Hidden 60", "name-without-number"),
        ("Listen 50 60", "number-without-name"),
        ("Listen 50.5", "number-without-name"),
        (" , ; ", "empty-list"),
        ("Brawl 50, Fighting (Brawl) 40", "listed-twice"),
        ("Lisen 50", "skill-near-miss"),
        ("Science (Biolgy) 50", "specialisation-near-miss"),
        ("Firearms (Ray Gun) 50", "skill-near-miss"),
        ("Language (Polish) and Occult 50", "run-together"),
        ("Art Pottery Stealth 50", "run-together"),
        ("Firearms 50", "needs-specialisation"),
        ("Qqqq 50", "unknown-skill"),
        ("Listen 50 " * 500, "too-long"),
    ],
)
def test_an_unclear_list_is_refused(skills, typed, code):
    with refused(code):
        skills.parse_values(typed)


def test_an_ambiguous_name_offers_its_candidates(skills):
    with refused("skill-near-miss", near=["Psychoanalysis", "Psychology"]):
        skills.find("psych")


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("firearms (pistol)", "Firearms (Handgun)"),
        ("french", "Language (French)"),
        ("Language (Other) (welsh)", "Language (Welsh)"),
        ("language: old norse", "Language (Old Norse)"),
        ("language (own)", "Language (Own)"),
        ("Own Language (English)", "Language (Own)"),
        ("Language (Own) (English)", "Language (Own)"),
        ("Language (Own: English)", "Language (Own)"),
        ("Art (Oral History)", "Art/Craft (Oral History)"),
        ("Science (Ecology)", "Science (Ecology)"),
        ("Art/Craft (DJ)", "Art/Craft (DJ)"),
        ("art (McKinley ware)", "Art/Craft (McKinley Ware)"),
        ("Science (Gemology!)", "Science (Gemology)"),
        ("science (gemology)!", "Science (Gemology)"),
        ("Language (हिन्दी)", "Language (हिन्दी)"),
        ("Op. Hv. Machine", "Operate Heavy Machinery"),
    ],
)
def test_names(skills, typed, name):
    assert skills.find(typed) == name


def test_names_with_only_spaces_between_them(skills):
    assert skills.parse_names("spot hidden listen; first aid") == ["Spot Hidden", "Listen", "First Aid"]


THROWS = {
    "2d6+3": ([(6, 2), (6, 5)], 10, 15),
    "3D6 x 5": ([(6, 1), (6, 2), (6, 3)], 30, 90),
    "(2d6+6)*5": ([(6, 1), (6, 2)], 45, 90),
    "5×d%": ([(100, 7)], 35, 500),
    "1d8+db": ([(8, 3), (4, 2)], 5, 12),
    "1d6 − 1d4": ([(6, 1), (4, 4)], -3, 5),
    "7": ([], 7, 7),
    "1d4+db/2": ([(4, 1), (4, 3)], 2, 6),
    "(1d6+1)/2*3": ([(6, 4)], 6, 9),
    "1d6-1d4/2": ([(6, 2), (4, 3)], 1, 6),
    "１ｄ６\u200e＋２": ([(6, 1)], 3, 8),
}


@pytest.mark.parametrize(("typed", "case"), THROWS.items(), ids=THROWS)
def test_dice(typed, case):
    dice, total, maximum = case
    expression = parse_dice(typed, "+1D4")
    assert (expression.throw(Dice(*dice)).total, expression.maximum) == (total, maximum)


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *(
            (typed, "bad-dice")
            for typed in ["", "d", "0d6", "1d0", "1d6+", "1 2", "1d6*1d6", "(1d6", "2**9", "1.5", "1/0", "6/1d6"]
        ),
        *((typed, "dice-too-big") for typed in ["101d6", "60d6+60d6", "1d1001", "9999*9999", "((((((1))))))"]),
        ("1+" * 60 + "1", "too-long"),
        ("1d6+db", "no-damage-bonus"),
    ],
)
def test_bad_dice(typed, code):
    with refused(code):
        parse_dice(typed)


def test_the_system_dice_show_every_face_and_no_other():
    assert {system_roll(6) for _ in range(2000)} == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize(
    "typed", ["1/1d6", " 1 / 1D6 ", "SAN 1/1d6", "1\\d6", "-1/-1d6", "–1/–1d6", "１／１ｄ６", "\u200e1/\u200f1d6"]
)
def test_losses_as_typed(typed):
    assert [side.maximum for side in parse_loss(typed)] == [1, 6]


@pytest.mark.parametrize("typed", ["1d6", "1/", "1/2/3", "--1/5", "0/1-5"])
def test_bad_losses(typed):
    with refused("bad-loss"):
        parse_loss(typed)


def test_text_is_tidied():
    assert text.one_line("  Ada\u202e\x00\n Marsh\t") == "Ada Marsh"
    assert text.passage("one\r\ntwo\x07\n") == "one\ntwo"


@pytest.mark.parametrize(
    "address",
    [
        "javascript:alert(1)",
        "ada.png",
        "https://a b.com/x",
        "https://localhost/x",
        "https://a.com:99999/x",
        "https://a.com:0",
    ],
)
def test_a_portrait_must_be_a_web_address(address):
    with refused("bad-link"):
        text.link(address)


PIECES = [*"dD%+-*x/()=,;: \n0169²٣", "db", "100", "Listen", "art", "Language (", "Firearms", "and"]
ANY_TEXT = st.text(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
PARSERS = {
    "dice": lambda typed: parse_dice(typed, "-1").throw(seeded(1)),
    "loss": parse_loss,
    "adjustment": lambda typed: parse_adjustment(typed, "sanity"),
    "damage": lambda typed: parse_damage(typed, "+1D4"),
    "values": built_in_catalog().skill_list.parse_values,
    "names": built_in_catalog().skill_list.parse_names,
    "foes": lambda typed: fight_order([], typed, ""),
}


@pytest.mark.parametrize("parser", PARSERS.values(), ids=PARSERS)
@given(typed=ANY_TEXT)
def test_any_text_gives_a_result_or_a_clear_refusal(parser, typed):
    try:
        outcome = parser(typed)
    except RefusalError as refusal:
        outcome = explain(refusal) or None
    assert outcome is not None
