"""The `athena` command."""

from . import scoring, viewing
from .commands import app, main

__all__ = ["app", "main"]

app.command()(scoring.evaluate)
app.command()(scoring.one_to_many)
app.command(context_settings={"ignore_unknown_options": True})(viewing.explain)  # a problem may begin with a minus sign
app.command()(viewing.demo)
