import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from dramatics.chronicle.journal.host import Host
from dramatics.screens.routes import new_app
from tests.tabs import table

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
if not FUZZ:
    # Hypothesis also draws on the constants in whatever is imported, which would undo the seed.
    providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture
def app():
    return new_app(Host(random=Random(1)), "/", "https://example.org/")


@pytest.fixture
def tab():
    return table()
