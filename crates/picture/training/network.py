"""The network, and the file in which src/cells/network.rs finds it."""

import struct
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

# Channels, kernel, stride and padding. The last two are what other networks call dense layers.
LAYERS = [
    (16, 5, 2, 2),
    (32, 3, 2, 1),
    (48, 3, 1, 1),
    (64, 3, 2, 1),
    (64, 3, 1, 1),
    (64, 3, 2, 1),
    (96, 2, 1, 0),
]
# Rust works on 16 channels at a time, so the last few are no class.
OUTPUTS = 32
# Finer weights read no better, and compress worse.
LARGEST_WEIGHT = 31


def new_network() -> nn.Sequential:
    layers: list[nn.Module] = []
    inputs = 1
    for channels, kernel, stride, padding in LAYERS:
        convolution = nn.Conv2d(inputs, channels, kernel, stride, padding, bias=False)
        layers += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        inputs = channels
    network = nn.Sequential(*layers, nn.Conv2d(inputs, OUTPUTS, 1), nn.Flatten())
    return network.to(memory_format=torch.channels_last)


def save(network: nn.Sequential, path: Path) -> None:
    network.eval()
    fused = [fuse_conv_bn_eval(network[3 * at], network[3 * at + 1]) for at in range(len(LAYERS))]
    data = b""
    for layer in [*fused, network[-2]]:
        # By row, column, input and output.
        weights = layer.weight.detach().numpy().transpose(2, 3, 1, 0)
        scales = np.abs(weights).max((0, 1, 2)) / LARGEST_WEIGHT
        shape = layer.kernel_size[0], layer.stride[0], layer.padding[0], *weights.shape[2:]
        data += struct.pack("5B", *shape) + scales.astype("<f4").tobytes()
        data += layer.bias.detach().numpy().astype("<f4").tobytes()
        data += (weights / scales).round().astype(np.int8).tobytes()
    path.write_bytes(data)
