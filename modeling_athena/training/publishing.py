"""A `Trainer` whose pushes carry our model card."""

from pathlib import Path
from typing import Any

from huggingface_hub import ModelCard
from transformers import Trainer
from transformers.trainer import TRAINING_ARGS_NAME

from ..hub import plain_hub_errors, results_of
from ..hub_card import END, START, update_card
from ..pipelines import MathWordProblemPipeline
from ..processing import AthenaProcessor


class AthenaTrainer(Trainer):
    """Trains exactly as the stock `Trainer`, whose card has neither results nor a usage example for this task."""

    def init_hf_repo(self, token: str | None = None, private: bool | None = None) -> None:
        with plain_hub_errors(self._repository, token or self.args.hub_token):
            super().init_hf_repo(token, private)

    def push_to_hub(
        self,
        commit_message: str | None = "End of training",
        blocking: bool = True,
        token: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> Any:
        self._solver()
        with plain_hub_errors(self._repository, token or self.args.hub_token):
            return super().push_to_hub(commit_message, blocking, token, *args, **kwargs)

    def save_model(self, output_dir: str | None = None, _internal_call: bool = False) -> None:
        super().save_model(output_dir, _internal_call)
        if self.args.should_save:  # a pickle that nothing here reads, and that would be uploaded with its `hub_token`
            Path(output_dir or self.args.output_dir or "", TRAINING_ARGS_NAME).unlink(missing_ok=True)

    def create_model_card(self, *args: Any, **kwargs: Any) -> None:
        """Writes the stock card, and adds ours with the last evaluation's accuracy."""
        super().create_model_card(*args, **kwargs)
        if not self.is_world_process_zero() or hasattr(self.model, "peft_config"):  # an adapter is not a checkpoint
            return
        results = {
            f"{name.removeprefix('eval_').removesuffix('accuracy').strip('_') or 'its own'} evaluation problems": value
            for entry in self.state.log_history
            if entry.get("step") == self.state.global_step
            for name, value in entry.items()
            if name.startswith("eval_") and name.endswith("_accuracy")
        }
        solve, readme = self._solver(), Path(self.args.output_dir or "", "README.md")
        stock = ModelCard.load(readme)
        # Of the stock text, only the settings and the learning curve say anything.
        procedure = "".join(stock.text.partition("## Training procedure")[1:])
        stock.text = f"# {self._repository.rpartition('/')[2]}\n{START}{END}{procedure}"
        update_card(stock, self._repository, solve.model.config, results_of(solve, results)).save(readme)

    @property
    def _repository(self) -> str:
        return getattr(self, "hub_model_id", None) or self.args.hub_model_id or Path(self.args.output_dir or "").name

    def _solver(self) -> MathWordProblemPipeline:
        if not isinstance(self.processing_class, AthenaProcessor):
            raise ValueError("A repository needs the processor: give it to the Trainer as processing_class.")
        model = self.accelerator.unwrap_model(self.model)
        return MathWordProblemPipeline(model=model, processor=self.processing_class, device=model.device)
