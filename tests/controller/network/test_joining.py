"""The address in the join link. Machines with odd networks are namespaces of our own."""

import json
import subprocess
import sys
from contextlib import closing, contextmanager
from ipaddress import ip_address

import pytest

from controller.network import JoinAddress, standard_url
from controller.network.addresses import LocalAddress, best_address
from tests.controller.network.hosts import Host
from tests.controller.printing.paper import pages, scan
from tests.services import ROOT, TILEKEEPER, environment

LINKS = """if True:
    import msgspec, sys
    from controller.network import JoinAddress
    print(msgspec.json.encode(JoinAddress(sys.argv[1], 8080).links).decode())
"""
# Waits for a view whose join link begins as given, then prints the table's notices and faults.
PHONE = """if True:
    import asyncio, json, sys, urllib.request
    from tests.players import Player

    async def watch(url, key, wanted):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        player = await Player(url, json.load(direct.open(f"{url}healthz"))["table"]).connect(key)
        print("connected", flush=True)
        view = await player.until(lambda view: view.join.by_address == f"{wanted}#key={key}")
        faults = json.load(direct.open(f"{url}healthz"))["faults"]
        print(json.dumps([[notice.text for notice in view.notices], faults]))

    asyncio.run(watch(*sys.argv[1:]))
"""
LOOPBACK = "http://127.0.0.1:8080/"


@pytest.fixture
def host():
    with closing(Host()) as host:
        yield host


def links_on(host, listening_at="0.0.0.0"):
    return json.loads(host.run(sys.executable, "-c", LINKS, listening_at, check=True).stdout)


@contextmanager
def serving(host, folder):
    """Yields the table's key."""
    command = [*host.wrapper, *TILEKEEPER, "run", "--mock"]
    pipes = {"stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=ROOT, env=environment(folder), **pipes) as table:
        try:
            yield next(line for line in table.stdout if "#key=" in line).split("#key=")[1].strip()
        finally:
            table.terminate()
            table.communicate()


def seen_from(host, url, key, wanted, after=lambda: None):
    command = [*host.wrapper, sys.executable, "-c", PHONE, url, key, wanted]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as phone:
        assert phone.stdout.readline() == "connected\n"
        after()
        return json.loads(phone.stdout.readline())


@pytest.mark.parametrize(
    ("interfaces", "route", "expected"),
    [
        ({}, None, None),
        ({"wlan0": "10.42.0.1"}, None, "10.42.0.1"),
        ({"eth0": "192.168.1.9", "wlan0": "10.42.0.1"}, "eth0", "10.42.0.1"),
        ({"eth0": "10.0.0.2", "eth1": "192.168.1.9"}, "eth1", "192.168.1.9"),
        ({"docker0": "172.17.0.1", "tun0": "10.8.0.2", "eth0": "10.0.0.2"}, "tun0", "10.0.0.2"),
        ({"wlan0": "169.254.3.4", "eth0": "10.0.0.2"}, None, "10.0.0.2"),
        ({"wlan0": "fd00::2", "eth0": "10.0.0.2"}, "eth0", "10.0.0.2"),
        ({"lab": "172.20.0.1", "eth0": "fd00::2"}, "eth0", "fd00::2"),
        ({"wwan0": "10.64.0.2", "br-lan": "192.168.1.1"}, "wwan0", "192.168.1.1"),
        (
            {"br-5d1c0e9a77f2": "172.18.0.1", "ztabcdef": "10.147.17.2", "eth0": "fe80::1"},
            None,
            None,
        ),
    ],
)
def test_the_join_address_is_the_one_that_phones_can_reach(interfaces, route, expected):
    addresses = [
        LocalAddress(name, ip_address(ip), has_default_route=name == route)
        for name, ip in interfaces.items()
    ]
    assert best_address(addresses) == best_address(reversed(addresses)) == expected


def test_this_machine_has_an_address_and_a_name():
    links = JoinAddress("0.0.0.0", 80).links
    assert ip_address(links.spelled.strip("[]"))
    assert links.by_name.endswith(".local/")


def test_tunnels_dead_cables_and_bridges_are_passed_over(host):
    host.tunnel("office", "10.8.0.2/24")
    host.plug("docker0", "172.17.0.1/16")
    host.plug("wlan0", "192.168.7.2/24")
    host.ip("link set to-wlan0 down", "route add default dev office")
    assert "no network" in links_on(host)["problem"]
    host.plug("lab", "172.20.0.1/16")
    host.plug("eth0", "169.254.1.1/16", "192.168.1.9/24", "fd00::9/64 nodad")
    host.ip("route add default via 192.168.1.1 metric 100")
    links = links_on(host)
    assert (links["by_address"], links["problem"]) == ("http://192.168.1.9:8080/", None)


def test_an_ipv6_address_that_is_on_its_way_out_is_not_chosen(host):
    host.plug("eth0", "fd00::1/64 nodad", "fd00::2/64 nodad preferred_lft 0")
    assert links_on(host)["by_address"] == "http://[fd00::1]:8080/"


def test_a_host_setting_that_the_machine_has_lost_is_a_problem(host):
    host.plug("eth0", "192.168.1.9/24")
    assert links_on(host, "192.168.1.9")["problem"] is None
    assert "listens only at 192.168.1.8" in links_on(host, "192.168.1.8")["problem"]


def test_an_open_page_follows_the_address_from_none_to_ipv4_to_ipv6(host, tmp_path):
    with closing(Host(beside=host)) as phone, serving(host, tmp_path) as key:
        (notice,), faults = seen_from(host, LOOPBACK, key, LOOPBACK)
        assert "no network" in notice and faults == [notice]
        host.plug("wlan0", into=phone)
        phone.ip("address add 192.168.1.20/24 dev lan", "address add fd00::20/64 dev lan nodad")
        for address, link in (
            ("192.168.1.9/24", "http://192.168.1.9:8080/"),
            ("fd00::9/64 nodad", "http://[fd00::9]:8080/"),
        ):
            change = "address flush dev wlan0 scope global", f"address add {address} dev wlan0"
            seen_from(host, LOOPBACK, key, link, after=lambda change=change: host.ip(*change))
            assert seen_from(phone, link, key, link)[1] == []


def test_print_says_when_there_is_no_network_and_gives_the_card_the_name(host, tmp_path):
    card = tmp_path / "board.pdf"
    done = host.run(*TILEKEEPER, "print", "yoko", "--out", card, env=environment(tmp_path))
    assert done.returncode == 0 and "no network" in done.stderr
    assert scan(pages(card)[-1]).endswith(".local:8080/")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" ", ""),
        ("example.org", "https://example.org/"),
        (" HTTP://Example.org:8443/Den ", "http://example.org:8443/Den/"),
        ("https://example.org/a/b/#key=abc", "https://example.org/a/b/"),
        ("https://bücher.example", "https://xn--bcher-kva.example/"),
        ("http://[fd00::1]:81", "http://[fd00::1]:81/"),
    ],
)
def test_a_public_url_as_people_type_it(typed, meant):
    assert standard_url(typed) == standard_url(meant) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "ftp://a",
        "https://",
        "a b",
        "me:pw@a",
        "a:x",
        "a:0",
        "a/?b",
        'a/"',
        "a/../b",
        "[",
        "a/" * 200,
    ],
)
def test_a_bad_public_url_is_refused_with_an_example(typed):
    with pytest.raises(ValueError, match="public_url must be an address such as https://"):
        standard_url(typed)
