"""Loads a checkpoint that a user names, with a short message for each way that it can be wrong."""

from os import PathLike
from pathlib import Path
from typing import Any

from huggingface_hub.errors import RepositoryNotFoundError, StrictDataclassError
from transformers import AutoConfig

from .configuration import AthenaConfig
from .modeling import AthenaModel
from .pipelines import MathWordProblemPipeline
from .processing import AthenaProcessor

DEFAULT_CHECKPOINT = str(Path(__file__).parent / "default")


def load_solver(checkpoint: str | PathLike | None = None, precision: str = "auto") -> MathWordProblemPipeline:
    """As `transformers.pipeline` does, which wraps the cause of a failure in pages of tracebacks."""
    model, processor = load_checkpoint(checkpoint)
    return MathWordProblemPipeline(model=model, processor=processor, precision=precision)


def load_checkpoint(checkpoint: str | PathLike | None = None, **options: Any) -> tuple[AthenaModel, AthenaProcessor]:
    """`options` go to the model's `from_pretrained`."""
    name = DEFAULT_CHECKPOINT if checkpoint is None else str(checkpoint)
    if not Path(name).is_dir() and (isinstance(checkpoint, PathLike) or name.startswith((".", "/", "~"))):
        raise FileNotFoundError(f"There is no folder named {name}.")
    if Path(name).is_dir() and not Path(name, "config.json").is_file():
        raise FileNotFoundError(f"{name} holds no checkpoint: it has no config.json.")
    if not isinstance(_load_config(name), AthenaConfig):
        raise ValueError(f"{name} is not an ATHENA checkpoint. `athena train --encoder` makes one from an encoder.")
    model, info = AthenaModel.from_pretrained(name, ignore_mismatched_sizes=True, output_loading_info=True, **options)
    if info["mismatched_keys"]:
        raise OSError(f"The weights of {name} do not fit its config.json: {min(info['mismatched_keys'])[0]} is one.")
    try:
        processor = AthenaProcessor.from_pretrained(name, trust_remote_code=False)
    except (OSError, TypeError, ValueError) as error:
        raise OSError(f"{name} lacks its processor, or that is damaged. Save both model and processor.") from error
    return model, processor


def _load_config(name: str) -> object:
    try:
        return AutoConfig.from_pretrained(name, trust_remote_code=False)
    except StrictDataclassError as error:
        raise ValueError(f"The config.json of {name} is not valid: {error}") from None
    except OSError as error:
        if Path(name).is_dir():
            raise
        if not isinstance(error.__cause__, RepositoryNotFoundError):
            raise OSError(f"{name} is not a folder, and cannot be loaded from the Hub. {error}") from error
        raise FileNotFoundError(
            f"{name} is neither a folder nor a repository on the Hub. For a private one, run `hf auth login`."
        ) from None
