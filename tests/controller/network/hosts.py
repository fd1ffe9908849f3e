"""Machines of our own, each a network namespace with nothing in it but what a test adds."""

import os
import subprocess

from tests.programs import lacking, program


class Host:
    """It lasts until `close`. `wrapper` is what makes a command run on it."""

    def __init__(self, beside=None):
        """Only hosts that are `beside` one another can be joined by a cable."""
        within = [*beside.wrapper, "unshare"] if beside else [program("unshare"), "--map-root-user"]
        self._holder = subprocess.Popen(
            [*within, "--net", "sh", "-c", "echo ready; exec cat"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        if not self._holder.stdout.readline():
            self.close()
            lacking("This user may not make network namespaces.")
        self.pid = self._holder.pid
        self.wrapper = [program("nsenter"), f"--target={self.pid}", "--user", "--net"]
        self.wrapper.append("--preserve-credentials")
        self.ip("link set lo up")

    def ip(self, *commands):
        batch = [*self.wrapper, program("ip"), "-batch", "-"]
        subprocess.run(batch, input="\n".join(commands), text=True, check=True)

    def tunnel(self, name, address):
        if not os.access("/dev/net/tun", os.R_OK | os.W_OK):
            lacking("This user may not open /dev/net/tun.")
        self.ip(f"tuntap add {name} mode tun", f"address add {address} dev {name}")
        self.ip(f"link set {name} up")

    def plug(self, name, *addresses, into=None):
        """Adds an Ethernet-like interface. The cable's other end, `lan`, is on the host `into`."""
        other_end = f"lan netns {into.pid}" if into else f"to-{name}"
        self.ip(f"link add {name} type veth peer name {other_end}", f"link set {name} up")
        self.ip(*(f"address add {address} dev {name}" for address in addresses))
        into.ip("link set lan up") if into else self.ip(f"link set {other_end} up")

    def run(self, *command, **options):
        words = [*self.wrapper, *map(str, command)]
        return subprocess.run(words, capture_output=True, text=True, **options)

    def close(self):
        self._holder.communicate()
