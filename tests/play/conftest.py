import pytest

from tests.play.visits import FakeStorage


@pytest.fixture
def storage():
    return FakeStorage()
