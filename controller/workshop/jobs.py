"""The maker's jobs, from the first question to the saved settings, for a terminal or a page."""

import asyncio
from collections.abc import Iterable, Mapping
from pathlib import Path

from controller.errors import UserError
from controller.settings import Settings
from controller.settings.saving import save_settings
from engine.wording import Text, listed, sentence_of
from firmware_bridge import LinkError
from hardware import MAX_PIECES, Size, TableConfig
from hardware.kit import kit_settings
from hardware.selftest import Bench, Maker, Report, check_audio, check_pi, enrol, selftest


async def examine_table(
    settings: Settings, bench: Bench, maker: Maker | None, *, mock: bool
) -> Report:
    """With no maker, only the checks that need nobody at the table."""
    report = await selftest(bench, maker)
    if mock or (found := check_pi(settings.table)) is None:
        report.skipped.append(Text("The Pi's own settings, since this is not a Pi"))
    else:
        report.note(found, Text("The Pi's own settings"))
    await asyncio.to_thread(check_audio, settings.audio, settings.table.leds, report, mock)
    return report


async def offer_wiring(report: Report, maker: Maker, path: Path) -> bool:
    """Returns whether the wiring that was found has been saved."""
    question = Text("Save {keys} in {path}?", keys=listed(report.wiring), path=str(path))
    return bool(report.wiring) and await _save_if_agreed(maker, question, path, report.wiring)


async def offer_kit(saved: TableConfig, size: Size, maker: Maker, path: Path) -> bool:
    """Returns whether the settings now describe a kit of this size."""
    changes = kit_settings(size, saved)
    question = f"Save the wiring of a kit of {size} tiles in {path}?"
    return not changes or await _save_if_agreed(maker, question, path, changes)


async def _save_if_agreed(
    maker: Maker, question: str, path: Path, values: Mapping[str, object]
) -> bool:
    if agreed := await maker.ask("save", question, ("yes", "no")) == "yes":
        save_settings(path, values)
    return agreed


async def read_tags(bench: Bench, maker: Maker, pieces: Iterable[int]) -> dict[int, str]:
    try:
        return await enrol(bench, maker, pieces)
    except LinkError as error:
        raise UserError(sentence_of(error)) from None


def save_tags(path: Path, config: TableConfig, found: Mapping[int, str]) -> None:
    before = [*config.tags, *[()] * MAX_PIECES][:MAX_PIECES]
    # A figure that has changed colour is no longer its old piece.
    kept = [[uid for uid in own if uid not in found.values()] for own in before]
    tags = [
        found.get(piece) or (own[0] if len(own) == 1 else own) for piece, own in enumerate(kept)
    ]
    save_settings(path, {"table.tags": tags})
