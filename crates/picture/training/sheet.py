"""A small grid that is being drawn, and what grids on paper and on screens have in common."""

from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator

from cells import BLANK, CAGED
from pixels import Floats, stamp
from sources import Font

# Fewer cells to a grid give more styles for the same work.
SIDE = 6
CELL = 48
EDGE = (SIDE + 2) * CELL

T = TypeVar("T")


class Sheet:
    """Its grid has a margin of one cell."""

    def __init__(self, ground: float, random: Generator) -> None:
        self.random = random
        self.picture = np.full((EDGE, EDGE), ground, np.float32)
        self.labels = np.full(SIDE * SIDE, BLANK)
        self.nodes = (np.indices((SIDE + 1, SIDE + 1)).T + 1.0) * CELL
        self.middles = self.nodes[:-1, :-1].reshape(-1, 2) + CELL / 2

    def chance(self, share: float) -> bool:
        return bool(self.random.random() < share)

    def pick(self, items: list[T]) -> T:
        return items[self.random.integers(len(items))]

    def layer(self) -> Floats:
        return np.zeros_like(self.picture)

    def paint(self, layer: Floats, level: float | Floats) -> None:
        self.picture += layer * (level - self.picture)

    def area(self, cell: int, inset: int = 0) -> tuple[slice, slice]:
        left, top = map(int, self.middles[cell] - CELL / 2)
        return slice(top + inset, top + CELL - inset), slice(left + inset, left + CELL - inset)

    def lines(self, width: int, every: int = 1, dash: int = 0, gap: int = 0) -> Floats:
        """`gap` keeps them from the corners."""
        layer, along = self.layer(), np.arange(EDGE)
        ink = (along >= CELL) & (along <= EDGE - CELL) & (along // max(dash, 1) % 2 * dash == 0)
        ink &= np.abs(along % CELL - CELL / 2) <= CELL / 2 - gap
        for line in range(1, SIDE + 2, every):
            start = line * CELL - width // 2
            layer[start : start + width] = ink
        return np.maximum(layer, layer.T)

    def text(self, layer: Floats, glyphs: list[Floats], middle: Floats, height: float) -> None:
        widths = [height * (it.shape[1] / it.shape[0] + 0.12) for it in glyphs]
        squeeze = min(1, 0.9 * CELL / sum(widths))
        left = middle[0] - squeeze * sum(widths) / 2
        for glyph, width in zip(glyphs, widths, strict=True):
            stamp(layer, glyph, np.array([left + squeeze * width / 2, middle[1]]), squeeze * height)
            left += squeeze * width

    def cages(self, font: Font) -> Floats:
        """Makes it a Killer."""
        random, layer = self.random, self.layer()
        inset, dash, width = (int(random.integers(*it)) for it in ((3, 7), (2, 6), (1, 3)))
        owner = np.arange(SIDE * SIDE).reshape(SIDE, SIDE)
        for row, column in random.integers(0, SIDE - 1, (36, 2)):
            down = random.integers(2)
            owner[row + down, column + 1 - down] = owner[row, column]
        for cage in np.unique(owner):
            shape = np.pad(owner == cage, 1).astype(np.uint8).repeat(CELL, 0).repeat(CELL, 1)
            shape = cv2.erode(shape, np.ones((2 * inset + 1,) * 2, np.uint8))
            layer += shape - cv2.erode(shape, np.ones((2 * width + 1,) * 2, np.uint8))
        layer *= np.add.outer(np.arange(EDGE), np.arange(EDGE)) // dash % 2
        height = CELL * random.uniform(0.14, 0.24)
        for first in np.unique(owner, return_index=True)[1]:
            corner = self.middles[first] - CELL / 2 + 2
            left, top = map(int, corner)
            layer[top : top + int(height) + 3, left : left + int(1.6 * height)] = 0
            digits = [font[int(it)] for it in str(random.integers(3, 31))]
            self.text(layer, digits, corner + height * np.array([0.8, 0.6]), height)
        self.labels[:] = CAGED
        return layer
