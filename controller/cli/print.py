"""`tilekeeper print`: a game's board as a true-scale PDF, with a join card."""

import argparse
import dataclasses
import os
import re
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import msgspec

from controller.cli.arguments import (
    add_config_argument,
    add_house_rule_argument,
    add_language_argument,
    add_state_dir_argument,
    chosen_language,
)
from controller.errors import UserError
from controller.house_rules import settle_rules
from controller.languages import Languages
from controller.network import JoinAddress
from controller.pitches import LEAST_PITCH, MOST_PITCH, PHONE_WIDTH, RECOMMENDED_PITCH
from controller.referee import TableRecord
from controller.settings import Settings, load_settings
from controller.storage import StorageError, Store
from engine import load_game
from engine.wording import speaking
from hardware import Layout

if TYPE_CHECKING:
    from controller.printing import Job

LONGEST_LINK = 300
PAPER_NAMES = ("a4", "letter", "a3", "poster")
MANY_SHEETS = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help="the game whose board to print")
    add("--out", type=Path, metavar="FILE", help="the PDF to write; default: GAME-50mm-a4.pdf")
    add(
        "--paper",
        type=str.lower,
        choices=PAPER_NAMES,
        default="a4",
        help="default: a4; a poster is one sheet, for a print shop",
    )
    add(
        "--pitch",
        metavar="MM",
        help=f"a square's side, from {LEAST_PITCH} to {MOST_PITCH}; default: the table's. "
        f"For phones as ships, {RECOMMENDED_PITCH} is recommended",
    )
    add_house_rule_argument(parser, "set a house rule that changes the board; may be repeated")
    add_language_argument(parser, "of all that is printed")
    add_config_argument(parser)
    add("--content", type=Path, metavar="DIR", help="a content folder of your own")
    add_state_dir_argument(parser, "where the table keeps its key")
    add(
        "--link",
        default=os.environ.get("TILEKEEPER_LINK"),
        metavar="URL",
        help="the join link, if the table is on another machine (default: $TILEKEEPER_LINK)",
    )


def main(args: argparse.Namespace) -> int:
    from controller.printing import Job, pdf_of

    settings = load_settings(args.config)
    given = args.pitch is not None
    pitch = _pitch(args.pitch) if given else settings.table.pitch_mm
    content = args.content or settings.content_folder
    game = load_game(args.game, content)
    languages = Languages([game.id], content)
    translate = languages.translator(chosen_language(languages, args.language), game.id)
    with speaking(translate):
        board = game.board_for(settle_rules(game, game.about.min_seats, args.house_rule))
        if for_phones := given and game.about.phone_ships and pitch >= PHONE_WIDTH:
            board = msgspec.structs.replace(board, art=game.ship_chart())
    link = _checked(args.link) if args.link else _own_link(settings, args.state_dir)
    layout = Layout(settings.table)
    readers = {layout.playable[tile] for tile in layout.readers if tile in layout.playable}
    job = Job(game.id, game.about, board, args.paper, pitch, link, readers, for_phones)
    out = args.out or Path(f"{game.id}-{pitch:g}mm-{args.paper}.pdf")
    with speaking(translate):
        pdf = pdf_of(job)
    try:
        out.write_bytes(pdf)
    except OSError as error:
        raise UserError(f"{out} cannot be written: {error.strerror}.") from error
    print(f"Wrote {out}, with tiles of {pitch:g} mm. Print it at actual size.")
    print(_paper_needed(job))
    if game.about.phone_ships and (advice := _advice(job)):
        print(advice)
    address, _, key = link.partition("#key=")
    if key:
        print(f"The join card opens {address} and holds the table's key.")
    else:
        print(f"The join card opens {address} without the table's key: see --state-dir and --link.")
    return 0


def _pitch(typed: str) -> float:
    number = re.fullmatch(r"\s*(\d+(?:[.,]\d+)?)\s*(?:mm)?\s*", typed, re.IGNORECASE)
    if not number or not LEAST_PITCH <= (pitch := float(number[1].replace(",", "."))) <= MOST_PITCH:
        raise UserError(
            f"--pitch is a square's side in millimetres, from {LEAST_PITCH} to {MOST_PITCH}, "
            f"not {typed!r}. For phones as ships, {RECOMMENDED_PITCH} is recommended."
        )
    return pitch


def _paper_needed(job: "Job") -> str:
    size = "The board is {:g} x {:g} mm.".format(*job.size)
    if job.tiling is None:
        return "{} It takes 1 sheet, a poster of {:g} x {:g} mm.".format(size, *job.poster_size)
    sheets = len(job.tiling.sheets())
    extras = "the paper ships and the join card" if job.for_phones else "the join card"
    needed = (
        f"{size} It takes {sheets + job.extra_pages} sheets of {job.paper.title()}: "
        f"{sheets} for the board, and {job.extra_pages} for {extras}."
    )
    larger = dataclasses.replace(job, paper="a3").tiling
    if larger and len(larger.sheets()) < sheets > MANY_SHEETS:
        needed += f" On --paper a3 the board takes {len(larger.sheets())}, and as a poster 1."
    return needed


def _advice(job: "Job") -> str:
    """For a game whose ships can be phones."""
    flag = f"--pitch {RECOMMENDED_PITCH}"
    if not job.for_phones:
        return f"This board is for pieces. For squares that phones lie on as ships, give {flag}."
    if job.pitch < RECOMMENDED_PITCH:
        return f"Most phones are longer than these squares. {flag} is recommended."
    if job.pitch > RECOMMENDED_PITCH:
        return f"Measure your table first. {flag} is recommended, and fits one 900 mm wide."
    return ""


def _checked(link: str) -> str:
    link = link.strip()
    try:
        parts = urlsplit(link)
        sound = parts.scheme in ("http", "https") and parts.hostname and link.isprintable()
    except ValueError:
        sound = False
    if not sound or len(link) > LONGEST_LINK:
        raise UserError("--link must be the join link, such as http://10.42.0.1:8080/#key=...")
    return link


def _own_link(settings: Settings, state_dir: Path | None) -> str:
    if not (settings.port or settings.public_url):
        raise UserError("With port 0 the table's address is new each time. Give --link.")
    links = JoinAddress(settings.host, settings.port, settings.public_url).links
    # A name may come true once the table is on a network, and 127.0.0.1 never will.
    address = links.by_name if links.is_loopback else links.by_address
    try:
        with closing(Store.read_only(state_dir or settings.state_folder)) as store:
            record = store.table()
    except StorageError:
        # A table that has never run has no key yet. A folder that was asked for must have one.
        if state_dir is not None:
            raise
        record = None
    if links.is_loopback:
        problem = links.problem or f"The table listens only on this machine, at {links.spelled}."
        print(f"tilekeeper: The join card may not work. {problem}", file=sys.stderr)
    return address if record is None else f"{address}#key={TableRecord.load(record).key}"
