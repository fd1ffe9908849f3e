"""What `make kit` writes without KiCad's help, read back as its users would."""

import csv
import re

import ezdxf
import pytest
import shapely

from hardware.kit import __main__ as command
from hardware.kit import plan
from hardware.kit.checks.suite import Check
from hardware.kit.design.block import make_block
from hardware.kit.design.hub import make_hub
from tests.services import ROOT

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    command.write_the_rest(make_hub(), make_block(), out := tmp_path_factory.mktemp("kit"))
    return out


def table(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("name", ["block", "hub"])
def test_each_part_has_a_maker_s_number_and_one_place(kit, name):
    bought = table(kit / f"boards/{name}/{name}-parts.csv")
    placed = table(kit / f"boards/{name}/{name}-placement.csv")
    assert all(row["Manufacturer"] and row["MPN"] for row in bought)
    refs = [ref for row in bought for ref in row["Designator"].split(",")]
    assert sorted(refs) == sorted({row["Designator"] for row in placed})
    assert sum(int(row["Quantity"]) for row in bought) == len(placed)


def test_places_are_measured_up_from_the_bottom_left(kit):
    first_sensor = next(
        row for row in table(kit / "boards/block/block-placement.csv") if row["Designator"] == "U1"
    )
    assert list(first_sensor.values())[1:4] == ["24.000mm", "74.000mm", "Top"]


def outlines(path):
    drawing = ezdxf.readfile(path)
    assert drawing.units == ezdxf.units.MM and not drawing.audit().has_errors
    assert all(line.closed for line in drawing.modelspace())
    return [shapely.Polygon(line.get_points("xy")) for line in drawing.modelspace()]


def test_the_top_has_a_recess_over_each_well_at_the_settings_pitch(kit):
    *cuts, edge = outlines(kit / "sheets/8x6/top.dxf")
    assert edge.bounds == (0, 0, 532, 332)

    def centres(shapes, side):
        wanted = (s for s in shapes if round(s.bounds[2] - s.bounds[0]) == side)
        return {(round(s.centroid.x, 2), round(s.centroid.y, 2)) for s in wanted}

    pitch = plan.kit_config(plan.STANDARD).pitch_mm
    grid = {(141 + pitch * x, 41 + pitch * y) for x in range(8) for y in range(6)}
    assert centres(cuts, 34) == centres(outlines(kit / "sheets/8x6/wells.dxf"), 46) == grid


def test_the_shopping_list_counts_the_table_and_names_every_file(kit):
    text = (kit / "shopping-list.md").read_text(encoding="utf-8")

    def counts(words):
        return re.search(rf"(?m)^\| [^|]*{words}[^|]* \| (.*) \| \$", text)[1].split(" | ")

    assert counts("Block, assembled") == counts("RC522") == ["1", "11", "15"]
    assert counts("Hub, assembled") == ["1", "", ""]
    assert (counts("1 to 1, 500 mm"), counts("1 to 1, 150 mm")) == (
        ["1", "2", "3"],
        ["", "9", "12"],
    )
    assert counts("Nylon standoff") == ["13", "50", "66"]
    made = {
        str(path.relative_to(kit)) for path in kit.rglob("*") if path.suffix in (".dxf", ".stl")
    }
    assert set(re.findall(r"`(\S+\.(?:dxf|stl))`", text)) == made
    estimates = re.findall(r"\*\*(\$\d+)\*\*", text)
    assert len(estimates) == 3 and "Every price is an estimate" in text
    row = re.search(r"(?m)^\| Estimated cost.*", (ROOT / "docs/building.md").read_text())[0]
    assert re.findall(r"\$\d+", row) == estimates


def test_the_guide_shows_the_design_s_own_pictures(kit):
    """To renew them: python -m hardware.kit --pictures docs/images"""
    guide, drawn = (ROOT / "docs/building.md").read_text(), list((kit / "pictures").iterdir())
    assert set(re.findall(r"\(images/(.*?)\)", guide)) == {path.name for path in drawn}
    stale = [
        p.name for p in drawn if p.read_bytes() != (ROOT / "docs/images" / p.name).read_bytes()
    ]
    assert stale == []
    steps = re.findall(r"(?ms)^### \d+\. .*?(?=^##)", guide)
    assert len(steps) == len(drawn) and all("](images/" in step for step in steps)


@pytest.mark.parametrize(
    ("problems", "said"), [(["It sags"], "A check failed"), ([], "KiCad 9 is not installed")]
)
def test_a_run_that_fails_leaves_nothing_to_order(tmp_path, monkeypatch, capsys, problems, said):
    monkeypatch.setattr(command, "design_checks", lambda *_: iter([Check("A supply", problems)]))
    (tmp_path / "unpacked").touch()
    (old := tmp_path / "boards/hub/hub-gerbers.zip").parent.mkdir(parents=True)
    old.touch()
    assert command.main(["--out", str(tmp_path), "--kicad", str(tmp_path)]) == 1
    assert said in capsys.readouterr().err and not old.exists()
