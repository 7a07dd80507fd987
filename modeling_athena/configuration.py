"""`AthenaConfig`."""

from dataclasses import field
from fractions import Fraction
from typing import Any

from huggingface_hub.dataclasses import strict
from transformers import AutoConfig, PreTrainedConfig
from transformers.configuration_utils import SubConfigSpec

from .expressions import OPERATIONS

FORMAT_VERSION = 1
TASK = "math-word-problem"
ARTICLE_OPERATIONS = ("add", "mul", "neg", "inv", "sqrt")
EVERYDAY_CONSTANTS = "1 2 3 4 5 6 7 8 10 12 16 24 25 30 36 52 60 90 100 180 360 365 1000 3.14"


@strict
class AthenaConfig(PreTrainedConfig):
    """The defaults are the article's model; each addition of ours is a switch that is off by default.

    Args:
        encoder_config: Config of any BERT-like encoder.
        thought_size, num_thought_heads, feed_forward_size, dropout: Shape of the head's layers.
        operations: Names from `expressions.OPERATIONS`.
        constants: Numbers that an expression may use although the text does not give them.
        max_depth: The last depth, `D`.
        max_thoughts: How many thoughts are kept at each depth after the initial one, best first.
        reasonable_threshold: `t_r`. A candidate is reasonable when its infer score is above it.
        final_threshold: `t_f`. Expansion stops when a thought's answer score is above it, so 1 never stops early.
        embed_quantities: Tell the encoder each masked quantity's kind of value, its rank by size in the problem, and
            whether another quantity equals it.
        embed_value_kinds: Tell each candidate whether its value is negative, whole, below one, one or zero.
        embed_shapes: Tell each candidate its size, how many quantities it uses and leaves out, whether it uses one
            twice, and whether another number in the text has its value.
        attend_to_text: Each candidate reads the goal and the text before it is scored, and the answer layer sees
            every token.
        rank_answers: Thoughts of all depths compete in one softmax, together with "no answer". A value's share is
            its score.
        wrong_thoughts: How many of the best wrong candidates training keeps at each depth, so that their descendants
            are seen as negatives.
        score_slope, score_intercept: Calibration: `score = sigmoid(slope * logit(raw score) + intercept)`.
        format_version: Version of the checkpoint's layout.
    """

    model_type = "athena"
    _auto_class = "AutoConfig"
    sub_configs_defaults = {"encoder_config": SubConfigSpec(config_class=AutoConfig, model_type="roberta")}
    keys_to_ignore_at_inference = ["candidate_logits", "answer_logits"]

    encoder_config: PreTrainedConfig | dict | None = None
    thought_size: int = 256
    num_thought_heads: int = 4
    feed_forward_size: int = 512
    dropout: float | int = 0.1
    operations: list[str] = field(default_factory=lambda: list(ARTICLE_OPERATIONS))
    constants: list[str] = field(default_factory=EVERYDAY_CONSTANTS.split)
    max_depth: int = 12
    max_thoughts: int = 8
    reasonable_threshold: float | int = 0.5
    final_threshold: float | int = 0.95
    embed_quantities: bool = False
    embed_value_kinds: bool = False
    embed_shapes: bool = False
    attend_to_text: bool = False
    rank_answers: bool = False
    wrong_thoughts: int = 0
    score_slope: float | int = 1.0
    score_intercept: float | int = 0.0
    format_version: int = FORMAT_VERSION

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version > FORMAT_VERSION:
            raise ValueError(
                f"This checkpoint has format_version {self.format_version}, and this release reads up to "
                f"{FORMAT_VERSION}. Upgrade modeling_athena."
            )
        if unknown := set(self.operations) - OPERATIONS.keys():
            raise ValueError(f"Unknown operations {sorted(unknown)}. Choose from {list(OPERATIONS)}.")
        if len(set(map(Fraction, self.constants))) < len(self.constants):
            raise ValueError("A constant is listed twice.")
        if self.thought_size % self.num_thought_heads:
            raise ValueError("thought_size must be a multiple of num_thought_heads.")
        if self.max_thoughts < 1 or self.max_depth < 0 or self.score_slope <= 0:
            raise ValueError("max_thoughts and score_slope must be positive, and max_depth must not be negative.")
        # With the package installed, the registered pipeline runs, and needs no `trust_remote_code`.
        if not __name__.startswith("transformers_modules."):
            kwargs.pop("custom_pipelines", None)
        super().__post_init__(**kwargs)

    def to_dict(self) -> dict[str, Any]:
        pipeline = {"impl": "pipelines.MathWordProblemPipeline", "pt": ["AutoModel"]}
        return {**super().to_dict(), "custom_pipelines": {TASK: pipeline}}
