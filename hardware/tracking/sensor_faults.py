"""What play has shown to be wrong with the Hall sensors, in words."""

from collections.abc import Iterable, Iterator

from engine.wording import Text


def sensor_faults(dead: Iterable[str], stuck: Iterable[str]) -> Iterator[str]:
    for tile in sorted(dead):
        yield Text("The sensor under {tile} does not notice pieces: check its wiring.", tile=tile)
    for tile in sorted(stuck):
        yield Text(
            "The sensor under {tile} is stuck on, or a magnet was left there. It is ignored.",
            tile=tile,
        )
