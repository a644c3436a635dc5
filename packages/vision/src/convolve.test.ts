import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import startWabt from 'wabt';
import { range, sum } from './numbers.ts';
import { Dice } from './scenes/styles.ts';

test('weigh.json is weigh.wat, assembled', async () => {
  const source = readFileSync(new URL('weigh.wat', import.meta.url), 'utf8');
  const { buffer } = (await startWabt()).parseWat('weigh.wat', source).toBinary({});
  await expect(`"${Buffer.from(buffer).toString('base64')}"\n`).toMatchFileSnapshot('weigh.json');
});

test.each([
  { kernel: 4, stride: 2, padding: 1, outputs: 24, floor: 0, side: 130 },
  { kernel: 3, stride: 1, padding: 1, outputs: 48, floor: 0, side: 5 },
  { kernel: 1, stride: 1, padding: 0, outputs: 8, floor: -Infinity, side: 1 },
])('a layer of $outputs outputs gives the plain sums', async ({ outputs, floor, side, ...window }) => {
  const { convolve } = await import('./convolve.ts');
  const dice = new Dice(outputs);
  const random = (length: number) => Float32Array.from({ length }, () => dice.around(1));
  const { kernel, stride, padding } = window;
  const layer = { ...window, weights: random(kernel ** 2 * 3 * outputs), biases: [...random(outputs)] };
  const input = { width: side, height: 4, values: random(side * 4 * 3) };
  const { width, values } = convolve(layer, input, floor);
  const misses = values.map((value, at) => {
    const [place, unit] = [Math.floor(at / outputs), at % outputs];
    const terms = range(kernel ** 2 * 3).map((term) => {
      const x = (place % width) * stride - padding + (Math.floor(term / 3) % kernel);
      const y = Math.floor(place / width) * stride - padding + Math.floor(term / 3 / kernel);
      const seen = x >= 0 && x < side ? (input.values[3 * (y * side + x) + (term % 3)] ?? 0) : 0;
      return seen * layer.weights[term * outputs + unit];
    });
    return Math.abs(value - Math.max(floor, layer.biases[unit] + sum(terms)));
  });
  expect(Math.max(...misses)).toBeLessThan(1e-5);
});
