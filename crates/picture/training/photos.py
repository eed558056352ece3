"""Samples from real pictures."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from cells import BLANK, PRINTED, WRITTEN, Samples, corners_of, cut, samples
from pixels import Floats, lit, photographed, scaled


@dataclass
class Photo:
    picture: Floats
    nodes: Floats
    printed: str
    entries: str

    def samples(self, random: Generator) -> Samples:
        cell = float(np.linalg.norm(self.nodes[5, 5] - self.nodes[5, 4]))
        factor = min(1, random.uniform(24, 44) / cell)
        picture = scaled(self.picture, factor)
        picture = 255 * (picture / 255) ** random.uniform(0.7, 1.4)
        if random.random() < 0.5:
            picture = photographed(lit(picture, random), random.uniform(0, 0.7), 30, random)
        cells = [cut(picture, it) for it in corners_of(self.nodes * factor, random)]
        labels = [label(*it) for it in zip(self.printed, self.entries, strict=True)]
        return samples(np.stack(cells), np.array(labels), random)


def label(printed: str, entry: str) -> int:
    if printed != ".":
        return PRINTED + int(printed)
    return BLANK if entry == "." else WRITTEN + int(entry)


def grey(path: Path) -> Floats:
    return cv2.imread(str(path), cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION).astype("f4")


def printed_photos(pictures: Path, meshes: str) -> Iterator[Photo]:
    """`meshes` is what the survey prints for the pictures that are not set aside."""
    for line in meshes.splitlines():
        file, printed, *numbers = line.split()
        nodes = np.array(numbers, np.float32).reshape(10, 10, 2)
        yield Photo(grey(pictures / file), nodes, printed, "." * 81)


def written_grids(pictures: Path) -> Iterator[Photo]:
    folder = pictures / "training-grids"
    nodes = np.indices((10, 10), np.float32).T * 32
    with (folder / "cells.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            yield Photo(grey(folder / row["file"]), nodes, row["printed"], row["entries"])
