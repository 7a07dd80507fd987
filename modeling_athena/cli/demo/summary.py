"""A bank's report as HTML. Errors come this way too: Gradio's own would take a cell's text for markup."""

import re

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from ...banks import BankReport
from ...explain import labels
from ...pipelines import percent
from ..bank_display import MEANINGS

_FLAG = re.compile(r"with --[-\w ]+\(\w+= in Python\)")

_loader = ChoiceLoader([PackageLoader(__package__), PackageLoader(labels.__package__)])
_template = Environment(loader=_loader, autoescape=True, undefined=StrictUndefined).get_template("summary.html")


def render_report(report: BankReport) -> str:
    return _template.render(report=report, error=None, labels=labels, percent=percent, meanings=MEANINGS)


def render_error(message: str) -> str:
    return _template.render(report=None, error=labels.printable(_FLAG.sub("under Options", message)))
