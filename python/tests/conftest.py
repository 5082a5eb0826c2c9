import os
from pathlib import Path

import pytest
from drift import results_match_their_json  # noqa: F401


@pytest.fixture
def root():
    return Path(__file__).parents[2]


@pytest.fixture
def data():
    if "PLYWISE_TEST_DATA" not in os.environ:
        pytest.skip("needs PLYWISE_TEST_DATA")
    return Path(os.environ["PLYWISE_TEST_DATA"])
