"""Which broker to use, and how to reach it."""

import ssl
from pathlib import Path
from urllib.parse import unquote, urlsplit

from msgspec import Struct

from controller.errors import UserError
from engine import Verbatim
from engine.wording import Text

_PORTS = {"mqtt": 1883, "mqtts": 8883}


class BrokerSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """The `[broker]` table of the settings. With no URL, the embedded broker is used."""

    url: str = ""
    username: str = ""
    password: Verbatim = ""
    ca_file: str = ""

    def __repr__(self) -> str:
        return f"BrokerSettings({self.url.rpartition('@')[2]!r})"


class Login(Struct, frozen=True):
    """A username and password for a broker. Its repr leaves the password out."""

    username: str
    password: str

    def __repr__(self) -> str:
        return f"Login({self.username!r})"


class Endpoint(Struct, frozen=True):
    """Where a broker listens, and how the table and its phones log in there."""

    host: str
    port: int
    tls: ssl.SSLContext | None = None
    controller_login: Login | None = None
    # Phones have none on an external broker, where its ACL holds each to its own topics.
    phone_login: Login | None = None
    is_embedded: bool = False

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def external_endpoint(settings: BrokerSettings) -> Endpoint:
    text = settings.url.strip()
    try:
        url = urlsplit(text if "://" in text else f"mqtt://{text}")
        host, port = url.hostname or "", url.port
        host.encode("idna")
        sound = url.scheme in _PORTS and host and port != 0 and " " not in host
    except ValueError:
        sound = False
    if not sound or url.path.strip("/") or url.query or url.fragment:
        # What stands before an @ may be a password.
        raise UserError(
            Text(
                "The broker's address {address} is not understood. Write it as mqtt://host:1883, "
                "or as mqtts://host:8883 for TLS.",
                address=repr(text.rpartition("@")[2][:80]),
            )
        )
    username = settings.username.strip() or unquote(url.username or "")
    password = settings.password or unquote(url.password or "")
    if password and not username:
        raise UserError(
            Text("The broker has a password but no username. Set `username` in [broker].")
        )
    ca_file = settings.ca_file.strip()
    if ca_file and url.scheme != "mqtts":
        raise UserError(
            Text("The broker has a ca_file but its address does not begin with mqtts://.")
        )
    return Endpoint(
        host,
        port or _PORTS[url.scheme],
        tls=_tls(ca_file) if url.scheme == "mqtts" else None,
        controller_login=Login(username, password) if username else None,
    )


def _tls(ca_file: str) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=Path(ca_file).expanduser() if ca_file else None)
    except ssl.SSLError:
        raise UserError(
            Text("The broker's ca_file {ca_file} is not a PEM certificate.", ca_file=ca_file)
        ) from None
    except OSError as error:
        raise UserError(
            Text(
                "The broker's ca_file {ca_file} cannot be read: {error}.",
                ca_file=ca_file,
                error=error.strerror,
            )
        ) from None
