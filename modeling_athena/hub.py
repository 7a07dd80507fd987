"""Uploads a complete repository in one commit: weights, processor, code and card."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi, ModelCard, constants, get_token
from huggingface_hub.errors import EntryNotFoundError, HfHubHTTPError, OfflineModeIsEnabled
from huggingface_hub.utils import httpx

from .hub_card import update_card
from .processing import AthenaProcessor

# Measures a pipeline for its card. The installed package sets it; a saved folder's code has no problems to do it on.
measure: Callable[[Any], dict[str, float]] | None = None


def results_of(solve: Any, given: Mapping[str, float] | None = None) -> dict[str, float]:
    """Measured anew for each card, since figures kept with a model would outlive its weights."""
    return {**(given or {}), **(measure(solve) if measure else {})}


def processor_of(model: Any) -> AthenaProcessor:
    """That of the checkpoint that the model was loaded from, or else a new one for its encoder."""
    try:
        if model.name_or_path:
            return AthenaProcessor.from_pretrained(model.name_or_path, trust_remote_code=False)
        return AthenaProcessor.from_encoder(model.config.encoder_config.name_or_path, model.config)
    except (OSError, TypeError, ValueError) as error:
        raise ValueError("The model's processor was not found where the model came from. Pass processor=.") from error


@contextmanager
def plain_hub_errors(repo_id: str, token: bool | str | None) -> Iterator[None]:
    if not (token if isinstance(token, str) else token is not False and get_token()):
        raise PermissionError("Pushing needs a Hub token with write access. Run `hf auth login`, or set HF_TOKEN.")
    try:
        yield
    except HfHubHTTPError as error:
        status = error.response.status_code
        cause = {
            401: "the token is not valid. Run `hf auth login` again",
            403: "the token may not write there. Check the owner's name, and that the token has write access",
            404: "there is no such owner, repository or branch",
        }.get(status, f"it answered with status {status}")
        said = f" It said: {error.server_message}" if error.server_message else ""
        raise OSError(f"The Hub refused the push to {repo_id}: {cause}.{said}") from error
    except (httpx.TransportError, OfflineModeIsEnabled) as error:
        raise ConnectionError(f"The Hub at {constants.ENDPOINT} cannot be reached: {error}") from error


def push(
    solve: Any,
    repo_id: str,
    *,
    results: Mapping[str, float] | None = None,
    card: ModelCard | None = None,
    commit_message: str | None = None,
    commit_description: str | None = None,
    private: bool | None = None,
    token: bool | str | None = None,
    revision: str | None = None,
    create_pr: bool = False,
    max_shard_size: int | str | None = "50GB",
    tags: str | Sequence[str] | None = None,
) -> str:
    """Pushes a pipeline, and returns the commit's URL. Arguments not listed here are those of transformers.

    Args:
        results: Accuracies for the card, by the name of their problems.
        card: The card to add ours to. By default the repository's own, if it has one.
    """
    for name, accuracy in (results or {}).items():
        if not isinstance(accuracy, int | float) or not 0 <= accuracy <= 1:
            raise ValueError(f"A result is an accuracy from 0 to 1, but that of {name!r} is {accuracy!r}.")
    api = HfApi(token=token)
    with plain_hub_errors(repo_id, token), TemporaryDirectory() as folder:
        repo_id = api.create_repo(repo_id, private=private, exist_ok=True).repo_id
        if revision and not revision.startswith("refs/pr") and not create_pr:
            api.create_branch(repo_id, branch=revision, exist_ok=True)
        card = card or _published_card(api, repo_id, revision)
        tags = [*(solve.model.model_tags or []), *([tags] if isinstance(tags, str) else tags or [])]
        update_card(card, repo_id, solve.model.config, results_of(solve, results), tags).save(Path(folder, "README.md"))
        solve.save_pretrained(folder, max_shard_size=max_shard_size)
        files = {path.name: path for path in Path(folder).iterdir()}
        # Older weights in other shards would be loaded in place of ours.
        stale = [
            name for name in api.list_repo_files(repo_id, revision=revision) if fnmatch(name, "model*.safetensors*")
        ]
        operations: list[CommitOperationAdd | CommitOperationDelete] = [
            *(CommitOperationDelete(name) for name in stale if name not in files),
            *(CommitOperationAdd(name, path) for name, path in files.items()),
        ]
        return api.create_commit(
            repo_id,
            operations,
            commit_message=commit_message or "Upload ATHENA",
            commit_description=commit_description,
            revision=revision,
            create_pr=create_pr,
        )


def _published_card(api: HfApi, repo_id: str, revision: str | None) -> ModelCard | None:
    try:
        card = ModelCard.load(api.hf_hub_download(repo_id, "README.md", revision=revision), ignore_metadata_errors=True)
    except EntryNotFoundError:
        return None
    card.data.eval_results = None  # they were measured on the weights that this push replaces
    return card
