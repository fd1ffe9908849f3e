"""What goes wrong with the table reaches its readers in their language."""

import pytest

from controller.languages import Languages
from controller.workshop.bench import bench_and_maker
from engine.wording import Text
from firmware_bridge import LinkError
from firmware_bridge.ports import open_port
from hardware import TableConfig
from hardware.selftest import selftest
from hardware.selftest.findings import from_error

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def german():
    return Languages([]).translator("de")


@pytest.mark.parametrize("fault", [None, "reader-dead", "chain-broken"])
async def test_no_line_of_a_self_test_stays_english(german, fault):
    async with bench_and_maker(TableConfig(), True, fault, quiet=True) as (bench, _):
        report = await selftest(bench, None)
    assert bool(report.faults) == bool(fault)
    found = [words for each in report.faults for words in (each.part, each.cause, each.advice)]
    for line in *report.passed, *report.skipped, *found:
        assert isinstance(line, Text) and german(line) != line


def test_an_error_cut_into_cause_and_advice_is_translated_whole(german, tmp_path):
    with pytest.raises(LinkError) as raised:
        open_port(port := str(tmp_path / "pico"), 0)
    finding = from_error("link-missing", "The Pico", raised.value)
    assert finding.cause == f"{port} does not exist."
    assert german(finding.whole).startswith(f"{port} existiert nicht; schließe den Pico an")
