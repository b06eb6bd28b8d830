import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from dramatics.screens.app import App
from dramatics.screens.host import Host

# DRAMATICS_FUZZ=20000 runs that many fresh examples of each property instead of the seeded few.
FUZZ = int(os.environ.get("DRAMATICS_FUZZ", "0"))
settings.register_profile(
    "dramatics",
    max_examples=FUZZ or 40,
    derandomize=not FUZZ,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("dramatics")


@pytest.fixture
def app():
    return App(Host(random=Random(1)), "/", "https://example.org/")
