"""Trains the network that finds a board and the one that reads a cell, on scenes that it renders as it goes.

Needs PyTorch, and nvcc for a graphics card. Without a card it runs, but far too slowly to be of use.
src/network.ts runs the result.
"""
import argparse
import json
import math
import os
import time

import torch
from torch import nn
from torch.nn import functional

import pictures
from pictures import NO_POINT, PIECE, PIXELS, SIDE, UNCLEAR, between, grid, project, sample, scale

# These are as in src/cell-reader.ts and src/centres.ts.
PATCH, PATCH_SPAN, PATCH_SHIFT = 32, 1.7, 0.1
CROP, UPSAMPLING = 128, 4
# A weight is one printable character, which compresses better than bytes in base64.
ZERO, LEVELS = ord("P"), 45

# Each layer's outputs, kernel, stride and padding.
READER = [(32, 4, 2, 0), (48, 3, 2, 0), (64, 3, 1, 0), (72, 3, 1, 0), (64, 3, 1, 0), (8, 1, 1, 0)]
FINDER = [(24, 4, 2, 1), (32, 4, 2, 1), (32, 3, 1, 1), (48, 4, 2, 1), *[(48, 3, 1, 1)] * 3, (2 * UPSAMPLING**2, 3, 1, 1)]


def network(depth, shapes):
    layers = []
    for outputs, *window in shapes:
        layers += [nn.Conv2d(depth, outputs, *window), nn.BatchNorm2d(outputs), nn.ReLU()]
        depth = outputs
    return nn.Sequential(*layers[:-2]).to(memory_format=torch.channels_last)


def run(model, images):
    return model(images.contiguous(memory_format=torch.channels_last))


