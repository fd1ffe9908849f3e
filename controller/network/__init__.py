"""How phones reach the table: the web server, its MQTT gateway, the broker and our client of it.

Importing this package is cheap: aiohttp, amqtt and paho load when a network or a phone starts.
"""

from controller.network import limits
from controller.network.build_stamp import BuildStamp
from controller.network.events import Connected, Gone, Inbound, NetworkEvent
from controller.network.joining import JoinAddress, JoinLinks, standard_url
from controller.network.network import Network, serving_page
from controller.network.phone import Phone, PhoneClosed
from controller.network.settings import BrokerSettings
from controller.network.site import OwnerHandler, Site

__all__ = [
    "BrokerSettings",
    "BuildStamp",
    "Connected",
    "Gone",
    "Inbound",
    "JoinAddress",
    "JoinLinks",
    "Network",
    "NetworkEvent",
    "OwnerHandler",
    "Phone",
    "PhoneClosed",
    "Site",
    "limits",
    "serving_page",
    "standard_url",
]
