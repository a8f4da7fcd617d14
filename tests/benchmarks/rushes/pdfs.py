"""Forty PDFs asked for at once, while another server imports a file and asks for a PDF of its own."""

from statistics import median
from typing import NamedTuple

from tests.benchmarks import bystander, data
from tests.benchmarks.bystander import Rush, whole_wait
from tests.benchmarks.report import ms, table
from tests.benchmarks.rig import casefile_rig
from tests.benchmarks.rushes import NOTE
from tests.benchmarks.scenarios.common import delete
from tests.loopback.verdicts import accepted, is_refusal_for

REQUESTS = 40
_SEVERAL = 8  # servers, so that each stays within its share of the queue
_CASES = {
    "None": (0, 1),
    f"{REQUESTS} from one server": (REQUESTS, 1),
    f"{REQUESTS} from {_SEVERAL} servers": (REQUESTS, _SEVERAL),
}


class _Round(NamedTuple):
    rush: Rush
    refused: int
    import_took: float
    pdf_took: float


async def run(plan):
    rows = []
    async with casefile_rig(plan.database((_SEVERAL + 1) * data.PARTY), range(_SEVERAL + 1)) as rig:
        await rig.warm_up()
        await _print_at_once(rig, 0, 1)  # the first import and PDF load their code
        for case, (requests, servers) in _CASES.items():
            rounds = [await _print_at_once(rig, requests, servers) for _ in range(plan.slow_rounds)]
            rushes, refused, imports, pdfs = zip(*rounds, strict=True)
            rush = Rush.over(rushes)
            rows.append([case, ms(rush.total), max(refused), ms(median(imports)), ms(median(pdfs)), *rush.cells])
    table(
        "A pile of PDFs",
        f"Median milliseconds of {plan.slow_rounds} round(s), to the final reply. "
        f"A server with a full queue is refused, and told so. {NOTE}",
        ["Other servers' PDFs", "Total", "Refused", "Bystander's import", "Bystander's PDF", *bystander.COLUMNS],
        rows,
    )


async def _print_at_once(rig, requests, servers):
    exported = await accepted(rig.player().slash("investigator export"))
    players = [rig.in_server(1 + number % servers).player(number // servers % data.PARTY) for number in range(requests)]
    pile = [_ask_for_a_pdf(player) for player in players]
    own_import, own_pdf = rig.newcomer.slash("investigator import", file=exported.file), _ask_for_a_pdf(rig.player(1))

    def exchange(interaction):
        return _printed_or_refused(interaction) if interaction in pile else accepted(interaction)

    rush = await bystander.watch(rig, rig.player(), [*pile, own_import, own_pdf], exchange)
    await delete(rig.newcomer)
    return _Round(rush, sum(map(_is_refused, pile)), whole_wait(own_import), whole_wait(own_pdf))


def _ask_for_a_pdf(player):
    return player.slash("investigator export", format="pdf")


async def _printed_or_refused(interaction):
    reply = await (await interaction).finished()
    assert _is_refused(reply) or reply.file.startswith(b"%PDF")


def _is_refused(reply):
    return is_refusal_for(reply, "printer-busy")
