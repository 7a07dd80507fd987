"""An explanation as one picture: the answer, a heat map with a row for each reasonable thought, and the rejected.

Everything is placed in inches from the top left corner, so type keeps its size and the picture grows with its content.
"""

import textwrap
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import font_manager, rc_context
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from ..pipelines import percent
from . import labels
from .records import Candidate, Explanation

INK, MUTED, RULE, ACCENT, TINT = "#1c2230", "#636c7e", "#d9dde5", "#3743b8", "#eceefc"
SURE, UNSURE, REFUSED = "#17703f", "#8f5400", "#b3261e"
HEAT = LinearSegmentedColormap.from_list("heat", ["#f6f7fa", "#8d96e6", "#232c8f"])
FALLBACK_FONTS = ("Noto Sans CJK SC", "Noto Sans CJK JP", "PingFang SC", "Microsoft YaHei", "WenQuanYi Zen Hei")
MARGIN, ROW, GAP, MIN_WIDTH = 0.35, 0.22, 0.07, 8.0
MAX_EXPRESSION, MAX_WORD = 44, 18
MAX_PIXELS = 25_000_000


def save_picture(explanation: Explanation, path: Path) -> None:
    figure = draw(explanation)
    dpi = min(150, (MAX_PIXELS / figure.get_size_inches().prod()) ** 0.5)
    # In an SVG file text stays text, and the same explanation gives the same bytes.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "athena"}):
        figure.savefig(path, dpi=dpi, facecolor="white", metadata={"Date": None})


def draw(explanation: Explanation) -> Figure:
    sheet = _Sheet()
    if not explanation.depths:
        y = sheet.paragraph(MARGIN, labels.brief(explanation.text, labels.MAX_REFUSED_CHARACTERS), MIN_WIDTH, size=11)
        message = f"Not solved. {explanation.result['error']}"
        return sheet.finish(sheet.paragraph(y + 0.1, message, MIN_WIDTH, size=11, color=REFUSED))
    names = [_name(thought) for thought in explanation.thoughts]
    left = MARGIN + 0.5 + max(0.7, *(sheet.measure(name, weight="bold") for name in names)) + 1.3
    cell = min(max(5.5 / len(explanation.words), 0.165), 0.3)
    width = min(max(left + cell * len(explanation.words) - MARGIN, MIN_WIDTH), 14)
    y = _heading(sheet, explanation, width)
    y = _heat_map(sheet, explanation, y + 0.15, left, cell)
    y = _legend(sheet, explanation, y + 0.1, left, width)
    return sheet.finish(_rejected(sheet, explanation, y + 0.2, width))


def _name(candidate: Candidate) -> str:
    return f"{labels.brief(labels.signs(candidate.expression), MAX_EXPRESSION)} {labels.outcome(candidate)}".strip()


def _heading(sheet: "_Sheet", explanation: Explanation, width: float) -> float:
    result = explanation.result
    y = sheet.paragraph(MARGIN, labels.brief(explanation.text, 4000), width, size=11)
    equation = f"{labels.signs(result['expression'])} = {labels.answer(result)}"
    y = sheet.paragraph(y + 0.08, equation, width, size=15, weight="bold", color=ACCENT)
    confidence = f"{percent(result['score'])} confidence"
    if labels.is_sure(result):
        return sheet.paragraph(y, f"Sure: {confidence}", width, size=10, color=SURE)
    return sheet.paragraph(y, f"Unsure: {confidence}. {labels.UNSURE}", width, size=10, color=UNSURE)


def _heat_map(sheet: "_Sheet", explanation: Explanation, y: float, left: float, cell: float) -> float:
    words = [labels.brief(word.text, MAX_WORD) for word in explanation.words]
    y += max(sheet.measure(word, weight="bold") for word in set(words))
    for i, (text, word) in enumerate(zip(words, explanation.words, strict=True)):
        style = {"weight": "bold", "color": ACCENT} if word.is_quantity else {}
        sheet.text(left + (i + 0.5) * cell, y, text, rotation=90, rotation_mode="anchor", **style)
    columns = {"infer": left - 0.75, "answer": left - 0.14}
    sheet.text(MARGIN, y - 0.06, "depth", color=MUTED, size=8)
    sheet.text(MARGIN + 0.5, y - 0.06, "thought", color=MUTED, size=8)
    for name, x in columns.items():
        sheet.text(x, y - 0.06, name, color=MUTED, size=8, ha="right")
    y += GAP / 2
    peak = labels.peak(explanation)
    for depth in (depth for depth in explanation.depths if depth.reasonable):
        sheet.box(MARGIN, y + GAP / 2, left - MARGIN - 0.06, 0.008, RULE)
        y += GAP
        sheet.text(MARGIN, y + ROW / 2, str(depth.depth), color=MUTED)
        sheet.cells(left, y, cell, ROW, np.array([thought.attention for thought in depth.reasonable]) / peak)
        for thought in depth.reasonable:
            style = {"weight": "bold", "color": ACCENT} if thought.id in explanation.path else {}
            if style:
                sheet.box(MARGIN + 0.42, y + 0.01, left - MARGIN - 0.48, ROW - 0.02, TINT)
            sheet.text(MARGIN + 0.5, y + ROW / 2, _name(thought), **style)
            for x, score in zip(columns.values(), (thought.infer_score, thought.answer_score), strict=True):
                sheet.text(x, y + ROW / 2, f"{score:.2f}", ha="right", color=style.get("color", MUTED))
            y += ROW
    return y


