"""The page's controls, and what each one calls."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import gradio as gr

from ...banks import check_bank, solve_bank
from ...explain import explain
from ...explain.page import render_view
from ...pipelines import MathWordProblemPipeline
from .summary import render_error, render_report

EXAMPLES = {
    "Two steps": "A shelf has 6 rows of 12 tins. 15 are sold. How many are left?",
    "A spare number": "Mia picked 34 apples and 18 pears. She gave 9 apples to Tom. How many apples does she have now?",
    "A percentage": "A $40 bag is 15% off. What does it cost?",
    "Rounding up": "A van holds 8 children. How many vans are needed for 45 children?",
}
HEADER = "<h1>ATHENA</h1><p>Solves math word problems, and shows the thoughts behind each answer.</p>"
BANK_HELP = """<p>Upload a file with a <b>problem</b> column and, to have its key checked, an <b>answer</b> column.
It comes back with our answers beside yours. CSV, TSV, XLSX, JSON, JSONL, Parquet and plain text all work.</p>"""
KEEP_FILES = 3600  # seconds
PROGRESS = gr.Progress()  # as a default argument, it asks Gradio for a progress bar


def build(solve: MathWordProblemPipeline) -> gr.Blocks:
    with gr.Blocks(title="ATHENA", analytics_enabled=False, delete_cache=(KEEP_FILES // 6, KEEP_FILES)) as page:
        gr.HTML(HEADER, elem_id="header")
        with gr.Tab("Solve a problem"):
            _problem_tab(solve)
        with gr.Tab("Check a problem bank"):
            _bank_tab(solve)
    return page


def _problem_tab(solve: MathWordProblemPipeline) -> None:
    def show(text: str | None) -> str:
        return render_view(explain(text or "", solve))

    first = next(iter(EXAMPLES.values()))
    with gr.Row(elem_id="ask"):
        hint = "Type a word problem with one numeric answer"
        text = gr.Textbox(first, label="Problem", placeholder=hint, max_lines=8, container=False, elem_id="problem")
        button = gr.Button("Solve", variant="primary", scale=0, min_width=110)
    with gr.Row(elem_id="examples"):
        gr.HTML("Examples", scale=0)
        examples = {gr.Button(name, size="sm", scale=0): problem for name, problem in EXAMPLES.items()}
    view = gr.HTML(show(first), apply_default_css=False, elem_id="thoughts")

    options: dict[str, Any] = {"api_visibility": "private", "show_progress": "minimal", "concurrency_id": "problem"}
    gr.on([text.submit, button.click], show, text, view, trigger_mode="always_last", **options)
    for example, problem in examples.items():
        example.click(lambda problem=problem: (problem, show(problem)), None, [text, view], **options)


def _bank_tab(solve: MathWordProblemPipeline) -> None:
    gr.HTML(BANK_HELP, elem_id="help")
    with gr.Row(elem_id="columns"):
        with gr.Column(scale=2, min_width=280):
            file = gr.File(show_label=False, elem_id="bank")
            with gr.Accordion("Options", open=False):
                found = "Automatic"
                text = gr.Textbox(label="Problem column", placeholder=found, max_lines=1)
                answer = gr.Textbox(label="Answer column", placeholder=found, max_lines=1)
                sheet = gr.Textbox(label="Sheet", placeholder=found, max_lines=1)
                marks = [(found, ""), ("Point", "point"), ("Comma", "comma")]
                decimal = gr.Radio(marks, value="", label="Decimal mark")
                kind = gr.Radio(["XLSX", "CSV", "JSONL"], value="XLSX", label="Download as")
            with gr.Row():
                check = gr.Button("Check the key", variant="primary", min_width=130)
                only_solve = gr.Button("Only solve", min_width=130)
        with gr.Column(scale=3, min_width=280):
            download = gr.DownloadButton(visible=False, elem_id="download")
            summary = gr.HTML(apply_default_css=False, elem_id="summary")

    def run(form: dict[Any, Any], event: gr.EventData, progress: gr.Progress = PROGRESS) -> Iterator[tuple[str, Any]]:
        if not form[file]:
            yield render_error("Upload a file first."), gr.DownloadButton(visible=False)
            return
        source, with_key = Path(form[file]), event.target is check
        boxes = {"text": text, "sheet": sheet} | ({"answer": answer, "decimal": decimal} if with_key else {})
        options: dict[str, Any] = {name: (form[box] or "").strip() or None for name, box in boxes.items()}
        options["on_progress"] = lambda done, total: progress((done, total), unit="rows")
        # Gradio copies the file while this generator waits at its `yield`.
        with TemporaryDirectory(prefix="athena-") as scratch:
            output = Path(scratch, f"{source.stem}-{'checked' if with_key else 'solved'}.{form[kind].lower()}")
            try:
                report = (check_bank if with_key else solve_bank)(source, output, solve, **options)
            except (OSError, ValueError) as error:
                message = str(error).replace(str(source), source.name).replace(str(output), output.name)
                yield render_error(message), gr.DownloadButton(visible=False)
            else:
                yield render_report(report), gr.DownloadButton(f"Download {output.name}", str(output), visible=True)

    # One queue for both, so that a new file always clears the report on the one before.
    options: dict[str, Any] = {"api_visibility": "private", "show_progress_on": summary, "concurrency_id": "bank"}
    outputs = [summary, download]
    gr.on([check.click, only_solve.click], run, {file, text, answer, sheet, decimal, kind}, outputs, **options)
    file.change(lambda: ("", gr.DownloadButton(visible=False)), None, outputs, show_progress="hidden", **options)
