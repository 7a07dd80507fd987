"""`AthenaModel`: attention-based thought expansion (Kim et al., EMNLP 2023).

One loop serves training and inference. It runs the head once per depth for the whole batch, and leaves to a `Search`
which thoughts to keep.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from safetensors import SafetensorError
from torch import Tensor, nn
from transformers import AutoModel, PreTrainedModel
from transformers import initialization as init
from transformers.utils import ModelOutput

from .configuration import AthenaConfig
from .devices import send, without_cudnn_attention
from .expansion import Expansion, Thoughts
from .expressions import Expression
from .fast import Encoder
from .gold import PADDING, Vocabulary
from .hub import processor_of
from .layers import AthenaHead
from .layout import Layout
from .loss import Scores, expansion_loss
from .pipelines import MathWordProblemPipeline
from .ratios import value_kinds
from .search import Answer, Search
from .unpadded import can_skip_padding, encode_unpadded

if TYPE_CHECKING:
    from .reading import Problem

OFFLINE: dict[str, Any] = {"use_kernels": False}  # or transformers downloads kernels from the Hub for a GPU
FACT_SCALE = 0.03  # brings the head's embeddings down to the size of an encoder's word embeddings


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
    # How the answers were found, which `explain` reads.
    search: Search | None = field(default=None, repr=False, compare=False)
    scores: Scores | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class _Encoded:
    tokens: Tensor  # (problems, length, size)
    mask: Tensor  # (problems, length)
    quantity_positions: Tensor  # (problems, quantities)
    goal: Tensor  # (problems, size)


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
        self.head = AthenaHead(config, self.encoder.config.hidden_size, self.get_input_embeddings().embedding_dim)
        self.vocabulary = Vocabulary(config.operations, config.constants)
        self.post_init()

    @classmethod
    def from_encoder(
        cls, name: str | PathLike, encoder_kwargs: dict[str, Any] | None = None, **config: Any
    ) -> "AthenaModel":
        """A new head on a pretrained encoder. `config` goes to `AthenaConfig`, and `encoder_kwargs` to the loader."""
        if unknown := config.keys() - AthenaConfig.__dataclass_fields__.keys():
            raise TypeError(f"AthenaConfig has no setting named {', '.join(sorted(unknown))}.")
        encoder = AutoModel.from_pretrained(name, **{"dtype": torch.float32, **OFFLINE, **(encoder_kwargs or {})})
        config.setdefault("attn_implementation", {"encoder_config": encoder.config._attn_implementation})
        return cls(AthenaConfig(encoder_config=encoder.config, **config), encoder).train()

    @classmethod
    def from_pretrained(
        cls, pretrained_model_name_or_path: Any, *args: Any, output_loading_info: bool = False, **kwargs: Any
    ) -> Any:
        """As in transformers, except that missing weights are an error: random ones would answer all the same."""
        name = pretrained_model_name_or_path
        try:
            loaded: Any = super().from_pretrained(name, *args, output_loading_info=True, **(OFFLINE | kwargs))
        except SafetensorError as error:
            raise OSError(f"The weights file of {name} is damaged ({error}). Download or copy it again.") from None
        model, info = loaded
        if missing := sorted(info["missing_keys"]):
            raise OSError(
                f"{name} lacks {len(missing)} weights that its config calls for, such as {missing[0]}. It is damaged, "
                "or not an ATHENA checkpoint; AthenaModel.from_encoder starts a new model from an encoder."
            )
        return loaded if output_loading_info else model

    def push_to_hub(self, repo_id: str, *, processor: Any = None, **options: Any) -> str:  # type: ignore[override]
        """As the pipeline's. Without `processor`, the one of the model's checkpoint or encoder goes too."""
        solve = MathWordProblemPipeline(model=self, processor=processor or processor_of(self), device=self.device)
        return solve.push_to_hub(repo_id, **options)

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

    def get_input_embeddings(self) -> Any:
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
        expansion = self._expansion(numerators, denominators)
        encoder = partial(encode_unpadded, self.encoder) if self.training and can_skip_padding(self.encoder) else None
        encoded = self._encode(input_ids, attention_mask, quantity_positions, goal_positions, expansion, encoder)
        gold_rows = [] if labels is None else list(zip(labels.tolist(), expansion.quantities.tolist(), strict=True))
        search = Search(self.config, expansion, [self.vocabulary.gold(*row) for row in gold_rows])
        scores = self._expand(encoded, search)
        owners = np.concatenate([thoughts.owners for thoughts in (expansion.initial[:0], *search.scored)])
        candidate_logits = Layout(owners, len(input_ids), input_ids.device).pad(scores.candidates, PADDING)
        answer_logits = scores.layout.pad(scores.answers, PADDING)
        if labels is None:
            return AthenaOutput(candidate_logits=candidate_logits, answer_logits=answer_logits)
        correct = None
        if not self.training:
            answers = self._solve(encoded, self._expansion(numerators, denominators)).answers
            found = [
                _is_correct(own, self.vocabulary.decode(*row)) for own, row in zip(answers, gold_rows, strict=True)
            ]
            correct = torch.tensor(found, dtype=torch.float32, device=labels.device)
        return AthenaOutput(expansion_loss(scores, search), candidate_logits, answer_logits, correct)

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
        encoder: Encoder | None = None,
    ) -> AthenaSolutions:
        """Solves what `AthenaProcessor` prepared.

        `problems` is only handed on, for decoding. `encoder` runs in place of the model's own, as on the fast path.
        """
        if not len(input_ids):
            return AthenaSolutions([], problems)
        expansion = self._expansion(numerators, denominators)
        encoded = self._encode(input_ids, attention_mask, quantity_positions, goal_positions, expansion, encoder)
        return self._solve(encoded, expansion, problems)

    def _expansion(self, numerators: Tensor, denominators: Tensor) -> Expansion:
        return Expansion(torch.stack([numerators, denominators], -1).cpu().numpy(), self.vocabulary)

    @without_cudnn_attention()
    def _encode(
        self,
        ids: Tensor,
        mask: Tensor,
        quantities: Tensor,
        goals: Tensor,
        expansion: Expansion,
        encoder: Encoder | None = None,
    ) -> _Encoded:
        inputs = {"input_ids": ids}
        if self.head.quantity_facts:
            words = self.get_input_embeddings()(ids)
            facts = self.head.quantity_facts(send(expansion.quantity_facts(), ids.device)).sum(2)
            scale = FACT_SCALE * send(expansion.quantities[..., 1:] > 0, ids.device).to(facts.dtype)
            inputs = {"inputs_embeds": words.scatter_add(1, quantities[..., None].expand_as(facts), facts * scale)}
        inputs["attention_mask"] = mask
        tokens = self.head.project(encoder(**inputs) if encoder else self.encoder(**inputs).last_hidden_state)
        tokens = tokens.to(self.head.constants.weight.dtype)
        return _Encoded(tokens, mask.bool(), quantities, tokens[torch.arange(len(ids), device=ids.device), goals])

    @torch.no_grad()
    def _solve(
        self, encoded: _Encoded, expansion: Expansion, problems: "Sequence[Problem] | None" = None
    ) -> AthenaSolutions:
        search = Search(self.config, expansion)
        scores = self._expand(encoded, search)
        return AthenaSolutions(search.answers(scores.raw().cpu().numpy()), problems, search, scores)

    @without_cudnn_attention()
    def _expand(self, encoded: _Encoded, search: Search) -> Scores:
        # In bf16, a processor would compile a kernel for each depth's new shapes, and a GPU would launch many casts.
        with torch.autocast(encoded.tokens.device.type, enabled=False):
            return self._run_head(encoded, search)

    def _run_head(self, encoded: _Encoded, search: Search) -> Scores:
        head, tokens, device = self.head, encoded.tokens, encoded.tokens.device
        first = encoded.mask[:, :1]
        premise = head.infer.attention.remember(tokens[:, :1], first)
        text = head.read.attention.remember(tokens, encoded.mask) if head.read else None
        goal = head.answer.attention.remember(*((tokens, encoded.mask) if text else (encoded.goal[:, None], first)))

        thoughts = tokens[:0, 0]  # (reasonable thoughts of all problems and depths, size)
        candidate_logits, thought_logits, answer_logits = ([thoughts[:, 0].float()] for _ in range(3))
        for depth in range(self.config.max_depth + 1):
            candidates = search.candidates(depth)
            if not len(candidates):
                continue
            layout = Layout(candidates.owners, len(tokens), device)

            # Candidate thoughts: initial, transformed or merged.
            if depth:
                vectors = head.grow(thoughts, candidates.operations, candidates.operands)
            else:
                vectors = self._initial_vectors(encoded, layout)
            vectors = self._add_facts(vectors, search.expansion, candidates)
            if head.read and text:
                vectors = head.read(vectors, layout, text, encoded.goal)

            # Reasonable thoughts.
            inferred, attended = head.infer(vectors, layout, premise)
            candidate_logits.append(inferred)
            chosen = search.keep(depth, candidates, inferred.detach().sigmoid().cpu().numpy())
            if not len(chosen):
                continue
            owners = candidates.owners[chosen]
            rows, layout = send(chosen, device), Layout(owners, len(tokens), device)
            reasonable = vectors.index_select(0, rows)
            thoughts = torch.cat([thoughts, reasonable])
            thought_logits.append(inferred.index_select(0, rows))
            premise += head.infer.attention.remember(layout.pad(attended.index_select(0, rows)), layout.mask)
            if search.stops_early:
                answer_logits.append(head.answer(reasonable, layout, goal)[0])
                search.stop_if_final(owners, answer_logits[-1].detach().sigmoid().cpu().numpy())
            if search.is_over(depth):
                break

        # Answers.
        layout = Layout(search.expansion.thoughts.owners, len(tokens), device)
        answers = torch.cat(answer_logits) if search.stops_early else head.answer(thoughts, layout, goal)[0]
        no_answer = head.no_answer(encoded.goal).float() if head.no_answer else None
        return Scores(torch.cat(candidate_logits), torch.cat(thought_logits), answers, no_answer, layout)

    def _initial_vectors(self, encoded: _Encoded, layout: Layout) -> Tensor:
        positions = encoded.quantity_positions[..., None].expand(-1, -1, encoded.tokens.shape[-1])
        constants = self.head.constants.weight.expand(len(positions), -1, -1)
        return layout.unpad(torch.cat([constants, encoded.tokens.gather(1, positions)], 1)[:, : layout.shape[1]])

    def _add_facts(self, vectors: Tensor, expansion: Expansion, candidates: Thoughts) -> Tensor:
        if self.head.value_kinds:
            kinds = send(value_kinds(candidates.values), vectors.device)
            vectors = vectors + self.head.value_kinds(kinds)
        if self.head.shapes:
            shapes = send(expansion.shapes(candidates), vectors.device)
            marks = vectors.new_zeros(len(vectors), self.head.shapes.num_embeddings).scatter_(1, shapes, 0.5)
            vectors = vectors + marks @ self.head.shapes.weight
        return vectors


def _is_correct(answers: list[Answer], gold: Expression | None) -> bool:
    if gold is None:
        return not answers or answers[0].score < 0.5
    return bool(answers) and answers[0].expression.value == gold.value
