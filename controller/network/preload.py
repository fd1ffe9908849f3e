"""Imports aiohttp and amqtt without the parts that this service never uses."""

import os
import sys
from importlib import import_module
from types import ModuleType


def load_aiohttp() -> None:
    """On import aiohttp parses every certificate that the system trusts, for HTTPS requests.

    That is about a third of its import time, and we make none, so it is shown an empty list.
    TLS to a broker has a context of its own, which is made with the real list.
    """
    # asyncio cannot abort a socket in the middle of sendfile, as a stop does with a slow phone.
    os.environ["AIOHTTP_NOSENDFILE"] = "1"
    # Only its lists of signal handlers use that extension, which maps in all of libstdc++.
    os.environ["FROZENLIST_NO_EXTENSIONS"] = "1"
    if "aiohttp" in sys.modules:
        return
    before = os.environ.get("SSL_CERT_FILE")
    os.environ["SSL_CERT_FILE"] = os.devnull
    try:
        import_module("aiohttp")
    finally:
        if before is None:
            del os.environ["SSL_CERT_FILE"]
        else:
            os.environ["SSL_CERT_FILE"] = before


def load_amqtt() -> None:
    """amqtt imports PyYAML, a megabyte, to read settings files. Ours are given as a dict."""
    if "yaml" in sys.modules:
        return
    sys.modules["yaml"] = ModuleType("yaml")
    try:
        import_module("amqtt.broker")
    finally:
        del sys.modules["yaml"]
