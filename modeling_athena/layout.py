"""Where a batch's thoughts stand: as rows of one matrix, or in a grid that attention can run over."""

from functools import cached_property

import numpy as np
import torch
from torch import Tensor

from .devices import send

BLOCK_WIDTHS = (4, 8, 16, 32, 64, 128)
BLOCK_COST = 12  # fetching a block's memory takes about as long as this many thoughts' attention to it


class Grid:
    """Moves between rows and a `(lines, width)` grid. `cells` are the rows' places in it."""

    def __init__(self, cells: np.ndarray, shape: tuple[int, int], device: torch.device) -> None:
        self.shape = shape
        self._rows, self._device = len(cells), device
        whole = len(cells) == shape[0] * shape[1] and (cells[1:] > cells[:-1]).all()
        self._cells = None if whole else send(cells, device)

    @property
    def mask(self) -> Tensor:
        return self.pad(torch.ones(self._rows, dtype=torch.bool, device=self._device))

    def pad(self, rows: Tensor, fill: float = 0) -> Tensor:
        if self._cells is not None:
            empty = rows.new_full((self.shape[0] * self.shape[1], *rows.shape[1:]), fill)
            rows = empty.index_copy_(0, self._cells, rows)
        return rows.view(*self.shape, *rows.shape[1:])

    def unpad(self, grid: Tensor) -> Tensor:
        rows = grid.flatten(0, 1)
        return rows if self._cells is None else rows.index_select(0, self._cells)


class Layout(Grid):
    """A line for each problem, which keeps that problem's rows in their order."""

    def __init__(self, owners: np.ndarray, problems: int, device: torch.device) -> None:
        self._owners, self._counts = owners, np.bincount(owners, minlength=problems)
        self._places = np.empty_like(owners)
        firsts = (self._counts.cumsum() - self._counts).repeat(self._counts)
        self._places[owners.argsort(kind="stable")] = np.arange(len(owners)) - firsts
        width = int(self._counts.max())
        super().__init__(owners * width + self._places, (problems, width), device)

    @cached_property
    def owners(self) -> Tensor:
        return send(self._owners, self._device)

    @cached_property
    def blocks(self) -> tuple[Grid, Tensor | None]:
        """A tighter grid, where a problem takes as many short lines as it needs, and each line's problem.

        A few problems have most of a depth's candidates, so a line for each would be mostly padding. Where it is
        not, this layout is given back, with None.
        """
        if self.shape[0] == 1:
            return self, None
        lines = {width: -(-self._counts // width) for width in BLOCK_WIDTHS}
        cost, width = min((int(lines[width].sum()) * (width + BLOCK_COST), width) for width in BLOCK_WIDTHS)
        if cost >= self.shape[0] * self.shape[1]:
            return self, None
        counts = lines[width]
        cells = (counts.cumsum() - counts)[self._owners] * width + self._places
        owners = send(np.arange(len(counts)).repeat(counts), self._device)
        return Grid(cells, (len(owners), width), self._device), owners
