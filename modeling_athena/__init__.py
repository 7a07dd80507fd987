"""ATHENA, a math word problem solver. Importing it registers the Auto classes and the pipeline."""

from transformers import AutoConfig, AutoModel, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from . import hub, sharing
from .checkpoints import DEFAULT_CHECKPOINT
from .configuration import TASK, AthenaConfig
from .modeling import AthenaModel
from .pipelines import MathWordProblemPipeline
from .processing import AthenaProcessor
from .quantities import Quantity, find_quantities
from .sharing import push_checkpoint

__all__ = [
    "DEFAULT_CHECKPOINT",
    "AthenaConfig",
    "AthenaModel",
    "AthenaProcessor",
    "MathWordProblemPipeline",
    "Quantity",
    "find_quantities",
    "push_checkpoint",
]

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
hub.measure = sharing.measure
