"""`AthenaModel`: attention-based thought expansion (Kim et al., EMNLP 2023).

One loop serves training and inference. It runs the head once per depth for the whole batch, and leaves to each
problem's `Search` which thoughts to keep.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from os import PathLike
from typing import TYPE_CHECKING, Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel, PreTrainedModel
from transformers import initialization as init
from transformers.utils import ModelOutput

from .configuration import AthenaConfig
from .expansion import Thought, value_kind
from .expressions import Expression
from .gold import PADDING, Gold, Vocabulary
from .layers import AthenaHead, Layout
from .search import Answer, Search

if TYPE_CHECKING:  # `save_pretrained` copies every file that this one imports
    from .pipelines import MathWordProblemPipeline  # noqa: F401
    from .reading import Problem


@dataclass
class AthenaOutput(ModelOutput):
    """Logits are padded with -100."""

    loss: Tensor | None = None
    candidate_logits: Tensor | None = None  # (problems, candidates): infer, for each candidate, depth after depth
    answer_logits: Tensor | None = None  # (problems, thoughts): answer, for each reasonable thought
    correct: Tensor | None = None  # (problems,): in evaluation, whether the model finds the gold value unaided


@dataclass(frozen=True)
class AthenaSolutions:
    """What `generate` returns and `AthenaProcessor.batch_decode` takes."""

    answers: list[list[Answer]]  # for each problem, best first
    problems: "Sequence[Problem] | None"


@dataclass(frozen=True)
class _Encoded:
    tokens: Tensor  # (problems, length, size)
    mask: Tensor  # (problems, length)
    quantity_positions: Tensor  # (problems, quantities)
    goal: Tensor  # (problems, size)


@dataclass(frozen=True)
class _Scores:
    candidates: Tensor  # (problems, candidates)
    answers: Tensor  # (problems, thoughts)
    ranks: Tensor | None  # (problems, thoughts + 1), the last being "no answer"


class AthenaModel(PreTrainedModel):
    """Grows expressions from a problem's quantities, keeps the reasonable ones, and picks the one that answers it.

    >>> processor.batch_decode(model.generate(**processor(["Ada has 3 bags of 8 plums. How many plums?"])))
    [{'answer': 24, 'exact': '24', 'expression': '3 * 8', ...}]
    """

    config: AthenaConfig
    config_class = AthenaConfig
    base_model_prefix = "athena"
    _auto_class: Any = "AutoModel"
    _supports_sdpa = True
    supports_gradient_checkpointing = True
    accepts_loss_kwargs = False  # the loss is a mean over problems

    def __init__(self, config: AthenaConfig, encoder: PreTrainedModel | None = None) -> None:
        super().__init__(config)
        self.encoder = AutoModel.from_config(config.encoder_config) if encoder is None else encoder
        self.head = AthenaHead(config, self.encoder.config.hidden_size)
        self.vocabulary = Vocabulary(config.operations, config.constants)
        self.post_init()

    @classmethod
    def from_encoder(
        cls, name: str | PathLike, encoder_kwargs: dict[str, Any] | None = None, **config: Any
    ) -> "AthenaModel":
        """A new head on a pretrained encoder. `config` goes to `AthenaConfig`, and `encoder_kwargs` to the loader."""
        if unknown := config.keys() - AthenaConfig.__dataclass_fields__.keys():
            raise TypeError(f"AthenaConfig has no setting named {', '.join(sorted(unknown))}.")
        encoder = AutoModel.from_pretrained(name, **{"dtype": torch.float32, **(encoder_kwargs or {})})
        config.setdefault("attn_implementation", {"encoder_config": encoder.config._attn_implementation})
        return cls(AthenaConfig(encoder_config=encoder.config, **config), encoder).train()

    @classmethod
    def from_pretrained(
        cls, pretrained_model_name_or_path: Any, *args: Any, output_loading_info: bool = False, **kwargs: Any
    ) -> Any:
        """As in transformers, except that missing weights are an error: random ones would answer all the same."""
        name = pretrained_model_name_or_path
        loaded: Any = super().from_pretrained(name, *args, output_loading_info=True, **kwargs)
        model, info = loaded
        if missing := sorted(info["missing_keys"]):
            raise OSError(
                f"{name} lacks {len(missing)} weights that its config calls for, such as {missing[0]}. It is damaged, "
                "or not an ATHENA checkpoint; AthenaModel.from_encoder starts a new model from an encoder."
            )
        return loaded if output_loading_info else model

    @torch.no_grad()
    def _init_weights(self, module: nn.Module) -> None:
        if isinstance(module, nn.Embedding):
            init.normal_(module.weight, std=0.5)  # near a projected token's size, so that neither drowns the other
        elif isinstance(module, nn.Linear) and module.out_features == 1:
            init.normal_(module.weight, std=0.03)
            init.constant_(module.bias, -2.5)  # most candidates are wrong
        elif isinstance(module, nn.Linear):
            init.normal_(module.weight, std=(2 * module.in_features) ** -0.5)
            init.zeros_(module.bias)
        else:
            super()._init_weights(module)

    def get_input_embeddings(self) -> nn.Module:
        return self.encoder.get_input_embeddings()

    def set_input_embeddings(self, value: nn.Module) -> None:
        self.encoder.set_input_embeddings(value)

    def forward(
        self,
        input_ids: Tensor,  # (problems, length), with each quantity replaced by the mask token
        attention_mask: Tensor,  # (problems, length)
        quantity_positions: Tensor,  # (problems, quantities)
        numerators: Tensor,  # (problems, quantities); integers, since floats would follow the model's dtype
        denominators: Tensor,  # (problems, quantities), padded with 0
        goal_positions: Tensor,  # (problems,)
        labels: Tensor | None = None,  # (problems, ids): the gold expression, as `gold.Vocabulary` writes it
        **kwargs: Any,
    ) -> AthenaOutput:
        encoded = self._encode(input_ids, attention_mask, quantity_positions, goal_positions)
        initial = self._initial_thoughts(numerators, denominators)
        if labels is None:
            scores = self._expand(encoded, [Search(self.config, thoughts) for thoughts in initial])
            return AthenaOutput(candidate_logits=scores.candidates, answer_logits=scores.answers)

        expressions = list(map(self.vocabulary.decode, labels.tolist(), initial))
        golds = list(map(Gold.of, expressions))
        searches = [Search(self.config, thoughts, gold) for thoughts, gold in zip(initial, golds, strict=True)]
        scores = self._expand(encoded, searches)
        correct = None
        if not self.training:
            found = map(_is_correct, self._solve(encoded, initial), expressions)
            correct = torch.tensor(list(found), dtype=torch.float32, device=labels.device)
        return AthenaOutput(_loss(scores, searches, golds), scores.candidates, scores.answers, correct)

    @torch.no_grad()
    def generate(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        quantity_positions: Tensor,
        numerators: Tensor,
        denominators: Tensor,
        goal_positions: Tensor,
        problems: "Sequence[Problem] | None" = None,
    ) -> AthenaSolutions:
        """Solves what `AthenaProcessor` prepared. `problems` is only handed on, for decoding."""
        if not len(input_ids):
            return AthenaSolutions([], problems)
        encoded = self._encode(input_ids, attention_mask, quantity_positions, goal_positions)
        return AthenaSolutions(self._solve(encoded, self._initial_thoughts(numerators, denominators)), problems)

    def _encode(self, input_ids: Tensor, mask: Tensor, quantity_positions: Tensor, goal_positions: Tensor) -> _Encoded:
        tokens = self.head.project(self.encoder(input_ids=input_ids, attention_mask=mask).last_hidden_state)
        goal = tokens[torch.arange(len(tokens), device=tokens.device), goal_positions]
        return _Encoded(tokens, mask.bool(), quantity_positions, goal)

    def _initial_thoughts(self, numerators: Tensor, denominators: Tensor) -> list[list[Expression]]:
        rows = zip(numerators.tolist(), denominators.tolist(), strict=True)
        values = ([Fraction(n, d) for n, d in zip(*row, strict=True) if d] for row in rows)
        return [self.vocabulary.initial(quantities) if quantities else [] for quantities in values]

    @torch.no_grad()
    def _solve(self, encoded: _Encoded, initial: list[list[Expression]]) -> list[list[Answer]]:
        searches = [Search(self.config, thoughts) for thoughts in initial]
        scores = self._expand(encoded, searches)
        raw = scores.answers.sigmoid() if scores.ranks is None else scores.ranks.softmax(-1)
        return list(map(Search.answers, searches, raw.tolist()))

    def _expand(self, encoded: _Encoded, searches: list[Search]) -> _Scores:
        head, tokens, device = self.head, encoded.tokens, encoded.tokens.device
        first = encoded.mask[:, :1]
        premise = head.infer.attention.remember(tokens[:, :1], first)
        text = head.read.attention.remember(tokens, encoded.mask) if head.read else None
        goal = head.answer.attention.remember(*((tokens, encoded.mask) if text else (encoded.goal[:, None], first)))

        thoughts = tokens[:0, 0]  # (reasonable thoughts of all problems and depths, size)
        candidate_logits: list[tuple[Tensor, Layout]] = []
        thought_logits: list[tuple[Tensor, Layout]] = []
        for depth in range(self.config.max_depth + 1):
            candidates = [search.candidates(depth) for search in searches]
            if not any(candidates):
                continue
            layout = Layout([len(own) for own in candidates], device)

            # Candidate thoughts: initial, transformed or merged.
            vectors = self._grow(thoughts, searches, candidates) if depth else self._initial_vectors(encoded, layout)
            vectors = self._add_facts(vectors, searches, candidates)
            if head.read and text:
                vectors = head.read(vectors, layout, text, encoded.goal)

            # Reasonable thoughts.
            inferred, attended = head.infer(vectors, layout, premise)
            candidate_logits.append((inferred, layout))
            chosen, counts = _keep(depth, searches, candidates, inferred.sigmoid().tolist(), len(thoughts))
            if not chosen:
                continue
            rows, layout = torch.tensor(chosen, device=device), Layout(counts, device)
            reasonable = vectors.index_select(0, rows)
            thoughts = torch.cat([thoughts, reasonable])
            premise += head.infer.attention.remember(layout.pad(attended.index_select(0, rows)), layout.mask)

            # Answers.
            answered, _ = head.answer(reasonable, layout, goal)
            thought_logits.append((torch.stack([answered, inferred.index_select(0, rows)], -1), layout))
            for search, own in zip(searches, layout.pad(answered.detach().sigmoid()).tolist(), strict=True):
                search.stop_if_final(own)

        if not thought_logits:  # no problem in the batch has a quantity
            return _Scores(tokens[:, :0, 0], tokens[:, :0, 0], None)
        answers, inferred = _by_problem(thought_logits).unbind(-1)
        ranks = None
        if head.no_answer:
            ranks = torch.cat([answers + functional.logsigmoid(inferred), head.no_answer(encoded.goal).float()], 1)
        return _Scores(_by_problem(candidate_logits), answers, ranks)

    def _initial_vectors(self, encoded: _Encoded, layout: Layout) -> Tensor:
        positions = encoded.quantity_positions[..., None].expand(-1, -1, encoded.tokens.shape[-1])
        constants = self.head.constants.weight.expand(len(positions), -1, -1)
        return layout.unpad(torch.cat([constants, encoded.tokens.gather(1, positions)], 1)[:, : max(layout.counts)])

    def _add_facts(self, vectors: Tensor, searches: list[Search], candidates: list[list[Thought]]) -> Tensor:
        if self.head.value_kinds:
            kinds = [value_kind(candidate.value) for own in candidates for candidate in own]
            vectors = vectors + self.head.value_kinds(torch.tensor(kinds, device=vectors.device))
        if self.head.shapes:
            shapes = [s.expansion.shape(c) for s, own in zip(searches, candidates, strict=True) for c in own]
            vectors = vectors + self.head.shapes(torch.tensor(shapes, device=vectors.device)).sum(1) / 2
        return vectors

    def _grow(self, thoughts: Tensor, searches: list[Search], candidates: list[list[Thought]]) -> Tensor:
        operations: dict[str | None, int] = {name: i for i, name in enumerate(self.config.operations)}
        recipes = [
            (operations[candidate.operation], search.rows[candidate.operands[0]], search.rows[candidate.operands[-1]])
            for search, own in zip(searches, candidates, strict=True)
            for candidate in own
        ]
        return self.head.grow(thoughts, torch.tensor(recipes, device=thoughts.device))


def _keep(
    depth: int, searches: list[Search], candidates: list[list[Thought]], scores: list[float], known: int
) -> tuple[list[int], list[int]]:
    """The rows of the candidates that the searches keep, and how many each keeps."""
    rows: list[int] = []
    counts = []
    for search, own, start in zip(searches, candidates, accumulate(map(len, candidates), initial=0), strict=False):
        chosen = search.keep(depth, own, scores[start : start + len(own)], known + len(rows))
        rows.extend(start + i for i in chosen)
        counts.append(len(chosen))
    return rows, counts


def _by_problem(depths: list[tuple[Tensor, Layout]]) -> Tensor:
    """Each problem's rows from all depths, side by side and padded."""
    rows = torch.cat([values for values, _ in depths])
    order = torch.cat([layout.owners for _, layout in depths]).argsort(stable=True)
    counts = [sum(own) for own in zip(*(layout.counts for _, layout in depths), strict=True)]
    return Layout(counts, rows.device).pad(rows.index_select(0, order), PADDING)


