"""What two players and a Keeper might type next. Much of it is refused, as at a real table."""

from tests.support import SKILLS

NAMES = ["Ada Marsh", "Tom Reed", "Ada Marsh", "Father Brown"]
THINGS = ["Rope", "Lantern", "Silver key"]
WORDS = ["Hums in the dark", "Fears deep water", "Collects teeth"]
OCCUPATIONS = ["Librarian", "Antiquarian", "Boxer", "Judge"]
CHECKS = ["Listen", "Spot Hidden", "Dodge"]
LOSSES = ["1/1d4", "0/1d10"]


def of_a_player(rng, other):
    pick = rng.choice
    drafting = [
        ("investigator new", {}),
        ("investigator new", {"name": pick(NAMES)}),
        ("investigator new", {"method": pick(["quick-fire", "point-buy", "rolled"])}),
        ("age", {"years": pick([17, 38, 41, 66])}),
        ("age", {"years": 45, "con": 5}),
        ("occupation", {"name": pick(OCCUPATIONS)}),
        ("skills", {"values": pick([SKILLS, "Ride 40", "Listen 60", "Science (Gemology) 50"])}),
        ("interests", {"first": pick(["Swim", "Jump"])}),
        ("investigator finish", {}),
    ]
    managing = [
        ("investigator random", {"name": pick(NAMES)}),
        ("investigator switch", {"name": f"#{rng.randint(1, 6)}"}),
        ("investigator bring", {"name": f"#{rng.randint(1, 6)}"}),
        ("investigator edit", {"name": pick(NAMES)}),
        ("investigator list", {}),
        (pick(["investigator retire", "investigator delete"]), {}),
        ("backstory", {"part": pick(["trait", "phobias"]), "text": pick(WORDS)}),
        ("roll backstory", {}),
    ]
    playing = [
        ("hp", {"change": pick(["-1", "-3", "-6", "+2", "+0", "first aid", "medicine", "dying"])}),
        ("sanity", {"change": pick(["-2", "-5", "+1"])}),
        ("luck", {"change": pick(["-5", "=60"])}),
        ("magic", {"change": pick(["-4", "-15"])}),
        (pick(["gear add", "gear drop"]), {"item": pick(THINGS)}),
        ("gear weapon", {"name": "Bow"}),
        ("roll check", {"skill": pick(CHECKS)}),
        ("roll sanity", {"loss": pick(LOSSES)}),
        ("roll attack", {"weapon": "Unarmed"}),
        ("roll opposed", {"skill": pick(CHECKS), "against": pick(CHECKS), "opponent": other}),
        ("undo", {}),
    ]
    return pick(pick([drafting, managing, playing, playing]))


def of_a_keeper(rng, player):
    pick = rng.choice
    return pick(
        [
            ("keeper request", {"skill": pick(CHECKS)}),
            ("keeper request", {"loss": pick(LOSSES)}),
            ("roll sanity", {"loss": pick(LOSSES), "player": player}),
            ("hp", {"change": pick(["-2", "-20"]), "player": player}),
            (
                "keeper edit",
                {"field": pick(["CON", "Sanity", "Listen"]), "value": pick(["45", "+1d10"]), "player": player},
            ),
            ("keeper rules", pick([{"approval": True}, {"approval": False}, {"skill_cap": pick([60, 99])}])),
            ("keeper review", {}),
            ("keeper deal", {"player": player}),
            (pick(["keeper end-day", "keeper develop"]), {}),
            ("keeper campaign new", {"name": pick(["Masks", "Express"])}),
            ("investigator retire", {"player": player}),
            ("undo", {}),
            ("undo", {"player": player}),
        ]
    )
