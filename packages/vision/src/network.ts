// Runs the small networks whose weights ../training makes.
import { lessMeanColour, type Raster } from './picture.ts';
import packed from './weights.json' with { type: 'json' };

interface NetworkLayer {
  kernel: number;
  stride: number;
  padding: number;
  /** By input, and then by output. The outputs divide by eight. */
  weights: Float32Array;
  biases: number[];
}

/** A weight is a character, counted from P, times its output's scale. */
function unpack({ weights, scales, biases, ...window }: (typeof packed.reader)[number]): NetworkLayer {
  const [outputs, inputs] = [biases.length, weights.length / biases.length];
  const weightAt = (_: number, at: number): number =>
    (weights.charCodeAt((at % outputs) * inputs + Math.floor(at / outputs)) - 80) * scales[at % outputs];
  return { ...window, weights: new Float32Array(weights.length).map(weightAt), biases };
}

const [first, ...laterLayers] = packed.reader.map(unpack);
export const finderLayers = packed.finder.map(unpack);

/** The reader is trained with three hints at every pixel, after its colours. They add the same to every window. */
const isColour = (_: number, at: number): boolean => Math.floor(at / first.biases.length) % 6 < 3;
const colourWeights = first.weights.filter(isColour);
const hintWeights = new Float32Array(3 * first.biases.length);
for (const [at, weight] of first.weights.filter((_, at) => !isColour(_, at)).entries())
  hintWeights[at % hintWeights.length] += weight / 2;

export function readerLayers(hints: number[]): NetworkLayer[] {
  const addHints = (bias: number, unit: number): number =>
    hints.reduce((total, hint, at) => total + hint * hintWeights[at * first.biases.length + unit], bias);
  return [{ ...first, weights: colourWeights, biases: first.biases.map(addHints) }, ...laterLayers];
}

/** Changes when the networks are trained again, after which stored impressions mean nothing. */
export const networkEdition = first.biases.slice(0, 8).join();

/** One window's inputs that are not zero, which after the first layer is fewer than half, and their weights' places. */
const liveValues = new Float32Array(1024);
const liveStarts = new Int32Array(1024);

/** Makes eight outputs at a time, as reading each input once for them all is much quicker. */
function weigh({ weights, biases }: NetworkLayer, count: number, output: Float32Array, start: number): void {
  for (let unit = 0; unit < biases.length; unit += 8) {
    let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
    for (let at = 0; at < count; at++) {
      const value = liveValues[at];
      const weight = (liveStarts[at] + unit) | 0;
      a += value * weights[weight];
      b += value * weights[(weight + 1) | 0];
      c += value * weights[(weight + 2) | 0];
      d += value * weights[(weight + 3) | 0];
      e += value * weights[(weight + 4) | 0];
      f += value * weights[(weight + 5) | 0];
      g += value * weights[(weight + 6) | 0];
      h += value * weights[(weight + 7) | 0];
    }
    const to = start + unit;
    output[to] = a + biases[unit];
    output[to + 1] = b + biases[unit + 1];
    output[to + 2] = c + biases[unit + 2];
    output[to + 3] = d + biases[unit + 3];
    output[to + 4] = e + biases[unit + 4];
    output[to + 5] = f + biases[unit + 5];
    output[to + 6] = g + biases[unit + 6];
    output[to + 7] = h + biases[unit + 7];
  }
}

function convolve(layer: NetworkLayer, input: Raster): Raster {
  const { kernel, stride, padding, biases } = layer;
  const { values } = input;
  const depth = values.length / (input.width * input.height);
  const stepsAlong = (side: number): number => Math.floor((side + 2 * padding - kernel) / stride) + 1;
  const [width, height] = [stepsAlong(input.width), stepsAlong(input.height)];
  const output = new Float32Array(width * height * biases.length);
  for (let place = 0; place < width * height; place++) {
    const left = (place % width) * stride - padding;
    const top = Math.floor(place / width) * stride - padding;
    const first = Math.max(0, -left) * depth;
    const end = Math.min(kernel, input.width - left) * depth;
    let count = 0;
    for (let row = Math.max(0, -top); row < Math.min(kernel, input.height - top); row++) {
      const from = ((top + row) * input.width + left) * depth;
      for (let at = first; at < end; at++) {
        liveValues[count] = values[from + at];
        liveStarts[count] = (row * kernel * depth + at) * biases.length;
        count += Number(values[from + at] !== 0);
      }
    }
    weigh(layer, count, output, place * biases.length);
  }
  return { width, height, values: output };
}

/** Gives a network's last hidden layer and its output. It takes their mean off the colours, so that the light does not count. */
export function runNetwork(layers: NetworkLayer[], colours: Raster): { hidden: Raster; output: Raster } {
  let hidden: Raster = { ...colours, values: lessMeanColour(colours.values) };
  for (const layer of layers.slice(0, -1)) {
    hidden = convolve(layer, hidden);
    const { values } = hidden;
    // Negative values become zero, without a branch that would be guessed wrong half the time.
    for (let at = 0; at < values.length; at++) values[at] = (values[at] + Math.abs(values[at])) / 2;
  }
  return { hidden, output: convolve(layers[layers.length - 1], hidden) };
}
