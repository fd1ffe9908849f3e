"""The ways in which the mock board's chips can be sabotaged."""

from enum import StrEnum


class Fault(StrEnum):
    """For `MockBoard.set_fault(fault, index)`. An index of None means every sensor or reader."""

    # The index is a sensor's chain index.
    HALL_STUCK = "hall-stuck"  # Always reports a magnet.
    HALL_DEAD = "hall-dead"  # Never does.
    CHAIN_BROKEN = "chain-broken"  # This sensor's register and all beyond it are cut off.

    # The index is a reader.
    READER_DEAD = "reader-dead"  # No power: it reads 0x00 and forgets its settings.
    READER_UNSTABLE = "reader-unstable"  # A long or loose wire: every byte arrives one bit late.
    READER_STALLED = "reader-stalled"  # Commands raise neither the done flag nor the timer flag.
    READER_DEAF = "reader-deaf"  # The chip is well, but its antenna hears nothing.
    READER_GARBLED = "reader-garbled"  # Tags' replies arrive with parity errors.
    MISO_STUCK = "miso-stuck"  # Every byte reads 0x00.
    MISO_STUCK_HIGH = "miso-stuck-high"  # Every byte reads 0xFF.
    CLONE = "clone"  # Another version byte, a slow and silent reset, and no collision position.
    CROWDED = "crowded"  # Three tags detune the coil, and none answers.

    # No index. The firmware hangs with its port open, until the watchdog restarts it.
    FROZEN = "frozen"

    @property
    def is_of_a_sensor(self) -> bool:
        """Whether its index is a Hall sensor's, and not a reader's."""
        return self in (Fault.HALL_STUCK, Fault.HALL_DEAD, Fault.CHAIN_BROKEN)
