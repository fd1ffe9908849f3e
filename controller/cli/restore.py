"""`tilekeeper restore`: a backup's saves and settings, in place of a stopped table's own."""

import argparse
import sys
from pathlib import Path

from controller.backup import BadBackup, check_backup, stage_restore
from controller.cli.arguments import add_config_argument, add_state_dir_argument
from controller.cli.files import refuse_root_in
from controller.errors import UserError
from controller.settings import load_settings, settings_path
from controller.storage import FolderInUse, explained, finish_swap, holding
from engine import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE", help="what `tilekeeper backup` or the owner's page made")
    add_config_argument(parser)
    add_state_dir_argument(parser)
    parser.epilog = "Stop the table first. What this replaces is kept in the state folder."


def main(args: argparse.Namespace) -> int:
    path = settings_path(args.config)
    folder = args.state_dir or load_settings(path if path.exists() else None).state_folder
    try:
        if args.file.exists() and not args.file.is_file():
            raise UserError(f"{args.file} is not an ordinary file.")
        with args.file.open("rb") as file:
            check_backup(file)
            refuse_root_in(folder, "sudo -u tilekeeper tilekeeper restore FILE")
            with explained(folder), holding(folder):
                restored = stage_restore(file, folder, path)
                kept = finish_swap(folder)
    except OSError as error:
        raise UserError(f"{args.file} cannot be read: {error.strerror}.") from error
    except BadBackup as error:
        raise UserError(f"{args.file} was not restored, and nothing has changed. {error}") from None
    except FolderInUse as error:
        raise UserError(
            f"The table that saves in {folder} is running, so nothing has changed. Restore from "
            "its owner's page, or stop it first (as a service: sudo systemctl stop tilekeeper)."
        ) from error
    for warning in restored.warnings:
        print(f"tilekeeper: {warning}", file=sys.stderr)
    settings = f", and the settings into {path}" if restored.has_settings else ""
    print(f"Restored {counted(restored.games, 'game')} into {folder}{settings}.")
    if kept and any(kept.iterdir()):
        print(f"What was there is kept in {kept}.")
    return 0
