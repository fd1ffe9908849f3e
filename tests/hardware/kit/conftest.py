import pytest

from hardware.kit.design.block import make_block
from hardware.kit.design.hub import make_hub


@pytest.fixture
def hub():
    return make_hub()


@pytest.fixture
def block():
    return make_block()
