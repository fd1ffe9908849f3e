"""A market's prices as its visitor sees them, with how each comes about, line by line."""

from functools import cache

from msgspec import Struct

from engine import Text

_CHARISMA = {
    ("off", False): Text("Charisma {charisma}: {percent}% off"),
    ("off", True): Text("Charisma {charisma}, counted as {cap}: {percent}% off"),
    ("more", False): Text("Charisma {charisma}: {percent}% more"),
    ("more", True): Text("Charisma {charisma}, counted as {cap}: {percent}% more"),
    ("full", False): Text("Charisma {charisma}: full price"),
    ("full", True): Text("Charisma {charisma}, counted as {cap}: full price"),
}
"""By what it does to the price, and whether it is above the cap."""
_BASE = Text("Base price {price}")


class Price(Struct, frozen=True, gc=False):
    """What a ware costs or fetches here, with the lines that lead there from `base`."""

    item: str
    price: int
    base: int
    working: tuple[str, ...]


@cache
def buying(ware: str, price: int, base: int, charisma: int, cap: int) -> Price:
    percent = 10 * (1 - min(charisma, cap))
    change = _CHARISMA["off" if percent < 0 else "more" if percent else "full", charisma > cap]
    paid = Text("You pay {price}, rounded up") if base * percent % 100 else Text("You pay {price}")
    working = (
        _BASE.fill(price=base),
        change.fill(charisma=charisma, cap=cap, percent=abs(percent)),
        paid.fill(price=price),
    )
    return Price(ware, price, base, working)


@cache
def selling(ware: str, price: int, base: int) -> Price:
    working = _BASE.fill(price=base), Text("Markets pay half: {price}", price=price)
    return Price(ware, price, base, working)
