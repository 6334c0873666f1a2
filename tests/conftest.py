import pytest
from hypothesis.internal.conjecture import providers


@pytest.fixture(autouse=True, scope="session")
def _seeds_alone_choose_examples():
    """Hypothesis also draws constants from imported source, so any edit would change its cases."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(providers, "_get_local_constants", providers.Constants)
        yield
