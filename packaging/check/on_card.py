"""Runs inside the emulated machine, and treats the package as a table's owner would."""

import json
import shutil
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

INSTALL = "apt install --yes --quiet --no-install-recommends"
PACKAGE = "/check/tilekeeper_*.deb"
AS_SERVICE = "runuser -u tilekeeper --"
SETTINGS = Path("/etc/tilekeeper/settings.toml")
PASSWORD = "tiles all the way"
ROUTER = 'network={\nssid="Home"\nmode=2\nfrequency=2412\nproto=RSN\npsk="correct horse"\n}\n'
PATIENCE = 240


def run(command: str, *, works: bool = True) -> str:
    done = subprocess.run(
        command, shell=True, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    )
    assert (done.returncode == 0) == works, f"{command}: status {done.returncode}\n{done.stdout}"
    return done.stdout.strip()


def unit(name: str) -> str:
    return run(f"systemctl show --value --property={name} tilekeeper")


def get(path: str, address: str = "127.0.0.1") -> bytes:
    with urllib.request.urlopen(f"http://{address}{path}", timeout=60) as answer:
        return bytes(answer.read())


def until(test: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not test():
        assert time.monotonic() < deadline, "It never came."
        time.sleep(2)


def games() -> list[Any]:
    return list(json.loads(run(f"{AS_SERVICE} tilekeeper games --json"))["games"])


def version() -> str:
    return run("dpkg-query --show --showformat='${Status} ${Version}' tilekeeper")


class Owner:
    """Logged in. There is no die to read, so the password is set behind the page."""

    def __init__(self) -> None:
        code = (
            "import asyncio, pathlib; from controller.owner.access import Access; "
            "access = Access(pathlib.Path('/var/lib/tilekeeper')); "
            f"asyncio.run(access.claim('', access.digits(), '{PASSWORD}'))"
        )
        run(f'{AS_SERVICE} /opt/tilekeeper/bin/python -c "{code}"')
        self._token = ""
        self._token = self.ask("log-in", password=PASSWORD)["token"]

    def ask(self, action: str, **given: object) -> Any:
        headers = {"Content-Type": "application/json", "Authorization": f"Bearer {self._token}"}
        url = f"http://127.0.0.1/api/owner/{action}"
        request = urllib.request.Request(url, json.dumps(given).encode(), headers)
        with urllib.request.urlopen(request, timeout=120) as answer:
            return json.load(answer)

    def wifi(self) -> Any:
        return self.ask("overview")["wifi"]

    def join(self, name: str, password: str) -> str:
        self.ask("join", name=name, password=password)
        until(lambda: not self.wifi()["joining"])
        return str(self.wifi()["news"])


def install() -> None:
    """A fresh machine with no network, compiler, Node or pip gets a running service"""
    assert run("uname -m") == "aarch64"
    print(*run(f"{INSTALL} {PACKAGE}").splitlines()[-12:], sep="\n")
    assert not any(map(shutil.which, ("cc", "gcc", "node", "pip", "pip3")))
    assert (unit("ActiveState"), unit("UnitFileState")) == ("active", "enabled")
    assert Path(f"/proc/{unit('MainPID')}").owner() == "tilekeeper"
    assert any("Pico" in fault for fault in json.loads(get("/healthz"))["faults"])
    assert b"<script" in get("/") and b"<script" in get("/owner")


def libraries() -> None:
    """Each compiled library loads, and the table has a voice"""
    names = "_rpi_ws281x, _lgpio, spidev, lxml.etree, PIL.Image, argon2, dbus_fast, psutil, yaml"
    run(f"/opt/tilekeeper/bin/python -B -c 'import {names}'")
    run("/opt/tilekeeper/bin/python -m pip check")
    run("espeak-ng -w /tmp/said.wav Hello && aplay --version")


def demo() -> None:
    """Bots play a whole game on the mock table"""
    warnings = run(f"{AS_SERVICE} tilekeeper demo yoko --seed 1 --fast --json >/tmp/demo.json")
    assert not warnings, warnings
    assert json.loads(Path("/tmp/demo.json").read_text())["winners"]


def grants() -> None:
    """polkit knows each action of the rule, and grants the service those alone"""
    rule = Path("/usr/share/polkit-1/rules.d/60-tilekeeper.rules").read_text()
    named = [word for word in rule.split('"') if word.startswith("org.freedesktop.")]
    assert len(named) == 8 and set(named) <= set(run("pkaction").split())
    ask = f"pkcheck --process {unit('MainPID')} --action-id"
    for action in named:
        run(f"{ask} {action}")
    for action in "systemd1.manage-units", "NetworkManager.settings.modify.hostname", "login1.halt":
        run(f"{ask} org.freedesktop.{action}", works=False)


def wifi() -> None:
    """A late radio opens the hotspot, a wrong password brings it back, and the right one joins"""
    owner, process = Owner(), unit("MainPID")
    run("modprobe mac80211_hwsim radios=2")
    Path("/run/router.conf").write_text(ROUTER)
    run("wpa_supplicant -B -i wlan1 -c /run/router.conf -f /run/router.log")
    run("/check/busybox ip address add 192.168.7.1/24 dev wlan1")
    leases = "--dhcp-range=192.168.7.9,192.168.7.9 --leasefile-ro --no-ping"
    run(f"dnsmasq --port=0 --interface=wlan1 --bind-interfaces {leases}")
    until(lambda: owner.wifi()["is_hotspot"])
    assert b"<script" in get("/", "10.42.0.1")
    assert "could not join" in owner.join("Home", "wrong horse")
    until(lambda: owner.wifi()["is_hotspot"])
    assert owner.join("Home", "correct horse") == "The table has joined Home."
    assert b"<script" in get("/", "192.168.7.9")
    assert "Home" in run("ls /etc/NetworkManager/system-connections")
    assert unit("MainPID") == process


def remove() -> None:
    """Removing stops the service, and keeps its settings and saves"""
    run("apt purge --yes tilekeeper")
    assert (unit("LoadState"), unit("ActiveState")) == ("not-found", "inactive")
    assert not Path("/opt/tilekeeper").exists()
    assert SETTINGS.exists() and Path("/var/lib/tilekeeper/tilekeeper.db").exists()


def take_over() -> None:
    """The package takes over from release 1's script, goes back to it, and takes over again"""
    run("rm -r /etc/tilekeeper /var/lib/tilekeeper")
    # dpkg took /opt away with the last package that had files there.
    run("mkdir -p /opt && cp -a /check/release1/program /opt/tilekeeper")
    run("mkdir /var/lib/tilekeeper && cd /var/lib/tilekeeper && chmod 700 .")
    unpack = "import shutil; shutil.unpack_archive('/check/state.tar.xz', '/tmp')"
    run(f'python3 -c "{unpack}" && cp -r /tmp/state/. /var/lib/tilekeeper')
    run("/check/release1/systemd/install.sh --no-program")
    SETTINGS.write_text(SETTINGS.read_text() + 'name = "front-room"\n')
    saved = [each["id"] for each in games()]
    assert saved

    run(f"{INSTALL} {PACKAGE}")
    assert unit("FragmentPath").endswith("/lib/systemd/system/tilekeeper.service")
    assert run("command -v tilekeeper") == "/usr/bin/tilekeeper"
    assert [each["id"] for each in games()] == saved

    print(run("tilekeeper-rollback"))
    assert unit("FragmentPath") == "/etc/systemd/system/tilekeeper.service"
    assert (unit("ActiveState"), unit("UnitFileState")) == ("active", "enabled")
    assert [each["id"] for each in games()] == saved

    run(f"{INSTALL} {PACKAGE}")
    assert json.loads(get("/healthz"))["table"] == "front-room"


def upgrade() -> None:
    """An upgrade that spoils the saves is reported, and one command undoes it"""
    before = version(), games()
    said = run(f"{INSTALL} /check/broken.deb", works=False)
    assert "broken on purpose" in said and "sudo tilekeeper-rollback" in said, said
    assert Path("/var/lib/tilekeeper/tilekeeper.db").read_bytes() == b"spoilt\n"
    print(run("tilekeeper-rollback"))
    assert (version(), games()) == before
    assert run("dpkg --verify tilekeeper") == ""
    assert json.loads(get("/healthz"))["table"] == "front-room"


def good_upgrade() -> None:
    """An upgrade that works keeps the saves, and the commands back them up and restore them"""
    before, process = games(), unit("MainPID")
    assert "are kept in" in run(f"{INSTALL} --reinstall {PACKAGE}")
    assert unit("ActiveState") == "active" and unit("MainPID") != process
    run(f"{AS_SERVICE} tilekeeper backup --out /tmp/table.zip && systemctl stop tilekeeper")
    run(f"{AS_SERVICE} tilekeeper restore /tmp/table.zip && systemctl start tilekeeper")
    assert [each["id"] for each in games()] == [each["id"] for each in before]


def shut_down() -> None:
    """The owner's page shuts the machine down"""
    # Only a shutdown stops this unit, and so writes the last line.
    last = "ExecStop=/bin/sh -c 'echo Every check passed. >/dev/ttyAMA0'"
    subprocess.run(["systemd-run", "-q", "-r", "-p", last, "true"], check=True)
    Owner().ask("power", does="shut-down")
    time.sleep(PATIENCE)
    raise AssertionError("It is still running.")


def main() -> None:
    print(run(". /etc/os-release; echo $PRETTY_NAME, $(python3 -V), $(nmcli -v)"))
    first = install, libraries, demo, grants, wifi, remove
    for step in *first, take_over, upgrade, good_upgrade, shut_down:
        print(f"{time.monotonic():5.0f} s  {step.__doc__}")
        try:
            step()
        except Exception:
            with suppress(AssertionError):
                print(run("journalctl --lines=80 --no-pager"), file=sys.stderr)
            raise


if __name__ == "__main__":
    main()
