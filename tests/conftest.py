import pytest
from hypothesis import HealthCheck, settings

from tests.play.visits import FakeStorage

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def storage():
    return FakeStorage()
