"""An evening's play by a Keeper and four players, with a look at each kind of reply."""

from tests.browser.window import open_window
from tests.support import SKILLS, d100


async def play_evening(world, width, look):
    """`look(name, window, part)` is called with each thing worth seeing."""
    tapper, typist, waverer, importer = (world.join(name) for name in ("Player 1", "Player 2", "Player 3", "Player 4"))
    people = [tapper, typist, waverer, importer, world.keeper]

    def looking_through(window):
        async def see(name, person=None, back=1):
            if person:
                await window.sit_as(person)
            in_form = await window.form.count()
            await look(name, window, window.form if in_form else window.messages.nth(-back))

        return see

    async with open_window(world, people, width) as window:
        await _make_the_party(world, window, looking_through(window), *people)
    await world.restart()
    async with open_window(world, people, width) as window:
        await _play(world, window, looking_through(window), *people)


async def _make_the_party(world, window, see, tapper, typist, waverer, importer, keeper):
    await window.sit_as(tapper)
    await window.type("investigator new")
    await see("guide-start")
    for step in ("Place characteristics", "Set name and age", "Choose occupation", "Set skills", "Choose interests"):
        await window.tap(step)
        await see(f"form-{step.split()[-1]}")
        await window.submit()
        await see(f"guide-{step.split()[-1]}")
    await window.tap("Roll backstory")
    await see("guide-backstory")
    await window.tap("Finish and post")
    await see("finished", back=2)

    await typist.does("investigator new", name="Ada Marsh")
    await typist.does("assign", str=40, dex=60, int=70, pow=60, edu=80)
    await typist.does("age", years=42)
    await see("guide-dice", typist)
    await typist.types("occupation", name="libarian")
    await see("near-miss", typist)
    await window.tap("Librarian")
    await typist.types("skills", values=SKILLS.replace("Psychology", "psych"))
    await see("refusal", typist)
    await typist.makes_ada()
    await see("sheet", typist)
    for tab in ("Skills", "Backstory", "Gear"):
        await window.tap(tab)
        await see(f"sheet-{tab.lower()}")

    panel = await waverer.does("investigator new", method="point-buy")
    await waverer.taps(panel, "Finish the rest for me")
    await waverer.does("age", years=67)
    await waverer.does("occupation", name="Drifter")
    await see("guide-flagged", waverer)
    await window.tap("Set skills")
    await see("form-repair")
    await window.cancel()
    await keeper.does("keeper board")
    await world.env.advance_time(10)
    await see("board", importer)
    # Deleted, since its timer would jump the simulated clock in the middle of some later tap.
    await world.channel.history(viewer=importer.actor)[-1].delete()
    await waverer.does("undo")
    await waverer.does("undo")
    await waverer.does("investigator finish")
    await world.env.advance_time(10)
    assert "was deleted" in (await keeper.does("keeper rules")).followups[0][0]

    await importer.does("investigator random", occupation="Doctor")
    file = await (await importer.does("investigator export", format="dholes-house")).file()
    await importer.does("investigator import", file=("sheet.json", file))
    await see("import", importer, back=2)
    await importer.does("investigator list")
    await see("shelf", importer)

    for name, command, options in (
        ("party", "party", {}),
        ("ranking", "party", {"skill": "Spot Hidden"}),
        ("hooks", "keeper hooks", {}),
        ("review", "keeper review", {"player": waverer}),
        ("rules", "keeper rules", {}),
        ("campaigns", "keeper campaign list", {}),
        ("secret", "keeper secret", {"skill": "Listen"}),
    ):
        await keeper.does(command, **options)
        await see(name, keeper)


async def _play(world, window, see, tapper, typist, waverer, importer, keeper):
    await window.sit_as(typist)
    world.dice.load(*d100(67))
    await window.type("roll check", "spot")
    await see("check")
    world.dice.load(*d100(24))
    await window.tap("Push")
    await see("pushed")
    world.dice.load(*d100(35))
    await window.type("roll check", "listen")
    await window.tap("Spend Luck…")
    await see("success", back=2)
    await see("luck-prices")
    await window.type("magic", "-15")
    await see("overdraft")
    await window.type("luck", "-5")
    await window.type("magic", "+1")
    await window.type("undo")
    await see("undo-doubt")
    await window.tap("Undo that")
    await see("undone")
    await keeper.does("keeper campaign new", name="Masks")
    await see("handover", keeper)

    card = await keeper.does("keeper request", loss="1/1d6", reason="The thing in the cellar turns to face you.")
    world.dice.load(*d100(12), *d100(88), (6, 5), *d100(31), (10, 3), (10, 4), (10, 6))
    await waverer.taps(card, "Roll")
    await window.sit_as(typist)
    await window.tap("Roll")
    await see("request")

    await keeper.does("keeper initiative", foes="Ghoul 65, Cultist 50", guns="Ada")
    await see("initiative", keeper)
    await typist.does("gear weapon", name=".38 Revolver")
    world.dice.load(*d100(4, 60), (10, 7))
    await typist.does("roll attack", weapon=".38 Revolver", bonus=1)
    await see("attack", typist)
    await keeper.does("roll opposed", skill="40", against="Dodge", opponent=typist, melee="dodges")
    await see("invitation", typist)
    await window.tap("Roll")
    await see("opposed")
    await window.type("hp", "-10")
    await see("dying")
    world.dice.load(*d100(93))
    await window.tap("Next round: roll CON")
    await see("death")
    await typist.does("investigator history")
    await see("history", typist)
    await window.tap("Random replacement")
    await see("replacement")

    world.dice.load(*d100(1))
    await tapper.does("roll check", skill="Listen")
    await window.sit_as(keeper)
    await window.type("keeper develop")
    await see("develop-offer")
    await window.tap("Roll development")
    await see("develop")
    for command in ("help", "privacy", "party"):
        await importer.does(command)
        await see(f"player-{command}", importer)
