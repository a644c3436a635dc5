// One layer of a network. Nearly all of the camera's arithmetic is here, so its inner loop is weigh.wat.
import type { Raster } from './picture.ts';
import code from './weigh.json' with { type: 'json' };

export interface NetworkLayer {
  kernel: number;
  stride: number;
  padding: number;
  /** By row, column and input, and then by output. The outputs divide by eight. */
  weights: Float32Array;
  biases: number[];
}

const compiled = new WebAssembly.Module(Uint8Array.from(atob(code), (byte) => byte.charCodeAt(0)));
const { memory, weigh } = new WebAssembly.Instance(compiled).exports as {
  memory: WebAssembly.Memory;
  weigh(...places: number[]): void;
};
const PAGE = 65_536;

/** No output is less than `floor`. */
export function convolve(layer: NetworkLayer, input: Raster, floor: number): Raster {
  const { kernel, stride, padding, weights, biases } = layer;
  const stepsAlong = (side: number): number => Math.floor((side + 2 * padding - kernel) / stride) + 1;
  const [width, height] = [stepsAlong(input.width), stepsAlong(input.height)];
  // In bytes. The memory holds the biases, the weights, the input and then the output.
  const [depth, units] = [input.values.byteLength / (input.width * input.height), 4 * biases.length];
  const inputAt = units + weights.byteLength;
  const outputAt = inputAt + input.values.byteLength;
  const end = outputAt + width * height * units;
  const lacking = end + PAGE - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
  const numbers = new Float32Array(memory.buffer);
  numbers.set(biases);
  numbers.set(weights, biases.length);
  numbers.set(input.values, inputAt / 4);

  const [inputStep, weightStep] = [input.width * depth, kernel * depth * biases.length];
  for (let place = 0; place < width * height; place++) {
    const left = (place % width) * stride - padding;
    const top = Math.floor(place / width) * stride - padding;
    // Only the part of the window that lies on the input is weighed.
    const column = Math.max(0, -left);
    const row = Math.max(0, -top);
    const from = inputAt + (top + row) * inputStep + (left + column) * depth;
    const weightsAt = units + row * weightStep + column * depth * biases.length;
    const rows = Math.min(kernel, input.height - top) - row;
    const run = (Math.min(kernel, input.width - left) - column) * depth;
    weigh(from, inputStep, weightsAt, weightStep, rows, run, outputAt + place * units, units, floor);
  }
  return { width, height, values: numbers.slice(outputAt / 4, end / 4) };
}