cell_centres = torch.stack([torch.arange(SIDE * SIDE) % SIDE, torch.arange(SIDE * SIDE) // SIDE], 1) + 0.5
patch_grid, crop_grid, heat_grid = grid(PATCH), grid(CROP), grid(CROP * UPSAMPLING // 16)


def reader_loss(model, scenes, exposure, cells_each=16):
    """What stands on a cell and its colour, from a patch that is placed as carelessly as a real grid may be."""
    levels, contrast, saturation = exposure
    count = len(levels)
    seen = project(scenes.to_picture, cell_centres.expand(count, -1, -1))
    usable = (scenes.contents < UNCLEAR) & ((seen - PIXELS / 2).abs().amax(2) < PIXELS / 2 - 4)
    cells = (torch.rand(usable.shape) + usable).topk(cells_each).indices
    usable, labels = usable.gather(1, cells).flatten(), scenes.contents.gather(1, cells).flatten()
    centres = cell_centres[cells]

    # The camera's place is only guessed, and wrongly in a picture that has been cropped.
    lean = (centres - scenes.eye[:, None, :2]) / scenes.eye[:, None, 2:] * scale(0.7, 1.4, count, 1, 1)
    lean = (lean * (torch.rand(count, 1, 1) > 0.1) + 0.12 * torch.randn(count, 1, 2)).clamp(-2, 2)
    up = lean.sign() * (lean.abs() == lean.abs().amax(2, keepdim=True))
    right = torch.stack([-up[..., 1], up[..., 0]], 2) * torch.randn(count, cells_each, 1).sign()
    slip = torch.randn(centres.shape) * scale(0.01, 0.09, count, 1, 1)
    middle = centres + PATCH_SHIFT * lean + slip
    span = PATCH_SPAN * scale(0.94, 1.06, count, cells_each, 1)
    across, down = [(axis * span + 0.03 * torch.randn(axis.shape))[:, :, None, None] for axis in (right, -up)]
    places = middle[:, :, None, None] + patch_grid[..., :1] * across + patch_grid[..., 1:] * down
    patches = sample(levels, project(scenes.to_picture, places).flatten(1, 2))
    patches = patches.unflatten(2, (cells_each, PATCH)).transpose(1, 2).flatten(0, 1)
    hints = torch.stack([(lean * right).sum(2), (lean * up).sum(2), scenes.checkered[:, None].expand(cells.shape)], 2)
    planes = hints.reshape(-1, 3, 1, 1).expand(patches.shape) / 2
    output = run(model, torch.cat([patches - patches.mean((2, 3), keepdim=True), planes], 1)).flatten(1)

    colours = scenes.colours.gather(1, cells[..., None].expand(-1, -1, 3)) * contrast[:, None, None]
    colours = torch.lerp(colours.mean(2, keepdim=True), colours, saturation[:, None, None]).flatten(0, 1)
    miss = functional.smooth_l1_loss(output[:, 3:6], colours, reduction="none", beta=0.1).sum(1)
    surprise = functional.cross_entropy(output[:, :3], labels * usable, reduction="none")
    wrong = ((output[:, :3].argmax(1) != labels) & usable).sum() / usable.sum()
    return ((surprise + 0.4 * miss * (labels == PIECE)) * usable).mean(), wrong


def similarity(centre, size):
    """Maps from a crop to round these centres, turned at random and sometimes mirrored."""
    count = len(centre)
    turn = torch.randint(4, (count,)) * math.pi / 2 + 0.1 * torch.randn(count)
    cos, sin, hand, zero = size * turn.cos(), size * turn.sin(), torch.randn(count).sign(), torch.zeros(count)
    terms = [cos * hand, -sin, centre[:, 0], sin * hand, cos, centre[:, 1], zero, zero, zero + 1]
    return torch.stack(terms, 1).reshape(-1, 3, 3)


def finder_loss(model, scenes, exposure):
    """A bright spot on the middle of each square, and in a second plane on each point, whatever stands there."""
    count = len(scenes.size)
    shrink = (scenes.cell_pixels / scale(9, 32, count)).clamp(0.7, 3.2)
    spare = (PIXELS / 2 - CROP * shrink * 0.4).clamp(min=15)
    as_taken = similarity(PIXELS / 2 + between(-1, 1, count, 2) * spare[:, None], CROP * shrink)
    on_board = similarity(scenes.size[:, None] * between(0.15, 0.85, count, 2), CROP / scale(13, 20, count))
    from_above = (scenes.to_picture[..., None] * on_board[:, None]).sum(2)
    to_picture = torch.where(torch.rand(count, 1, 1) < 0.3, from_above, as_taken)
    crops = sample(exposure[0], project(to_picture, crop_grid.expand(count, -1, -1, -1)))
    crops = crops - crops.mean((2, 3), keepdim=True) + 0.2 * torch.randn(count, 1, 1, 1)
    heat = functional.pixel_shuffle(run(model, crops), UPSAMPLING)

    in_picture = project(to_picture, heat_grid.expand(count, -1, -1, -1))
    places = project(torch.linalg.inv_ex(scenes.to_picture).inverse, in_picture)
    cells = places.floor().clamp(0, SIDE - 1)
    contents = scenes.contents.gather(1, (cells[..., 1] * SIDE + cells[..., 0]).long().flatten(1))
    shown = (contents != NO_POINT).reshape(cells.shape[:3]) & ((in_picture - PIXELS / 2).abs().amax(3) < PIXELS / 2)
    spots = (-((places - cells - 0.5) ** 2).sum(3) / (2 * 0.17**2)).exp() * shown
    target = spots[:, None] * torch.stack([scenes.checkered, 1 - scenes.checkered], 1)[..., None, None]
    # Plain squares cannot be told from a board that is played on the crossings of its lines.
    loss = functional.binary_cross_entropy_with_logits(heat, target, 1 - scenes.boxed[:, None, None, None])
    return 10 * loss, ((heat.detach().sigmoid() - target) ** 2).sum() / (target**2).sum()


class Muon(torch.optim.Optimizer):
    """Momentum whose steps are made nearly orthogonal, with which small networks learn far sooner than with Adam."""

    def __init__(self, weights):
        super().__init__(weights, {"lr": 0})

    @torch.no_grad()
    def step(self):
        [group] = self.param_groups
        for weight in group["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight)).lerp_(weight.grad, 0.1)
            step = weight.grad.lerp(momentum, 0.9).flatten(1).bfloat16()
            step = step / (step.norm() + 1e-7)
            for _ in range(4):
                square = step @ step.T
                step = step.addmm(square.addmm(square, square, beta=-4.775, alpha=2.0315), step, beta=3.4445)
            weight.mul_(1 - 0.03 * group["lr"]).sub_(step.reshape(weight.shape), alpha=group["lr"])


def packed(model):
    """A character to each weight, by output, row, column and input, and a scale to each output."""
    layers = []
    for at in range(0, len(model), 3):
        layer = model[at] if at + 1 == len(model) else nn.utils.fuse_conv_bn_eval(model[at], model[at + 1])
        weights = layer.weight.detach().permute(0, 2, 3, 1).flatten(1)
        scales = weights.abs().amax(1).clamp(min=1e-6) / LEVELS
        data = bytes((weights / scales[:, None] + ZERO).round().int().flatten().tolist())
        short = lambda values: [float(f"{value:.4g}") for value in values.tolist()]
        window = {"kernel": layer.kernel_size[0], "stride": layer.stride[0], "padding": layer.padding[0]}
        layers.append({**window, "weights": data.decode(), "scales": short(scales), "biases": short(layer.bias)})
    return layers


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", help="the JSON file to write")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=420, help="how long to train")
    parser.add_argument("--scenes", type=int, default=96, help="in each batch")
    parser.add_argument("--checkpoint", help="a file to go on from, if it exists, and to save to")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.backends.cudnn.benchmark = True
    models = nn.ModuleDict({"reader": network(6, READER), "finder": network(3, FINDER)})
    nn.init.constant_(models["finder"][-1].bias, -3)
    if options.checkpoint and os.path.exists(options.checkpoint):
        models.load_state_dict(torch.load(options.checkpoint, torch.get_default_device()))
    inner = [layer.weight for model in models.values() for layer in model[:-1:3]]
    others = [part for part in models.parameters() if all(part is not weight for weight in inner)]
    rates = {Muon(inner): 0.012, torch.optim.AdamW(others, weight_decay=0.01, capturable=pictures.ON_CARD): 0.003}

    start, batch, errors = time.monotonic(), 0, []
    while (progress := (time.monotonic() - start) / options.seconds) < 1:
        for optimiser, rate in rates.items():
            optimiser.param_groups[0]["lr"] = rate * min(1, (batch + 1) / 30, (1 - progress) / 0.8)
        scenes = pictures.render(options.scenes, (options.seed << 24) + batch * options.scenes)
        exposure = pictures.expose(scenes)
        # Rendering costs more than a step, and each step takes other parts of the pictures.
        for _ in range(3):
            reading, misread = reader_loss(models["reader"], scenes, exposure)
            finding, misplaced = finder_loss(models["finder"], scenes, exposure)
            models.zero_grad()
            (reading + finding).backward()
            for optimiser in rates:
                optimiser.step()
        errors.append(torch.stack([misread, misplaced, reading.detach()]))
        batch += 1
        if batch % 250 == 0:
            misread, misplaced, loss = torch.stack(errors).mean(0).tolist()
            print(f"{progress:.0%}, batch {batch}: reader {misread:.2%} wrong, loss {loss:.4f}; finder {misplaced:.2%} off", flush=True)
            errors = []

    models.eval()
    if options.checkpoint:
        torch.save(models.state_dict(), options.checkpoint)
    with open(options.weights, "w") as file:
        json.dump({name: packed(model) for name, model in models.items()}, file)


if __name__ == "__main__":
    main()
