"""Draws a grid in an app, with its highlights and notes."""

import cv2
import numpy as np
from numpy.random import Generator

from cells import PRINTED
from pixels import Floats, stamp
from sheet import CELL, Sheet
from sources import Font, Sources, glyphs


class Screen(Sheet):
    def __init__(self, sources: Sources, random: Generator) -> None:
        is_dark = random.random() < 0.42
        self.ground = random.uniform(0, 70) if is_dark else random.uniform(205, 255)
        super().__init__(self.ground, random)
        self.range = (255 - self.ground if is_dark else -self.ground) * random.uniform(0.55, 1)
        self.contrast = abs(self.range)
        family = self.pick(sources.print)
        givens, entries = (glyphs(self.pick(family)) for _ in range(2))
        self.draw_ground()
        self.height = random.uniform(0.2, 0.36) if self.chance(0.16) else random.uniform(0.36, 0.72)
        self.draw_content(givens, entries)
        if self.chance(0.07):
            self.paint(self.cages(entries), self.level(0.35, 1))

    def level(self, low: float, high: float) -> float:
        """From the ground, at 0, to the darkest or brightest ink, at 1."""
        return float(self.ground + self.range * self.random.uniform(low, high))

    def draw_ground(self) -> None:
        random, inset = self.random, self.pick([0, 0, 0, 0, 0, 1, 2, 3])
        if inset or self.chance(0.4):
            self.picture[:] = self.level(0.1, 0.8)
        shades = [self.ground] * 4 + [self.level(0.03, 0.15), self.level(0.05, 0.35)]
        for cell in range(len(self.labels)):
            self.picture[self.area(cell, inset)] = self.pick(shades)
        if not inset and self.chance(0.88):
            dash, gap = self.pick([0] * 9 + [2, 4]), self.pick([0] * 9 + [6, 10])
            self.paint(self.lines(self.pick([1, 1, 2]), 1, dash, gap), self.level(0.08, 0.9))
        if self.chance(0.9):
            self.paint(self.lines(int(random.integers(1, 6)), every=3), self.level(0.25, 1))

    def highlight(self, cell: int, level: float, kind: str) -> None:
        middle, radius = self.middles[cell].astype(int), int(CELL * self.random.uniform(0.38, 0.48))
        shape = np.zeros(self.picture.shape, np.uint8)
        if kind in ("disc", "ring"):
            cv2.circle(
                shape, middle.tolist(), radius, 255, 2 if kind == "ring" else -1, cv2.LINE_AA
            )
        else:
            corners = (middle - radius - 1).tolist(), (middle + radius).tolist()
            cv2.rectangle(shape, *corners, 255, 3 if kind == "frame" else -1)
        area = self.area(cell)
        self.picture[area] += shape[area] / np.float32(255) * (level - self.picture[area])

    def draw_content(self, givens: Font, entries: Font) -> None:
        random = self.random
        plain, pale, inverted, notes = (self.layer() for _ in range(4))
        height, shift = CELL * self.height, CELL * random.normal(0, 0.025, 2)
        kind, has_discs = (
            self.pick(["disc", "disc", "tile", "tile", "ring", "frame"]),
            self.chance(0.12),
        )
        style, noted = (
            self.pick(["keypad", "keypad", "centre", "corner"]),
            self.pick([0, 0.6, 0.95]),
        )
        for cell, middle in enumerate(self.middles):
            layer, font = self.pick([(plain, givens), (pale, entries)])
            is_filled = self.chance(0.52)
            if self.chance(0.1):
                is_strong = kind in ("ring", "frame") or self.chance(0.5)
                self.highlight(
                    cell, self.level(0.5, 0.9) if is_strong else self.level(0.1, 0.3), kind
                )
                layer = inverted if is_strong and kind in ("disc", "tile") else plain
            elif has_discs and is_filled:
                self.highlight(cell, self.level(0.04, 0.2), "disc")
            if is_filled:
                digit = int(random.integers(1, 10))
                stamp(layer, font[digit], middle + shift, height)
                self.labels[cell] = PRINTED + digit
            elif self.chance(noted):
                self.draw_notes(inverted if layer is inverted else notes, entries, middle, style)
        self.paint(plain, self.level(0.8, 1))
        self.paint(pale, self.level(0.42, 1))
        self.paint(inverted, self.ground)
        self.paint(notes, self.level(0.35, 1))

    def draw_notes(self, layer: Floats, font: Font, middle: Floats, style: str) -> None:
        random = self.random
        digits = sorted(random.permutation(9)[: self.pick([1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 9])] + 1)
        # Only its size beside the grid's other digits tells such a note from a digit.
        if digits == [5] and style == "keypad" or len(digits) == 1 and style == "centre":
            return
        if style == "centre":
            height = CELL * random.uniform(0.15, min(self.height, 0.36))
            down = self.pick([0, 0, 0, -0.28, 0.28]) * CELL
            self.text(layer, [font[it] for it in digits], middle + np.array([0, down]), height)
            return
        height, pitch = (
            CELL * random.uniform(0.13, min(self.height, 0.27)),
            CELL * random.uniform(0.27, 0.35),
        )
        places = [it - 1 for it in digits] if style == "keypad" else [0, 2, 6, 8, 1, 7, 3, 5, 4]
        for digit, place in zip(digits, places, strict=False):
            stamp(
                layer, font[digit], middle + pitch * (np.array([place % 3, place // 3]) - 1), height
            )
