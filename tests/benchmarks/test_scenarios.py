from tests.benchmarks import data, surface
from tests.benchmarks.rig import casefile_rig
from tests.benchmarks.rushes.card import tap_one_card
from tests.benchmarks.scenarios import SCENARIOS, SERVERS_A_PASS
from tests.benchmarks.scenarios.keeping import CROWD, at_a_crowded_table
from tests.benchmarks.timing import Stopwatch


async def test_the_benchmark_times_every_command_route_and_autocomplete(tmp_path):
    timed = Stopwatch()
    async with casefile_rig(data.generate(tmp_path / "small.db", 10)) as rig:
        for scenario in SCENARIOS:
            await scenario.play(rig, timed)
    async with casefile_rig(data.generate(tmp_path / "crowd.db", CROWD, party=CROWD)) as rig:
        await at_a_crowded_table(rig, timed)

    assert surface.names() - {step.name for step in timed.steps} == set()


async def test_the_scenarios_also_play_in_servers_that_the_process_has_not_served(tmp_path):
    investigators = (SERVERS_A_PASS + 1) * data.PARTY
    tour = data.scattered_servers(investigators, SERVERS_A_PASS)
    async with casefile_rig(data.generate(tmp_path / "wide.db", investigators, originals=12), tour) as rig:
        touring = rig.touring(tour)
        for scenario in SCENARIOS:
            await scenario.play(touring.elsewhere(), Stopwatch())


async def test_a_card_that_everyone_taps_at_once_ends_up_with_every_result(tmp_path):
    crowd = 20
    database = data.generate(tmp_path / "card.db", crowd + 1, party=crowd)
    async with casefile_rig(database, servers=(0, 1)) as rig:
        await tap_one_card(rig, crowd, database)
