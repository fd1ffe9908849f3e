"""The service's own connection to the broker. paho's thread only checks limits and enqueues."""

import asyncio
import logging
import secrets
import socket
import ssl
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion
from paho.mqtt.reasoncodes import ReasonCode

from controller.network import limits
from controller.network.events import Connected, Inbound
from controller.network.namesakes import ARRIVING, LEAVING, PRESENT, Namesakes
from controller.network.rates import PerSender, PhoneRateLimit, TokenBucket
from controller.network.settings import Endpoint
from controller.network.topics import Topics
from engine.wording import Text

log = logging.getLogger(__name__)

# The embedded broker answers from our own loop, which may be busy and cannot be lost.
EMBEDDED_KEEPALIVE_SECONDS = 60
# Long enough for a namesake to answer, so that its phones never hear from this table.
NAMESAKE_SECONDS = 0.2
CLOSE_SECONDS = 0.5
EVENTS_PER_TURN = 64
NOT_SUBSCRIBED = Text(
    "The broker at {broker} does not let the table hear its phones. Check username in "
    "[broker], and the broker's ACL."
)
SILENT = Text("The broker at {broker} does not answer. The table keeps trying.")


class BrokerClient:
    """Connects, and connects again after any break or silence, until it is closed.

    `on_change` is called when the connection is lost, and when a namesake comes or goes.
    """

    def __init__(
        self,
        topics: Topics,
        endpoint: Endpoint,
        on_event: Callable[[Inbound | Connected], None],
        on_change: Callable[[], None],
    ) -> None:
        self.topics = topics
        self.subscribed = asyncio.Event()
        self.problem: str | None = None
        self._own_topics = topics
        self._endpoint = endpoint
        self._on_event = on_event
        self._on_change = on_change
        self._loop = asyncio.get_running_loop()
        self._closed = False
        self._accepted = False
        self._next_step: asyncio.TimerHandle | None = None
        self._waiting: deque[Inbound] = deque()
        self._delivering = False
        # Twice the gateway's burst, so that nothing it has let through is dropped here.
        self._senders = PerSender(lambda: PhoneRateLimit(bursts=2))
        self._new_senders = TokenBucket(limits.NEW_SENDERS_PER_SECOND, limits.NEW_SENDER_BURST)
        self._log_lines = TokenBucket(per_second=0.1, burst=3)

        # Whoever connects with an id evicts its owner, so this is one that nobody can guess.
        self._id = f"ctl-{secrets.token_hex(16)}"
        self.namesakes = Namesakes(topics.table, self._id, self._follow_namesakes)
        paho = self._paho = Client(CallbackAPIVersion.VERSION2, self._id)
        paho.suppress_exceptions = True  # one raised in a callback would end paho's thread
        paho.connect_timeout = limits.BROKER_SECONDS
        paho.reconnect_delay_set(1, 2)
        if login := endpoint.controller_login:
            paho.username_pw_set(login.username, login.password)
        if endpoint.tls:
            paho.tls_set_context(endpoint.tls)
        paho.on_socket_open = self._on_socket_open
        paho.on_connect = self._on_connect
        paho.on_connect_fail = self._on_connect_fail
        paho.on_disconnect = self._on_disconnect
        paho.on_subscribe = lambda *_: self._on_loop(self._ask_for_echo)
        paho.on_message = self._on_message

    def start(self) -> None:
        # paho also gives the TLS handshake, CONNACK and each ping this long.
        keepalive = round(limits.BROKER_SECONDS)
        if self._endpoint.is_embedded:
            keepalive = EMBEDDED_KEEPALIVE_SECONDS
        self._paho.connect_async(self._endpoint.host, self._endpoint.port, keepalive)
        self._paho.loop_start()
        self._after(limits.BROKER_SECONDS, self._first_connection_is_late)

    async def close(self) -> None:
        self._call(LEAVING)
        self._closed = True
        self._cancel_next_step()
        self.namesakes.close()
        self.subscribed.clear()
        # paho closes its wake-up sockets only when it is freed, which this cycle would put off.
        paho = self._paho
        del self._paho
        paho.disconnect()
        # Its thread may be stuck looking up a name, so it is awaited briefly, and by a daemon.
        stopper = threading.Thread(target=paho.loop_stop, daemon=True)
        stopper.start()
        await asyncio.to_thread(stopper.join, CLOSE_SECONDS)

    def publish(self, topic: str, payload: bytes) -> None:
        if len(payload) > limits.VIEW_BYTES:
            # Mosquitto would answer by dropping us, and every phone would wait.
            log.error("A message of %d bytes is too large to send.", len(payload))
        elif self.subscribed.is_set():
            self._paho.publish(topic, payload)

    # On paho's thread.

    def _on_socket_open(self, _paho: Client, _data: None, opened: Any) -> None:
        opened.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def _on_connect(
        self, _paho: Client, _data: None, _flags: Any, code: ReasonCode, _: Any
    ) -> None:
        if code.is_failure:
            problem = Text(
                "The broker at {broker} refused the table ({reason}). Check username and "
                "password in [broker]."
            )
            self._on_loop(self._now_failing, problem, str(code))
        else:
            self._on_loop(self._now_accepted)

    def _on_connect_fail(self, _paho: Client, _data: None) -> None:
        error = sys.exception()  # paho calls this while it handles the error
        reason = getattr(error, "strerror", None) or error
        if isinstance(error, ssl.SSLCertVerificationError):
            reason = error.verify_message
            problem = Text(
                "The broker at {broker} is not trusted ({reason}). Check ca_file in [broker]."
            )
        elif isinstance(error, TimeoutError):
            problem = SILENT
        else:
            problem = Text(
                "The broker at {broker} cannot be reached ({reason}). The table keeps trying."
            )
        self._on_loop(self._now_failing, problem, str(reason))

    def _on_disconnect(
        self, _paho: Client, _data: None, _flags: Any, code: ReasonCode, _: Any
    ) -> None:
        self._on_loop(self._now_disconnected, code == "Keep alive timeout")

    def _on_message(self, _paho: Client, _data: None, message: MQTTMessage) -> None:
        # A retained message is an old one that some broker kept.
        if message.retain:
            return
        topic, payload = message.topic, bytes(message.payload)
        table = self._own_topics.sending_table(topic)
        if client := self.topics.sender(topic):
            self._enqueue(Inbound(client, payload))
        elif topic == self.topics.up(self._id) and payload == ARRIVING:
            self._on_loop(self._hear_echo, topic)
        elif topic == self._own_topics.down(self._id):
            self._on_loop(self.namesakes.hear_introduction, payload)
        elif table and table != self._id and self._within_limits(table, len(payload)):
            self._on_loop(self._hear_call, table, payload)

    def _enqueue(self, message: Inbound) -> None:
        if self._within_limits(message.client, len(message.payload)):
            self._waiting.append(message)
            if not self._delivering:
                self._delivering = True
                self._on_loop(self._deliver)
        elif self._log_lines.take():
            log.warning("Dropping messages from a client that sends too much.")

    def _within_limits(self, client: str, size: int) -> bool:
        return (
            size <= limits.MESSAGE_BYTES
            and (client in self._senders or self._new_senders.take())
            and self._senders.of(client).take(1, size)
            and len(self._waiting) < limits.WAITING_MESSAGES
        )

    def _on_loop(self, step: Callable[..., None], *arguments: object) -> None:
        with suppress(RuntimeError):  # this thread has outlived the loop
            self._loop.call_soon_threadsafe(self._unless_closed, step, *arguments)

    # On the loop.

    def _unless_closed(self, step: Callable[..., None], *arguments: object) -> None:
        if not self._closed:
            step(*arguments)

    def _deliver(self) -> None:
        self._delivering = False
        for _ in range(min(len(self._waiting), EVENTS_PER_TURN)):
            message = self._waiting.popleft()
            # Until then, it may be meant for a namesake.
            if self.subscribed.is_set():
                self._on_event(message)
        if self._waiting:
            self._delivering = True
            self._loop.call_soon(self._deliver)

    def _first_connection_is_late(self) -> None:
        if self.problem is None:
            self._now_failing(SILENT)

    def _now_accepted(self) -> None:
        self._accepted = True
        self._subscribe()

    def _subscribe(self, again: bool = False) -> None:
        """Mosquitto grants any subscription and filters later, so only an echo proves ours."""
        if again:
            self._now_failing(NOT_SUBSCRIBED)
        wanted = [self._own_topics.down(self._id), *self._up_topics("+")]
        self._paho.subscribe([(topic, 0) for topic in wanted])
        self._after(limits.BROKER_SECONDS, lambda: self._subscribe(again=True))

    def _ask_for_echo(self) -> None:
        """Only after SUBACK: a broker may handle a PUBLISH before an earlier SUBSCRIBE."""
        for topic in self._up_topics(self._id):
            self._paho.publish(topic, ARRIVING)

    def _up_topics(self, client: str) -> list[str]:
        """Under a spare name, the table still listens for its namesakes under its own."""
        return list(dict.fromkeys(each.up(client) for each in (self._own_topics, self.topics)))

    def _hear_echo(self, topic: str) -> None:
        if self._accepted and topic == self.topics.up(self._id) and not self.subscribed.is_set():
            self._after(0 if self._endpoint.is_embedded else NAMESAKE_SECONDS, self._now_subscribed)

    def _now_subscribed(self) -> None:
        if self.problem:
            log.info("The broker at %s is connected.", self._endpoint)
        self.problem = None
        self.subscribed.set()
        if not self._endpoint.is_embedded:
            self._keep_calling()
        self._on_event(Connected())

    def _keep_calling(self) -> None:
        self._call(PRESENT)
        self._after(limits.BROKER_SECONDS, self._keep_calling)

    def _call(self, word: bytes) -> None:
        if self._accepted:
            self._paho.publish(self._own_topics.up(self._id), word)

    def _hear_call(self, table: str, word: bytes) -> None:
        if word == LEAVING:
            self.namesakes.hear_leaving(table)
            return
        self._paho.publish(self._own_topics.down(table), self.namesakes.introduction)
        if word == ARRIVING:
            self._call(PRESENT)

    def _follow_namesakes(self) -> None:
        if (name := self.namesakes.name_to_use) != self.topics.table:
            self.topics = Topics(name)
            self.subscribed.clear()
            if self._accepted:
                self._subscribe()
        self._on_change()

    def _now_disconnected(self, timed_out: bool) -> None:
        self._accepted = False
        self._cancel_next_step()
        self.subscribed.clear()
        if timed_out:
            self._now_failing(SILENT)
        elif self.problem is None:
            self._now_failing(
                Text("The broker at {broker} closed the connection. The table keeps trying.")
            )
        self._on_change()

    def _now_failing(self, problem: Text, reason: str = "") -> None:
        sentence = problem.fill(broker=str(self._endpoint), reason=reason)
        if sentence != self.problem:
            self.problem = sentence
            log.warning("%s", sentence)

    def _after(self, seconds: float, step: Callable[[], None]) -> None:
        """The connection waits for one thing at a time."""
        self._cancel_next_step()
        self._next_step = self._loop.call_later(seconds, step)

    def _cancel_next_step(self) -> None:
        if self._next_step:
            self._next_step.cancel()
            self._next_step = None
