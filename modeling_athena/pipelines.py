"""The `math-word-problem` pipeline."""

from collections.abc import Iterable, Iterator, Mapping, Sized
from itertools import islice
from os import PathLike
from typing import Any

import torch
from transformers import Pipeline

from .fast import PRECISIONS, FastPath
from .hub import push

CONFIDENT = 0.9  # the score from which commands and reports call an answer sure
BATCH_SIZE = 128
BATCH_TOKENS = 8192  # long problems go in smaller batches
SORTED_BATCHES = 8  # how many batches are read ahead and sorted by length


def percent(score: float) -> str:
    return f"{min(int(score * 100), 99)}%"  # rounded down: never surer than the model is


class MathWordProblemPipeline(Pipeline):
    """Solves word problems. One that cannot be taken gets an `error` in its result, and nothing is raised.

    >>> pipeline("math-word-problem")("A shelf has 6 rows of 12 tins. 15 are sold. How many are left?")
    {'answer': 57, 'exact': '57', 'expression': '6 * 12 - 15', 'score': ..., 'steps': [...], ...}
    """

    _load_processor: Any = True
    _load_tokenizer: Any = False
    _load_image_processor: Any = False
    _load_video_processor: Any = False
    _load_feature_extractor: Any = False
    model: Any
    processor: Any

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._fast_path = FastPath()

    def __call__(self, inputs: Any, *, batch_size: int | None = None, **kwargs: Any) -> Any:  # type: ignore[override]
        """One result for a text, a list for a collection, and a lazy iterator for a generator.

        Args:
            top_k: Adds `alternatives`: up to this many distinct answers, best first, beginning with the one given.
            batch_size: How many problems run together. It changes speed, not answers.
            precision: Of the encoder: "fp32" for the model as it is, "int8" or "bf16". The default, "auto", takes the
                fastest that the processor or GPU has.
        """
        kwargs.pop("num_workers", None)
        _, forward, options = self._sanitize_parameters(**kwargs)
        options = self._postprocess_params | options
        size = _positive("batch_size", next(n for n in (batch_size, self._batch_size, BATCH_SIZE) if n is not None))
        single = isinstance(inputs, str | bytes | bytearray | Mapping)
        if single or not isinstance(inputs, Iterable | torch.utils.data.Dataset):
            return next(self._stream(iter([inputs]), size, forward, options))
        results = self._stream(iter(inputs), size, forward, options)  # type: ignore[arg-type]
        return list(results) if isinstance(inputs, Sized) else results

    def _stream(self, texts: Iterator[Any], size: int, forward: dict, options: dict) -> Iterator[dict[str, Any]]:
        while window := list(islice(texts, size * SORTED_BATCHES)):
            problems, features = self.processor.encode(window)
            lengths = [len(row["input_ids"]) for row in features]
            waiting = sorted(range(len(window)), key=lengths.__getitem__, reverse=True)
            results: dict[int, dict[str, Any]] = {}
            while waiting:
                count = max(1, min(size, BATCH_TOKENS // lengths[waiting[0]]))
                batch, waiting = waiting[:count], waiting[count:]
                inputs = self.processor.pad([features[i] for i in batch]) | {"problems": [problems[i] for i in batch]}
                results.update(zip(batch, self.postprocess(self.forward(inputs, **forward), **options), strict=True))
            yield from (results[i] for i in range(len(window)))

    def _sanitize_parameters(
        self, top_k: int | None = None, precision: str | None = None, **kwargs: Any
    ) -> tuple[dict, dict, dict]:
        if kwargs:
            raise TypeError(f"The math-word-problem pipeline has no option named {', '.join(kwargs)}.")
        if precision not in (None, *PRECISIONS):
            raise ValueError(f"precision must be one of {', '.join(PRECISIONS)}, not {precision!r}.")
        forward = {} if precision is None else {"precision": precision}
        return {}, forward, {} if top_k is None else {"top_k": _positive("top_k", top_k)}

    def preprocess(self, input_: list[Any], **kwargs: Any) -> dict[str, Any]:
        return dict(self.processor(input_))

    def _forward(self, input_tensors: dict[str, Any], **kwargs: Any) -> Any:
        encoder = self._fast_path.encoder(self.model.encoder, (self._forward_params | kwargs).get("precision", "auto"))
        # After `Trainer.train`, dropout would make the answers random.
        training = _in_training(self.model)
        try:
            for module in training:
                module.training = False
            with torch.inference_mode():
                return self.model.generate(**input_tensors, encoder=encoder)
        finally:
            for module in training:
                module.training = True

    def postprocess(self, model_outputs: Any, **options: Any) -> list[dict[str, Any]]:
        return self.processor.batch_decode(model_outputs, **options)

    def save_pretrained(self, save_directory: str | PathLike, **kwargs: Any) -> None:
        # The stock method leaves out the processor, and writes the default checkpoint's path into the config.
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)

    def push_to_hub(self, repo_id: str, **options: Any) -> str:  # type: ignore[override]
        """Uploads weights, processor, code and a card. `results={"name": 0.8}` adds your own accuracies to the card."""
        return push(self, repo_id, **options)


def _in_training(model: torch.nn.Module) -> list[torch.nn.Module]:
    """`modules()` spells out each module's name on the way, which one short problem feels."""
    modules: list[Any] = [model]
    for module in modules:
        modules += [child for child in module._modules.values() if child is not None]
    return [module for module in modules if module.training]


def _positive(name: str, value: Any) -> int:
    if not isinstance(value, int) or value < 1:
        raise ValueError(f"{name} must be a whole number of at least 1, not {value!r}.")
    return value
