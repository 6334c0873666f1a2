import pytest

from tests.bot.leagues.season import Season


@pytest.fixture
def season(club):
    return Season(club)
