"""Draws a grid in a newspaper, perhaps half done in pen or pencil."""

import cv2
import numpy as np
from numpy.random import Generator

from cells import BLANK, PRINTED, WRITTEN
from pen import slanted, written
from pixels import Floats, lit, smooth_field, stamp, trimmed
from sheet import CELL, EDGE, Sheet
from sources import Sources, glyphs

LETTERS = "abcdeghkmnprstuvwyAEKMRS"


class Paper(Sheet):
    def __init__(self, sources: Sources, random: Generator) -> None:
        ground = random.uniform(110, 240)
        super().__init__(ground, random)
        self.sources, self.ground = sources, ground
        self.contrast = ground * random.uniform(0.3, 0.9)
        self.font = self.pick(self.pick(sources.print))
        self.has_writing = self.chance(0.68)
        self.thickness = self.pick([2, 3, 3, 3, 4, 4, 5, 7, 8])
        self.draw_ground()
        self.draw_print()
        if self.has_writing:
            self.draw_writing()
        if self.chance(0.03):
            self.ink(self.cages(glyphs(self.font)), random.uniform(0.6, 1))
        self.picture = lit(self.picture, random)

    def ink(self, layer: Floats, strength: float | Floats) -> None:
        self.picture *= 1 - np.minimum(layer * strength * self.contrast / self.ground, 0.95)

    def draw_ground(self) -> None:
        random = self.random
        if self.chance(0.25):
            shade = self.layer()
            for cell in np.flatnonzero(random.random(len(self.labels)) < 0.35):
                shade[self.area(int(cell))] = 1
            self.ink(shade, random.uniform(0.1, 0.45))
        if self.chance(0.5):
            behind, height = self.layer(), CELL * self.pick([0.18, 0.25, 0.35, 0.55, 0.7])
            font = glyphs(self.font, self.pick([LETTERS, "0123456789"]))
            for middle in random.uniform(0, EDGE, (int(1500 / height), 2)):
                word = [self.pick(font) for _ in range(1 if height > 20 else 4)]
                self.text(behind, word, middle, height)
            behind = cv2.GaussianBlur(behind[:, ::-1], (0, 0), random.uniform(0.7, 2))
            self.ink(behind, random.uniform(0.03, 0.22))
        blemishes = self.layer()
        for start in random.integers(0, EDGE, (self.pick([0, 0, 2, 8]), 2)):
            end = start + random.integers(-1, 2, 2) * self.pick([1, 2, 5])
            cv2.line(blemishes, start.tolist(), end.tolist(), random.uniform(0.2, 1), 2)
        if self.chance(0.25):
            crease = random.integers(-EDGE, 2 * EDGE, (2, 2)).tolist()
            cv2.line(blemishes, *crease, random.uniform(-0.3, 0.3), self.pick([1, 2, 4]))
        self.ink(blemishes, 1)

    def draw_print(self) -> None:
        random, digits = self.random, self.layer()
        self.ink(self.lines(self.pick([1, 1, 1, 2, 2, 3])), random.uniform(0.3, 1))
        self.ink(self.lines(int(random.integers(2, 8)), every=3), random.uniform(0.6, 1))
        height, stretch = CELL * random.uniform(0.36, 0.76), random.uniform(0.85, 1.15)
        shift = CELL * random.normal(0, 0.025, 2)
        for cell, middle in enumerate(self.middles):
            if self.chance(0.27 if self.has_writing else 0.55):
                digit = int(random.integers(1, 10))
                stamp(digits, glyphs(self.font)[digit], middle + shift, height, stretch)
                self.labels[cell] = PRINTED + digit
        spread = cv2.GaussianBlur(digits, (0, 0), 0.7) * random.uniform(1, 1.8)
        wear = 1 + random.uniform(0, 0.12) * smooth_field(digits.shape, 90, random)
        self.ink(np.minimum(spread, 1) * wear, random.uniform(0.7, 1))

    def hand(self, digit: int) -> Floats:
        random, way = self.random, self.random.random()
        if way < 0.42:
            glyph = written(digit, self.thickness, random)
        elif way < 0.94:
            glyph = self.sources.mnist_glyph(digit, min(1, 2.6 / self.thickness) ** 2, random)
        else:
            glyph = trimmed(glyphs(self.pick(self.pick(self.sources.handwriting)))[digit])
        return slanted(glyph, random)

    def draw_writing(self) -> None:
        random, pen, erased = self.random, self.layer(), self.layer()
        size = random.uniform(0.36, 0.82)
        notes = self.pick([0, 0, 0.15, 0.5]) if size > 0.45 else 0
        for cell in np.flatnonzero(self.labels == BLANK):
            middle, digit = self.middles[cell], int(random.integers(1, 10))
            is_filled = self.chance(0.75 - notes / 2)
            if is_filled:
                glyph, height = self.hand(digit), CELL * size * random.uniform(0.8, 1.18)
                stretch = min(
                    random.uniform(0.8, 1.15),
                    0.85 * CELL / height * glyph.shape[0] / glyph.shape[1],
                )
                stamp(
                    pen,
                    glyph,
                    middle + CELL * random.normal(0, 0.125 - 0.1 * size, 2),
                    height,
                    stretch,
                )
                self.labels[cell] = WRITTEN + digit
            if self.chance(notes * (0.5 if is_filled else 1.6)):
                self.draw_notes(pen, middle, is_filled)
            if notes and self.chance(0.08):
                stamp(erased, self.hand(int(random.integers(1, 10))), middle, CELL * size)
        pressure = 1 + random.uniform(0.03, 0.22) * smooth_field(pen.shape, 50, random)
        strength = random.uniform(0.4, 1.15)
        self.ink(pen * pressure, strength)
        self.ink(cv2.GaussianBlur(erased, (0, 0), 1.2), strength * random.uniform(0.1, 0.25))

    def draw_notes(self, pen: Floats, middle: Floats, is_filled: bool) -> None:
        random, count = self.random, self.pick([1, 2, 2, 2, 3, 3, 4])
        height = CELL * random.uniform(0.17, 0.27 if is_filled else 0.34)
        across = random.uniform(-1, 1) * max(0.4 * CELL - 0.4 * count * height, 0)
        down = self.pick([-1, -1, -1, 1] if is_filled or count == 1 else [-1, -1, -1, 0, 1])
        small = [
            written(int(it), self.thickness + 4, random) for it in random.integers(1, 10, count)
        ]
        self.text(
            pen, small, middle + np.array([across, down * (0.43 * CELL - height / 2)]), height
        )
