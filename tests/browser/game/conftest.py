import pytest

from tests.browser.player import CALM, Player


@pytest.fixture
def new_player(new_page, site_url):
    """new_player(**context_options). Motion is off unless a test asks for it, to save time."""
    return lambda **options: Player(new_page(**CALM | options), site_url)


@pytest.fixture
def player(new_player):
    return new_player()