def _legend(sheet: "_Sheet", explanation: Explanation, y: float, left: float, width: float) -> float:
    sheet.box(MARGIN + 0.42, y + 0.01, 1.45, ROW - 0.02, TINT)
    sheet.text(MARGIN + 0.5, y + ROW / 2, "path to the answer", weight="bold", color=ACCENT, size=8)
    sheet.text(left, y + ROW / 2, "attention  0%", color=MUTED, size=8)
    sheet.cells(left + 0.85, y + 0.05, 0.15, ROW - 0.1, np.linspace(0, 1, 8)[None])
    sheet.text(left + 2.12, y + ROW / 2, f"{labels.peak(explanation):.0%}", color=MUTED, size=8)
    caption = labels.ATTENTION[explanation.attention_layer or "read"]
    return sheet.paragraph(y + ROW + 0.06, caption, width, size=8, color=MUTED)


def _rejected(sheet: "_Sheet", explanation: Explanation, y: float, width: float) -> float:
    depths = [depth for depth in explanation.depths if depth.rejected]
    if depths:
        title = "Each depth's best rejected candidates, with their infer scores"
        y = sheet.paragraph(y, title, width, weight="bold") + 0.03
    widest = max((sheet.measure(_name(other), size=8) for depth in depths for other in depth.rejected), default=0)
    column = widest + 0.7
    across = max(1, int((width - 0.2) // column))
    for depth in depths:
        sheet.text(MARGIN, y + 0.1, str(depth.depth), color=MUTED, size=8)
        for i, candidate in enumerate(depth.rejected):
            x, line = MARGIN + 0.5 + i % across * column, y + 0.1 + i // across * 0.19
            sheet.text(x, line, f"{candidate.infer_score:.2f}", color=MUTED, size=8)
            sheet.text(x + 0.36, line, _name(candidate), size=8)
        y = line + 0.09
    return y


@cache
def _fonts() -> list[str]:
    installed = font_manager.get_font_names()
    return ["DejaVu Sans", *(name for name in FALLBACK_FONTS if name in installed), "sans-serif"]


class _Sheet:
    """A figure whose size is settled last."""

    def __init__(self) -> None:
        self.figure = Figure(facecolor="white")
        self.figure.set_layout_engine("none")  # whatever the user's matplotlib settings say
        self.renderer = FigureCanvasAgg(self.figure).get_renderer()
        self.axes = self.figure.add_axes((0, 0, 1, 1), frameon=False, xticks=[], yticks=[])
        self.right = MARGIN

    def measure(self, text: str, size: float = 9, weight: Any = "normal", **_: Any) -> float:
        font = font_manager.FontProperties(family=_fonts(), size=size, weight=weight)
        return self.renderer.get_text_width_height_descent(text, font, ismath=False)[0] / self.figure.dpi

    def text(self, x: float, y: float, text: str, **style: Any) -> None:
        style = {"size": 9, "color": INK, "family": _fonts(), "va": "center_baseline", **style}
        self.axes.text(x, y, text, parse_math=False, usetex=False, **style)  # "$3 and $4" is not a formula

    def paragraph(self, y: float, text: str, width: float, **style: Any) -> float:
        """Returns where it ends."""
        columns = max(1, int(len(text) * width / max(self.measure(text, **style), 0.01)))
        while any(self.measure(line, **style) > width for line in textwrap.wrap(text, columns)):
            columns = int(columns * 0.96)
        height = style.get("size", 9) * 1.5 / 72
        for line in textwrap.wrap(text, columns):
            self.text(MARGIN, y + height / 2, line, **style)
            y += height
        self.right = max(self.right, MARGIN + width)
        return y

    def box(self, x: float, y: float, width: float, height: float, color: str) -> None:
        self.axes.add_artist(Rectangle((x, y), width, height, facecolor=color, linewidth=0, snap=False))

    def cells(self, x: float, y: float, width: float, height: float, values: np.ndarray) -> None:
        xs, ys = x + width * np.arange(values.shape[1] + 1), y + height * np.arange(len(values) + 1)
        self.axes.pcolormesh(xs, ys, values, cmap=HEAT, vmin=0, vmax=1, edgecolors="white", linewidth=0.4)
        self.right = max(self.right, xs[-1])

    def finish(self, bottom: float) -> Figure:
        width, height = self.right + MARGIN, bottom + MARGIN
        self.axes.set(xlim=(0, width), ylim=(height, 0))
        self.figure.set_size_inches(width, height)
        return self.figure
