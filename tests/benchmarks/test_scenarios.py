from tests.benchmarks import data, surface
from tests.benchmarks.rig import casefile_rig
from tests.benchmarks.scenarios import SCENARIOS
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
