"""Cuts a grid into what the network sees. Its twin is src/cells/cut.rs."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from pixels import Floats

BLANK, PRINTED, WRITTEN, TURNED, NO_CELL, CAGED, CLASSES = 0, 0, 9, 18, 22, 23, 24
SIDE = 32
MARGIN = 0.07
# A cell is stored in whole numbers, this many to the unit.
LEVELS = 60
SHARE_TURNED = 0.12

Samples = tuple[NDArray[np.int8], NDArray[np.int64]]

SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
INSIDE = (SQUARE + MARGIN) / (1 + 2 * MARGIN) * SIDE - 0.5


def corners_of(nodes: Floats, random: Generator) -> Floats:
    """Those of each cell of a mesh, a little out of place, as a fitted mesh is."""
    cell = np.linalg.norm(nodes[0, 1] - nodes[0, 0])
    nodes = nodes + cell * random.normal(0, random.uniform(0.005, 0.045), nodes.shape)
    nodes += cell * random.normal(0, 0.025, 2)
    quads = np.stack([nodes[:-1, :-1], nodes[:-1, 1:], nodes[1:, 1:], nodes[1:, :-1]], 2)
    return quads.reshape(-1, 4, 2).astype(np.float32)


def cut(picture: Floats, corners: Floats) -> Floats:
    projection = cv2.getPerspectiveTransform(corners.astype(np.float32) - 0.5, INSIDE)
    return cv2.warpPerspective(picture, projection, (SIDE, SIDE), borderMode=cv2.BORDER_REPLICATE)


def normalised(cells: Floats) -> NDArray[np.int8]:
    """A cell is measured against the grid's ink, so that show-through stays faint."""
    cells = cells - np.median(cells[:, 3:-3, 3:-3], (1, 2), keepdims=True)
    contrast = np.sort(np.abs(cells[:, 6:-6, 6:-6]).reshape(len(cells), -1))[:, -12]
    ink = np.sort(contrast)[-(len(cells) // 6)]
    scale = np.maximum(contrast, max(0.45 * ink, 4))[:, None, None]
    return (np.clip(cells / scale, -2, 2) * LEVELS).round().astype(np.int8)


def samples(cells: Floats, labels: NDArray[np.int64], random: Generator) -> Samples:
    """Some are turned clockwise, so that the network can tell which way is up."""
    inputs, labels = normalised(cells), labels.copy()
    for at in np.flatnonzero(random.random(len(labels)) < SHARE_TURNED):
        turns = int(random.integers(1, 4))
        inputs[at] = np.rot90(inputs[at], -turns).copy()
        if BLANK < labels[at] <= TURNED:
            labels[at] = TURNED + turns
    return inputs, labels
