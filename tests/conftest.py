import os

os.environ.update(HF_HUB_OFFLINE="1", HF_EVALUATE_OFFLINE="1", TOKENIZERS_PARALLELISM="false", OMP_NUM_THREADS="1")

import pytest  # noqa: E402
from hypothesis import settings  # noqa: E402
from tiny import save_encoder  # noqa: E402
from transformers import pipeline  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def encoders(tmp_path_factory):
    return {kind: save_encoder(kind, tmp_path_factory.mktemp(kind)) for kind in ("bert", "roberta", "modernbert")}


@pytest.fixture(scope="session")
def encoder(encoders):
    return encoders["bert"]


@pytest.fixture(scope="session")
def solve():
    """The pipeline with the bundled checkpoint."""
    return pipeline("math-word-problem")
