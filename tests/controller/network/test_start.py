"""Starting, stopping, and being told what is wrong with the settings."""

import asyncio
import os
import subprocess
import sys
import threading

import pytest

from controller.errors import UserError
from controller.network import BrokerSettings, PhoneClosed
from controller.network.preload import load_amqtt
from controller.network.settings import Login, external_endpoint
from engine import read_file
from tests.benchmarks.network import churn, descriptors
from tests.controller.network.rig import Table, echoes, new_id, until


async def test_the_table_connects_at_its_first_try_when_a_publish_overtakes_a_subscribe(
    monkeypatch, caplog
):
    """amqtt queues the two apart, and which comes first depends on the version of Python."""
    load_amqtt()
    from amqtt.mqtt.protocol.broker_handler import BrokerProtocolHandler as Handler

    async def late(handler, promptly=Handler.get_next_pending_subscription):
        subscription = await promptly(handler)
        await asyncio.sleep(0.05)
        return subscription

    monkeypatch.setattr(Handler, "get_next_pending_subscription", late)
    async with Table() as table:
        assert table.network.broker_connected
    assert caplog.messages == []


async def test_a_taken_port_is_one_sentence(table):
    with pytest.raises(UserError, match=f"Port {table.network.port} is already in use"):
        await Table(port=table.network.port).network.start()


@pytest.mark.parametrize(
    ("where", "said"),
    [
        ({"port": 65536}, "no port 65536"),
        ({"host": "a\0b"}, "not an address of this machine"),
        ({"name": "a/b"}, "part of every MQTT topic"),
        ({"name": "#"}, "part of every MQTT topic"),
    ],
)
async def test_a_bad_place_is_one_sentence(where, said):
    with pytest.raises(UserError, match=said):
        await Table(**where).network.start()


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("mqtt://hub", "hub:1883"),
        (" MQTT://Hub:1884/ ", "hub:1884"),
        ("hub:1884", "hub:1884"),
        ("mqtts://hub", "hub:8883"),
        ("mqtt://[::1]", "[::1]:1883"),
    ],
)
def test_broker_addresses_as_people_type_them(url, expected):
    assert str(external_endpoint(BrokerSettings(url))) == expected


def test_the_password_is_read_exactly_as_it_was_written(tmp_path):
    path = tmp_path / "broker.toml"
    path.write_text('URL = " hub "\nusername = " controller"\npassword = " Two  Spaces "\n')
    endpoint = external_endpoint(read_file(path, BrokerSettings))
    assert endpoint.controller_login == Login("controller", " Two  Spaces ")


def test_a_login_may_stand_in_the_address():
    endpoint = external_endpoint(BrokerSettings("mqtt://controller:a%40b@hub"))
    assert endpoint.controller_login == Login("controller", "a@b")
    assert endpoint.phone_login is None


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        *(
            (BrokerSettings(url), "is not understood")
            for url in ("ws://hub", "mqtt://", "hub:x", "hub:0", "hub/a", "a..b", "mqtt://[")
        ),
        (BrokerSettings("http://me:hunter2@hub"), "is not understood"),
        (BrokerSettings("hub", password="hunter2"), "no username"),
        (BrokerSettings("hub", ca_file="ca.pem"), "mqtts://"),
        (BrokerSettings("mqtts://hub", ca_file="missing.pem"), "No such file"),
        (BrokerSettings("mqtts://hub", ca_file=__file__), "not a PEM certificate"),
    ],
)
def test_bad_broker_settings_are_one_sentence_without_the_password(settings, said):
    with pytest.raises(UserError, match=said) as refusal:
        external_endpoint(settings)
    assert "hunter2" not in f"{refusal.value} {settings}"


async def test_closing_ends_every_link_and_leaves_nothing_behind():
    def in_use():
        threads = [t for t in threading.enumerate() if not t.name.startswith("asyncio")]
        return descriptors(), len(threads), len(asyncio.all_tasks())

    before = in_use()
    async with Table() as table:
        phone = await table.phone()
        assert await echoes(phone)
        await table.admitted(new_id())
        await table.socket()
        await table.network.close()
        with pytest.raises(PhoneClosed):
            await phone.receive()
        assert table.gone() == []
        table.network.send(phone.client_id, b"too late")
    await until(lambda: all(now <= then for now, then in zip(in_use(), before, strict=True)))
    async with Table(name=table.name, port=table.network.port):
        await phone.connect()
        assert await echoes(phone)
        await phone.close()


@pytest.mark.slow
async def test_hundreds_of_connections_leave_memory_tasks_and_descriptors_flat():
    # Links end in four ways, so a leak in any leaves an object for every fourth link. There must
    # be enough links for that to stand clear of the 200 or so objects that caches hold.
    links = 1600
    growth = await churn(links)
    assert (growth["tasks"], growth["descriptors"]) == (0, 0)
    assert growth["objects_of_one_type"] < links / 4


def test_libraries_load_only_when_needed_and_trust_is_left_as_it_was():
    code = """if True:
        import os, sys, controller.network
        assert not {"aiohttp", "amqtt", "paho"} & set(sys.modules)
        controller.network.preload.load_aiohttp()
        assert "aiohttp" in sys.modules and os.environ["SSL_CERT_FILE"] == "mine.pem"
    """
    subprocess.run(
        [sys.executable, "-c", code], check=True, env={**os.environ, "SSL_CERT_FILE": "mine.pem"}
    )
