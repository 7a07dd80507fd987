"""An explanation as HTML. The templates escape everything that they are given."""

from collections.abc import Iterator

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..pipelines import percent
from ..reading import MAX_CHARACTERS
from . import labels
from .records import Explanation

_templates = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


def render_view(explanation: Explanation) -> str:
    """A fragment for a notebook or another page. Its styles reach nothing outside it."""
    return _render("view.html", explanation)


def render_page(explanation: Explanation) -> str:
    return _render("page.html", explanation)


def _render(template: str, explanation: Explanation) -> str:
    return _templates.get_template(template).render(
        why=explanation, labels=labels, percent=percent, runs=_runs(explanation)
    )


def _runs(explanation: Explanation) -> Iterator[tuple[str, bool | None]]:
    """The text in pieces, each with whether it is a quantity that the answer uses; None if it is no quantity."""
    if explanation.result["error"]:
        yield labels.brief(explanation.text[:MAX_CHARACTERS], labels.MAX_REFUSED_CHARACTERS), None
        return
    text, start = labels.printable(explanation.text), 0
    for quantity in explanation.result["quantities"]:
        yield text[start : quantity["start"]], None
        yield text[quantity["start"] : quantity["end"]], quantity["used"]
        start = quantity["end"]
    yield text[start:], None
