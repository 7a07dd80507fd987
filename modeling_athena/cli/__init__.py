"""The `athena` command."""

from . import viewing
from .commands import app, main

__all__ = ["app", "main"]

app.command(context_settings={"ignore_unknown_options": True})(viewing.explain)  # a problem may begin with a minus sign
app.command()(viewing.demo)
