"""Samples from drawn grids."""

import numpy as np
from numpy.random import Generator

from cells import NO_CELL, Samples, corners_of, cut, samples
from paper import LETTERS, Paper
from pixels import Floats, compressed, lit, photographed, scaled
from screen import Screen
from sheet import CELL, EDGE
from sources import Sources, glyphs


def drawn_samples(sources: Sources, random: Generator) -> Samples:
    sheet = Paper(sources, random) if random.random() < 0.64 else Screen(sources, random)
    is_prose = isinstance(sheet, Paper) and sheet.chance(0.015)
    if is_prose and isinstance(sheet, Paper):
        cover_with_prose(sheet)
    is_fine = sheet.has_writing if isinstance(sheet, Paper) else sheet.height < 0.36
    cell = random.uniform(25 if is_fine else 16, 42)
    picture = scaled(sheet.picture, cell / CELL)
    if isinstance(sheet, Paper) or sheet.chance(0.15):
        blur = cell * random.uniform(0, 1) ** 1.5 * (0.04 if is_fine or cell < 22 else 0.065)
        picture = picture if isinstance(sheet, Paper) else lit(picture * 0.8 + 20, random)
        picture = photographed(picture, blur, sheet.contrast, random)
    elif sheet.chance(0.5):
        picture = compressed(picture, random)
    corners = corners_of(sheet.nodes * cell / CELL, random)
    cells, labels = np.stack([cut(picture, it) for it in corners]), sheet.labels
    for at in random.choice(len(labels), 2):
        wrong = cut(picture, misplaced(corners[at], cell, random))
        if np.ptp(wrong[8:-8, 8:-8]) > 0.25 * sheet.contrast:
            cells[at], labels[at] = wrong, NO_CELL
    return samples(cells, np.full_like(labels, NO_CELL) if is_prose else labels, random)


def misplaced(corners: Floats, cell: float, random: Generator) -> Floats:
    """Where a wrong mesh would have a cell."""
    middle, zoom = corners.mean(0), random.choice([1, 1, 1, 0.33, 0.55, 1.8, 3])
    shift = random.permutation([random.uniform(0.36, 0.64), random.uniform(0, 1)]) * cell
    return middle + shift + (corners - middle) * zoom


def cover_with_prose(sheet: Paper) -> None:
    layer, font = sheet.layer(), glyphs(sheet.font, LETTERS)
    height = CELL * sheet.random.uniform(0.15, 0.45)
    for y in np.arange(height, EDGE, 1.3 * height):
        for x in np.arange(sheet.random.uniform(0, CELL), EDGE, 2.2 * height):
            sheet.text(layer, [sheet.pick(font) for _ in range(3)], np.array([x, y]), height)
    sheet.picture[:] = sheet.ground
    sheet.ink(layer, 1)
