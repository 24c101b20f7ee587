import pytest

from game.site.static_site import static_site


@pytest.fixture(scope="session")
def files(parts):
    return static_site(parts)
