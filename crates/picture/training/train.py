"""Trains the network and writes its weights. docs/pictures.md gives the command."""

import argparse
from multiprocessing import Pool
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from cells import LEVELS, Samples
from drawn import drawn_samples
from network import new_network, save
from photos import printed_photos, written_grids
from sources import Sources, fetch

CRATE = Path(__file__).resolve().parent.parent
SEED = 1
PARTS, GRIDS_PER_PART = 20, 1000
# How often each real picture is cut, with new blur, light and slips each time.
PRINTED_CUTS, WRITTEN_CUTS = 8, 20
BATCH = 256


def joined(parts: list[Samples]) -> Samples:
    return np.concatenate([it[0] for it in parts]), np.concatenate([it[1] for it in parts])


def drawn_part(work: Path, part: int) -> Samples:
    sources, random = Sources(work), np.random.default_rng([SEED, part])
    return joined([drawn_samples(sources, random) for _ in range(GRIDS_PER_PART)])


def drawn(work: Path) -> Samples:
    """They take minutes to draw, so they are kept."""
    path = work / "drawn.npz"
    if not path.exists():
        fetch(work)
        with Pool() as pool:
            np.savez(path, *joined(pool.starmap(drawn_part, [(work, it) for it in range(PARTS)])))
    inputs, labels = np.load(path).values()
    return inputs, labels


def real(pictures: Path, meshes: str) -> Samples:
    photos = PRINTED_CUTS * list(printed_photos(pictures, meshes))
    photos += WRITTEN_CUTS * list(written_grids(pictures))
    random = np.random.default_rng(SEED)
    return joined([photo.samples(random) for photo in photos])


def trained(samples: Samples, epochs: int) -> nn.Sequential:
    inputs, labels = map(torch.from_numpy, samples)
    network, batches = new_network(), len(labels) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        right = 0
        for batch in torch.randperm(len(labels))[: batches * BATCH].view(batches, BATCH):
            # A cell is never seen twice alike: its ink varies, and half are shifted by a pixel.
            cells = inputs[batch, None] * (torch.rand(BATCH, 1, 1, 1) * 0.3 + 0.85) / LEVELS
            padded = nn.functional.pad(cells[: BATCH // 2], (1, 1, 1, 1), "replicate")
            top, left = torch.randint(3, (2,))
            cells[: BATCH // 2] = padded[..., top : top + 32, left : left + 32]
            scores = network(cells.contiguous(memory_format=torch.channels_last))
            optimiser.zero_grad()
            nn.functional.cross_entropy(scores, labels[batch]).backward()
            optimiser.step()
            schedule.step()
            right += int((scores.argmax(1) == labels[batch]).sum())
        print(f"Epoch {epoch + 1}: {right / (batches * BATCH):.2%} right", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="a folder for the fonts, MNIST and drawn cells")
    parser.add_argument("--pictures", type=Path, help="the folder of real pictures")
    parser.add_argument("--meshes", type=Path, help="what the survey's --meshes prints for them")
    parser.add_argument("--epochs", type=int, default=8)
    options = parser.parse_args()
    # With more threads, sums come out differently from run to run.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.manual_seed(SEED)
    options.work.mkdir(exist_ok=True)
    parts = [drawn(options.work.resolve())]
    if options.pictures:
        parts.append(real(options.pictures, options.meshes.read_text()))
    save(trained(joined(parts), options.epochs), CRATE / "src" / "cells" / "weights.bin")


if __name__ == "__main__":
    main()
