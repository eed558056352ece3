"""Digits drawn from strokes. MNIST is American, and lacks the flagged 1 and the crossed 7."""

import cv2
import numpy as np
from numpy.random import Generator

from pixels import Floats, trimmed

# A pair of figures is a point, x and then y, on a page of 10 by 10. A curve runs through the points
# of a stroke. After a comma it goes on from a corner, and after a bar the pen starts afresh.
SHAPES = {
    1: """40 45 49; 13 50,50 59; 05 23 40,40 59; 22 40,40 49; 22 40,40 49|19 79; 07 34 50,50 55 69;
        14 32 50,50 45 39; 09 24 40,40 79""",
    2: """12 30 61 54 19,19 79; 12 30 61 55 28 09 07 27 59 79; 10 60,60 19,19 79;
        11 40 62 36 19 48 78; 23 11 40 62 46 09,09 38 69 88; 20 51 45 18 39 79""",
    3: """11 40 62 34,34 66 58 39 08; 10 60,60 34,34 66 58 29 08; 20 51 43 24,24 55 67 49 19;
        11 30 51 44 34 55 57 39 18; 10 50 62 24,24 65 78 39""",
    4: """20 13 05,05 75|51 59; 50 06,06 86|50 59; 40 06,06 76|54 59; 10 14 35 64|60 65 59;
        30 14 16 46 75|53 49; 59 50,50 06,06 86; 10 04 25 53 60,60 69""",
    5: """70 20,20 14,14 43 66 48 29 08; 20 14,14 44 67 39 08|20 80; 70 30 12 24 55 67 49 19;
        21 24,24 54 66 48 19|31 80; 60 10,10 13,13 54 67 49 28""",
    6: """50 22 16 28 49 67 55 35 17; 40 14 18 49 77 55 26 29; 61 40 12 06 29 58 66 44 15;
        40 23 17 39 58 56 36 07""",
    7: """00 60,60 29; 00 60,60 39|15 75; 02 00,00 60,60 45 39; 01 20 41 60,60 44 39|15 74;
        10 40 61 55 49|25 85; 12 10,10 70,70 29|24 74; 11 60,60 59""",
    8: """61 40 11 23 56 58 39 18 26 53 61; 40 21 23 44 63 61 40|44 16 18 49 78 76 44;
        50 20 12 45 68 49 28 35 70; 34 12 30 52 34 17 39 67 34""",
    9: """61 40 11 13 34 53 61,61 65 59; 61 30 11 13 44 62,62 66 58 39 08; 60 30 02 14 43 60,60 39;
        50 21 13 34 62 50 64 57 29; 51 30 12 24 52,51 66 68 49 18""",
}
CANVAS = 96
UNIT = 6


def curve(points: Floats) -> Floats:
    """A Catmull-Rom spline."""
    ends = np.concatenate([points[:1], points, points[-1:]])
    a, b, c, d = (ends[at : at + len(points) - 1, None] for at in range(4))
    t = np.linspace(0, 1, 6)[:, None]
    cubic = (3 * (b - c) + d - a) * t**3 + (2 * a - 5 * b + 4 * c - d) * t**2
    return (b + (cubic + (c - a) * t) / 2).reshape(-1, 2)


def written(digit: int, thickness: int, random: Generator) -> Floats:
    shapes = SHAPES[digit].split(";")
    canvas = np.zeros((CANVAS, CANVAS), np.uint8)
    slips = random.normal(0, random.uniform(0.15, 0.5), (10, 10, 2))
    stretch = np.array([random.uniform(0.6, 1.2), 1]) * UNIT
    waist = random.normal(0, 0.6)
    for stroke in shapes[random.integers(len(shapes))].split("|"):
        shift = random.normal(0, 0.3, 2)
        for part in stroke.split(","):
            points = np.array([[int(x), int(y)] for x, y in map(list, part.split())])
            moved = points + slips[points[:, 0], points[:, 1]] + shift
            moved[:, 1] += waist * np.sin(points[:, 1] / 9 * np.pi)
            line = (curve(moved) - 4.5) * stretch + CANVAS / 2
            cv2.polylines(
                canvas, [(line * 8).astype(np.int32)], False, 255, thickness, cv2.LINE_AA, 3
            )
    return trimmed(canvas.astype(np.float32) / 255)


def slanted(glyph: Floats, random: Generator) -> Floats:
    turn, shear = random.normal(0, 0.09), random.normal(-0.08, 0.13)
    linear = np.array([[1, shear - turn], [turn, 1]])
    side = 2 * max(glyph.shape)
    shift = side / 2 - linear @ np.array(glyph.shape[::-1]) / 2
    return trimmed(cv2.warpAffine(glyph, np.column_stack([linear, shift]), (side, side)))
