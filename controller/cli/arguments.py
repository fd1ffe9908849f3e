"""The flags that several commands share."""

import argparse
from pathlib import Path

from controller.errors import UserError
from controller.languages import ENGLISH, Languages


def add_config_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        help="the settings (default: ~/.config/tilekeeper/settings.toml, if it exists)",
    )


def add_state_dir_argument(
    parser: argparse.ArgumentParser, purpose: str = "where games are saved"
) -> None:
    parser.add_argument("--state-dir", type=Path, metavar="DIR", help=purpose)


def add_house_rule_argument(
    parser: argparse.ArgumentParser,
    purpose: str = "set a house rule; may be repeated",
    flag: str = "--house-rule",
) -> None:
    parser.add_argument(
        flag, type=_split_rule, action="append", default=[], metavar="NAME=VALUE", help=purpose
    )


def add_language_argument(parser: argparse.ArgumentParser, purpose: str) -> None:
    words = f"the language {purpose}, such as fr or de; default: {ENGLISH}"
    parser.add_argument("--language", default=ENGLISH, metavar="TAG", help=words)


def chosen_language(languages: Languages, typed: str) -> str:
    """A phone falls back to English. Here that would waste paper, so it is an error."""
    if (tag := languages.find(typed)) is None:
        known = ", ".join(languages.tags)
        raise UserError(f"This table does not have the language {typed!r}. It has {known}.")
    return tag


def _split_rule(text: str) -> tuple[str, str]:
    """A name alone switches its rule on."""
    name, equals, value = text.partition("=")
    return name, value if equals else "true"
