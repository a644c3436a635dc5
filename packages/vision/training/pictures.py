"""Renders scenes with render.cu, and spoils them as cameras do."""
import ctypes
import math
import pathlib
import subprocess
import tempfile
from typing import NamedTuple

import torch
from torch.nn import functional

PIXELS, SIDE = 320, 12
EMPTY, PIECE, COVERED, UNCLEAR, NO_POINT = range(5)
ON_CARD = torch.cuda.is_available()
torch.set_default_device("cuda" if ON_CARD else "cpu")


class Scenes(NamedTuple):
    """The fields of `Labels` in scene.h, and the light that reaches the camera."""

    light: torch.Tensor
    to_picture: torch.Tensor
    eye: torch.Tensor
    checkered: torch.Tensor
    boxed: torch.Tensor
    size: torch.Tensor
    cell_pixels: torch.Tensor
    contents: torch.Tensor
    colours: torch.Tensor


def build():
    card = "nvcc -arch=native --use_fast_math -Xcompiler -fPIC"
    compiler = card if ON_CARD else "c++ -x c++ -fPIC -ffast-math"
    with tempfile.TemporaryDirectory() as folder:
        source = pathlib.Path(__file__).with_name("render.cu")
        subprocess.run([*compiler.split(), "-O3", "-shared", source, "-o", f"{folder}/render.so"], check=True)
        return ctypes.CDLL(f"{folder}/render.so")


renderer = build()


def render(count, seed):
    scenes = torch.zeros(count, renderer.sceneBytes(), dtype=torch.uint8)
    labels, light = torch.zeros(count, 16 + 4 * SIDE * SIDE), torch.zeros(count, 3, PIXELS, PIXELS)
    addresses = [ctypes.c_void_p(tensor.data_ptr()) for tensor in (scenes, labels, light)]
    if error := renderer.render(*addresses, count, PIXELS, ctypes.c_uint(seed)):
        raise RuntimeError(f"Rendering failed with CUDA error {error}")
    cells = labels[:, 16:].reshape(count, -1, 4)
    light = light.nan_to_num(0, 0, 0).clamp(0, 50)
    camera = labels[:, :9].reshape(-1, 3, 3), labels[:, 9:12]
    return Scenes(light, *camera, *labels[:, 12:16].T, cells[..., 0].long(), cells[..., 1:])


def between(least, most, *shape):
    return torch.empty(shape).uniform_(least, most)


def scale(least, most, *shape):
    return between(math.log(least), math.log(most), *shape).exp()


def blur(pictures, across, down):
    """Each picture has its own Gaussian widths."""
    count, depth, height, width = pictures.shape
    planes = functional.pad(pictures.reshape(1, -1, height, width), (3, 3, 3, 3), "replicate")
    for spread, shape in ((across, (1, 7)), (down, (7, 1))):
        kernel = (-0.5 * (torch.arange(-3, 4) / spread.reshape(-1, 1)) ** 2).softmax(1)
        kernel = kernel[:, None].expand(count, depth, 7).reshape(-1, 1, *shape)
        planes = functional.conv2d(planes, kernel, groups=count * depth)
    return planes.reshape(pictures.shape)


steps = torch.arange(8.0)
cosines = torch.cos(steps[:, None] * (steps + 0.5) * math.pi / 8) / 2
cosines[0] /= math.sqrt(2)
block_cosines = torch.block_diag(*[cosines] * (PIXELS // 8))
coarseness = (12 + 3 * (steps[:, None] + steps) + 1.1 * steps[:, None] * steps).repeat(PIXELS // 8, PIXELS // 8)
to_luma = torch.tensor([[0.299, 0.587, 0.114], [-0.169, -0.331, 0.5], [0.5, -0.419, -0.081]])
from_luma = to_luma.inverse()


def compress(levels, harshness):
    """What JPEG and video lose: fine detail, and colour at half the resolution."""

    def quantise(planes):
        side = planes.shape[-1]
        basis, step = block_cosines[:side, :side], coarseness[:side, :side] * harshness
        return basis.T @ ((basis @ planes @ basis.T / step).round() * step) @ basis

    planes = (to_luma @ levels.flatten(2)).reshape(levels.shape)
    chroma = functional.interpolate(quantise(functional.avg_pool2d(planes[:, 1:], 2)), scale_factor=2, mode="bilinear")
    return (from_luma @ torch.cat([quantise(planes[:, :1]), chroma], 1).flatten(2)).reshape(levels.shape)


def expose(scenes):
    """Levels from 0 to 255, and how much contrast and saturation have stretched each picture's colours."""
    count = len(scenes.light)
    each = (count, 1, 1, 1)
    softness = scale(0.25, 1.0, count) * (scenes.cell_pixels / 22).clamp(min=1) * torch.where(torch.rand(count) < 0.1, 1.7, 1)
    light = blur(scenes.light, softness * scale(0.75, 1.3, count), softness * scale(0.75, 1.3, count))
    brightness = torch.where(torch.rand(each) < 0.85, scale(0.07, 0.55, *each), scale(0.004, 0.07, *each))
    mean = light.mean((1, 2, 3), keepdim=True) + 0.02
    light = (light / mean + scale(0.001, 0.06, *each)) * brightness * scale(0.78, 1.28, count, 3, 1, 1)
    # Highlights are clipped or rolled off, and shadows are often crushed.
    light = torch.lerp(light.clamp(max=1), 1 - (-1.3 * light).exp(), torch.rand(each))
    contrast, saturation = scale(0.85, 1.45, *each), scale(0.7, 1.7, *each)
    levels = 255 * (light.clamp(min=1e-6) / brightness) ** (contrast / 2.2) * brightness ** (1 / 2.2)
    crush = (70 * torch.rand(each) ** 6 - 4) * brightness.sqrt()
    levels = torch.lerp(levels.mean(1, keepdim=True), levels, saturation) - crush
    grain = torch.randn(count, 1, PIXELS, PIXELS) + 0.5 * torch.randn_like(levels)
    blotches = functional.interpolate(torch.randn(count, 3, PIXELS // 4, PIXELS // 4), scale_factor=4, mode="bilinear")
    levels = levels + scale(0.3, 4.5, *each) * (grain + blotches * torch.rand(each) * 0.7)
    radius = scale(0.7, 1.6, count)
    levels = levels + between(-0.6, 1.2, *each) * (levels - blur(levels, radius, radius))
    levels = compress(levels.clamp(0, 255), scale(0.04, 0.8, *each)).clamp(0, 255).round()
    return levels, contrast.flatten(), saturation.flatten()


def project(h, places):
    """Places are (count, ..., 2), with one map for each of the count."""
    flat = places.reshape(len(h), -1, 2)
    mapped = flat[..., :1] * h[:, None, :, 0] + flat[..., 1:] * h[:, None, :, 1] + h[:, None, :, 2]
    return (mapped[..., :2] / mapped[..., 2:].clamp(min=1e-3)).reshape(places.shape)


def grid(side):
    """Four places in each pixel of a square image, between -0.5 and 0.5."""
    line = (torch.arange(2 * side) + 0.5) / (2 * side) - 0.5
    return torch.stack(torch.meshgrid(line, line, indexing="xy"), -1)


def sample(levels, places):
    """As `resample` in src/picture.ts: the logarithm of the mean of four pixels."""
    taken = functional.grid_sample(levels, places * (2 / PIXELS) - 1, "nearest", "border", False)
    return (functional.avg_pool2d(taken, 2) + 6).log()
