from tests.support import d100

HOUSE = """
[skills]
"Dowsing" = { base = 7 }

[occupations."Water Witch"]
credit_rating = [9, 30]
points = [[4, ["EDU"]]]
skills = ["Dowsing"]
free = 7

[weapons."Hazel Rod"]
skill = "Dowsing"
damage = ["1D2"]
"""


async def test_removing_the_house_file_breaks_no_sheet_or_draft(world, alice, bob, tmp_path):
    (tmp_path / "house.toml").write_text(HOUSE)
    plain, world.config = world.config, world.config.model_copy(update={"house_data": tmp_path / "house.toml"})
    await world.restart()
    await alice.does("investigator random", occupation="water witch")
    await alice.does("gear weapon", name="hazel rod")
    await bob.does("investigator new")
    await bob.does("occupation", name="Water Witch")
    before = await alice.sheet()

    world.config = plain
    await world.restart()
    assert await alice.sheet() == before
    world.dice.load(*d100(99), *d100(99))
    for command, options in (("roll check", {"skill": "dowsing"}), ("roll attack", {"weapon": "hazel rod"})):
        assert f"99 vs {before['skills']['Dowsing']}" in (await alice.does(command, **options)).text
    assert "Occupation: needs another look" in (await bob.does("investigator new")).text
