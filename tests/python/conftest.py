import pytest

from support import FROM_A_FILE, TUNED, named, seeded


@pytest.fixture(params=TUNED + FROM_A_FILE)
def curve(request):
    return named(request.param)


@pytest.fixture
def rng(request):
    return seeded(request.node.name)


@pytest.fixture
def bn():
    """One tuned curve, for what does not depend on the curve."""
    return named("alt_bn128")
