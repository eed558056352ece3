"""Pictures as arrays of grey levels, and what cameras and screens do to them."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Floats = NDArray[np.floating]


def trimmed(ink: Floats) -> Floats:
    x, y, width, height = cv2.boundingRect((ink > 0.1).astype(np.uint8))
    return ink[y : y + height, x : x + width]


def stamp(layer: Floats, glyph: Floats, middle: Floats, height: float, stretch: float = 1) -> None:
    """Adds a glyph's ink to a layer."""
    rows = max(round(height), 2)
    columns = max(round(glyph.shape[1] * height / glyph.shape[0] * stretch), 1)
    left, top = round(middle[0] - columns / 2), round(middle[1] - rows / 2)
    area = layer[max(top, 0) : top + rows, max(left, 0) : left + columns]
    if left >= 0 and top >= 0 and area.shape == (rows, columns):
        np.maximum(area, cv2.resize(glyph, (columns, rows), interpolation=cv2.INTER_AREA), out=area)


def smooth_field(shape: tuple[int, ...], knots: int, random: Generator) -> Floats:
    """Values about 0, with a deviation of about 1."""
    coarse = random.standard_normal((knots, knots), np.float32)
    return cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC)


def scaled(picture: Floats, factor: float) -> Floats:
    return cv2.resize(picture, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)


def lit(picture: Floats, random: Generator) -> Floats:
    """Uneven light, and perhaps the edge of a shadow."""
    light = 1 + random.uniform(0, 0.12) * smooth_field(picture.shape, 4, random)
    if random.random() < 0.3:
        edge = smooth_field(picture.shape, 3, random) * random.uniform(2, 20)
        light *= 1 - random.uniform(0.1, 0.5) * np.clip(edge, 0, 1)
    return picture * light


def photographed(picture: Floats, blur: float, contrast: float, random: Generator) -> Floats:
    picture = cv2.GaussianBlur(picture, (0, 0), max(blur, 0.1))
    if random.random() < 0.15:
        shake = np.zeros((5, 5), np.float32)
        x, y = map(int, random.integers(0, 5, 2))
        cv2.line(shake, (x, y), (4 - x, 4 - y), 1.0)
        picture = cv2.filter2D(picture, -1, shake / shake.sum())
    if random.random() < 0.15:
        rows, columns = np.indices(picture.shape, np.float32)
        across, down = random.uniform(-1.5, 1.5, 2).astype(np.float32)
        picture += np.sin(columns * across + rows * down) * (contrast * random.uniform(0, 0.07))
    noise = random.standard_normal(picture.shape, np.float32) * contrast * random.uniform(0, 0.07)
    picture += cv2.GaussianBlur(noise, (0, 0), random.uniform(0.3, 1))
    if random.random() < 0.4:
        picture += random.uniform(0.3, 1.5) * (picture - cv2.GaussianBlur(picture, (0, 0), 1.5))
    return compressed(picture, random)


def compressed(picture: Floats, random: Generator) -> Floats:
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(35, 100))]
    _, data = cv2.imencode(".jpg", picture.clip(0, 255).astype(np.uint8), quality)
    return cv2.imdecode(data, cv2.IMREAD_GRAYSCALE).astype(np.float32)
