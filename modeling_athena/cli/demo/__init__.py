"""The demo page, which needs the `demo` extra."""

from importlib.util import find_spec

if find_spec("gradio") is None:
    raise ModuleNotFoundError("The demo needs Gradio: run pip install '.[demo]' in ATHENA's folder.", name="gradio")

from .server import launch

__all__ = ["launch"]
