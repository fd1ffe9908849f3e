"""`tilekeeper backup`: one file with a table's saves and settings."""

import argparse
from pathlib import Path

from controller.backup import write_backup
from controller.cli.arguments import add_config_argument, add_state_dir_argument
from controller.cli.files import private_file
from controller.settings import load_settings, settings_path
from engine import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, required=True, metavar="FILE", help="the backup to write, a zip file")
    add_config_argument(parser)
    add_state_dir_argument(parser)
    parser.epilog = "The table may be running. If a game is in play, its phones are told."


def main(args: argparse.Namespace) -> int:
    settings = load_settings(args.config)
    folder, path = args.state_dir or settings.state_folder, settings_path(args.config)
    with private_file(args.out, folder) as file:
        games = write_backup(file, folder, path)
    also = f" and {path}" if path.exists() else ""
    print(f"Backed up {counted(games, 'game')}{also} into {args.out}.")
    print("The file holds every hand and the table's key, so keep it to yourself.")
    return 0
