"""`tilekeeper flash`: installs the firmware on the table's Pico."""

import argparse

from controller.cli.arguments import add_config_argument
from controller.errors import UserError
from controller.settings import load_settings
from firmware_bridge import LinkError, install_firmware


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config_argument(parser)
    parser.add_argument(
        "--port",
        metavar="DEVICE",
        help="the Pico's serial device (default: as in the settings, or found by its USB id)",
    )
    parser.epilog = (
        "Stop the service first. A new Pico needs MicroPython once: hold BOOTSEL while plugging "
        "it in, and copy the UF2 file from micropython.org/download/RPI_PICO, or RPI_PICO2 for a "
        "Pico 2, to the drive that appears."
    )


def main(args: argparse.Namespace) -> int:
    port = args.port or load_settings(args.config).table.port
    try:
        version = install_firmware(port, lambda step: print(step, flush=True))
    except LinkError as error:
        raise UserError(str(error)) from error
    print(f"The Pico is running firmware {version}.")
    return 0
