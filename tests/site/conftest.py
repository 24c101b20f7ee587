import pytest

from game.site.parts import make_parts
from game.site.static_site import static_site


@pytest.fixture(scope="session")
def parts():
    return make_parts()


@pytest.fixture(scope="session")
def files(parts):
    return static_site(parts)
