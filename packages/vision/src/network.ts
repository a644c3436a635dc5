// Runs the small networks whose weights ../training makes.
import { convolve, type NetworkLayer } from './convolve.ts';
import { lessMeanColour, type Raster } from './picture.ts';
import packed from './weights.json' with { type: 'json' };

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

/** Gives a network's last hidden layer and its output. It takes their mean off the colours, so that the light does not count. */
export function runNetwork(layers: NetworkLayer[], colours: Raster): { hidden: Raster; output: Raster } {
  const input: Raster = { ...colours, values: lessMeanColour(colours.values) };
  const hidden = layers.slice(0, -1).reduce((last, layer) => convolve(layer, last, 0), input);
  return { hidden, output: convolve(layers[layers.length - 1], hidden, Number.NEGATIVE_INFINITY) };
}