def _loss(scores: _Scores, searches: list[Search], golds: list[Gold]) -> Tensor:
    """Summed over each problem's thoughts, and averaged over problems. Padding's logit is too low to count."""

    def targets(rows: list[list[bool]], like: Tensor) -> Tensor:
        return like.new_tensor([row + [False] * (like.shape[1] - len(row)) for row in rows])

    pairs = list(zip(searches, golds, strict=True))
    is_part = targets([[c.identity in gold.parts for c in s.scored] for s, gold in pairs], scores.candidates)
    is_answer = targets(
        [[t.identity == gold.answer for t in s.expansion.thoughts] for s, gold in pairs], scores.answers
    )
    # Where there is no answer, nothing says which thoughts are reasonable.
    answerable = is_answer.amax(1, keepdim=True)
    # Dividing by the number of parts keeps long equations from drowning the short ones, which are learned first.
    weight = 2 * answerable / is_part.sum(1, keepdim=True).clamp(min=1)
    loss = functional.binary_cross_entropy_with_logits(scores.candidates, is_part, weight, reduction="sum")
    loss = loss + functional.binary_cross_entropy_with_logits(scores.answers, is_answer, reduction="sum") / 2
    if scores.ranks is not None:
        loss = loss + functional.cross_entropy(scores.ranks, torch.cat([is_answer, 1 - answerable], 1), reduction="sum")
    return loss / len(searches)


def _is_correct(answers: list[Answer], gold: Expression | None) -> bool:
    if gold is None:
        return not answers or answers[0].score < 0.5
    return bool(answers) and answers[0].expression.value == gold.value
