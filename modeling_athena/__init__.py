"""ATHENA, a math word problem solver. Importing it registers the Auto classes and the pipeline."""

from pathlib import Path

from transformers import AutoConfig, AutoModel, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from .configuration import TASK, AthenaConfig
from .modeling import AthenaModel
from .pipelines import MathWordProblemPipeline
from .processing import AthenaProcessor
from .quantities import Quantity, find_quantities

__all__ = [
    "DEFAULT_CHECKPOINT",
    "AthenaConfig",
    "AthenaModel",
    "AthenaProcessor",
    "MathWordProblemPipeline",
    "Quantity",
    "find_quantities",
]

DEFAULT_CHECKPOINT = str(Path(__file__).parent / "default")

AutoConfig.register(AthenaConfig.model_type, AthenaConfig, exist_ok=True)
AutoModel.register(AthenaConfig, AthenaModel, exist_ok=True)
AutoProcessor.register(AthenaConfig, AthenaProcessor, exist_ok=True)
PIPELINE_REGISTRY.register_pipeline(
    TASK,
    pipeline_class=MathWordProblemPipeline,
    pt_model=AutoModel,
    type="text",
    default={"model": (DEFAULT_CHECKPOINT, None)},
)
PIPELINE_REGISTRY.task_aliases["text2expression"] = TASK
