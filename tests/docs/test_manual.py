"""Holds the manual to the code."""

import argparse
import os
import re
import signal
import subprocess
import tomllib
from importlib import import_module
from urllib.request import ProxyHandler, build_opener

import msgspec
import pytest

from controller.cli.main import COMMANDS
from controller.settings import Settings, load_settings
from tests.services import ROOT, environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SETTINGS_PAGE = (ROOT / "docs/settings.md").read_text()
SOURCE_PATH = r"`((?:controller|engine|firmware_bridge|hardware|systemd|tests|docs)/[\w./-]*)`"


def keys(table, path=()):
    for key, value in table.items():
        yield from keys(value, (*path, key)) if isinstance(value, dict) else [(*path, key)]


def test_the_settings_page_lists_every_key_with_its_default(tmp_path):
    example = re.search(r"```toml\n(.*?)```", SETTINGS_PAGE, re.DOTALL)[1]
    (tmp_path / "settings.toml").write_text(example)
    assert load_settings(tmp_path / "settings.toml") == Settings()
    with_unset_keys = re.sub(r"(?m)^# (\w+ = \w+).*", r"\1", example)
    assert set(keys(tomllib.loads(with_unset_keys))) == set(keys(msgspec.to_builtins(Settings())))


@pytest.mark.parametrize("command", COMMANDS)
def test_the_settings_page_lists_every_flag(command):
    parser = argparse.ArgumentParser(add_help=False)
    import_module(f"controller.cli.{command}").add_arguments(parser)
    row = re.search(rf"(?m)^\| `{command}\b.*", SETTINGS_PAGE)[0]
    assert set(re.findall(r"--[\w-]+", row)) == set(re.findall(r"--[\w-]+", parser.format_usage()))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_path_exists(page):
    text = page.read_text()
    links = [page.parent / link for link in re.findall(r"\]\((?!https?:|#)([^)#]+)", text)]
    paths = [ROOT / path for path in re.findall(SOURCE_PATH, text)]
    assert [path for path in links + paths if not path.exists()] == []


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_section_finds_its_heading(page):
    links = re.findall(r"\]\(([\w./-]*)#([^)]+)\)", page.read_text())
    targets = [(page.parent / (path or page.name), anchor) for path, anchor in links]
    assert [(path.name, anchor) for path, anchor in targets if anchor not in anchors(path)] == []


@pytest.mark.slow
def test_make_run_prints_the_link_that_the_readme_names(tmp_path):
    label = re.search(r'the link marked "(.*?)"', PAGES[0].read_text())[1]
    command = ["make", "--silent", "--old-file", ".venv/has-tilekeeper", "run"]
    command.append("ARGS=--host 127.0.0.1 --port 0")
    pipes = {"stdout": subprocess.PIPE, "encoding": "utf-8", "start_new_session": True}
    with subprocess.Popen(command, cwd=ROOT, env=environment(tmp_path), **pipes) as make:
        try:
            link = next(line for line in make.stdout if line.startswith(label)).split()[-1]
            with build_opener(ProxyHandler({})).open(link) as page:
                assert b"<title>Tilekeeper" in page.read()
        finally:
            os.killpg(make.pid, signal.SIGINT)
