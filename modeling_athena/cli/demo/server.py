"""Serves the page. Nothing is shared, reported or fetched, whatever Gradio's environment variables say."""

from os import PathLike
from pathlib import Path

import gradio as gr

from ...checkpoints import load_solver
from ...pipelines import MathWordProblemPipeline
from .layout import build

MAX_UPLOAD = "50mb"


def launch(
    model: MathWordProblemPipeline | str | PathLike | None = None,
    *,
    host: str = "127.0.0.1",
    port: int | None = None,
    block: bool = True,
) -> gr.Blocks:
    """Serves the demo until Ctrl-C. With `block=False` it returns at once: see `.local_url`, and `.close()` it.

    Args:
        model: A pipeline, or a checkpoint's folder or Hub id. The bundled checkpoint by default.
        host: The address to listen on. The page has no login, so whoever reaches it can use it.
        port: The first free one from 7860 by default.
    """
    if port is not None and not 1 <= port <= 65535:
        raise ValueError(f"port must be between 1 and 65535, not {port}.")
    page = build(load_solver(model) if model is None or isinstance(model, str | PathLike) else model)
    try:
        page.launch(
            server_name=f"[{host}]" if ":" in host and not host.startswith("[") else host,
            server_port=port,
            share=False,
            ssr_mode=False,
            mcp_server=False,
            run_history=False,
            enable_monitoring=False,
            footer_links=[],
            max_file_size=MAX_UPLOAD,
            theme=_theme(),
            css_paths=Path(__file__).parent / "templates" / "page.css",
            quiet=True,
            prevent_thread_lock=True,
        )
    except OSError as error:
        where = f"{host}, port {port}" if port else host
        raise OSError(f"Cannot listen on {where}: the port is taken, or the address is not this machine's.") from error
    print(f"ATHENA is at {page.local_url}" + " (Ctrl-C stops it)" * block, flush=True)
    if block:
        page.block_thread()
    return page


def _theme() -> gr.themes.Base:
    """The colours and type of an explanation's page."""
    return gr.themes.Base(primary_hue="indigo", neutral_hue="slate", font=["system-ui", "sans-serif"]).set(
        body_background_fill="#fff",
        body_background_fill_dark="#14161c",
        body_text_color_subdued="#5d6678",
        body_text_color_subdued_dark="#9fa6b6",
        block_background_fill_dark="#1e212b",
        input_background_fill="#fff",
        input_background_fill_dark="#14161c",
        input_border_width="1px",
        input_border_color="#c3c9d5",
        button_primary_background_fill="#3743b8",
        button_primary_background_fill_hover="#2a35ad",
    )
