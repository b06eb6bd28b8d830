import pytest

from tests.live_table.room import Room


@pytest.fixture
def room():
    return Room().seat_everyone()
