import pytest

from tests import cases


@pytest.mark.parametrize("case", cases.load(), ids=lambda case: case["link"])
def test_case(case):
    assert cases.faults(case) == []
