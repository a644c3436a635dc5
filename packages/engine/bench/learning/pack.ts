// Turns the trainer's weights into a file for tables/, and back. network.h gives the weights' order.
import { gunzipSync, gzipSync } from 'node:zlib';
import { SQUARE_LIMIT, STRIDE } from '@fox-geese/rules';
import startWabt from 'wabt';
import { COUNTER_CELL, COUNTER_ZERO, PHASE_CELL } from '../../src/evaluation/network.ts';
import { checksumOf } from '../../src/tables/catalogue.ts';
import { groupOf, type Layout, moduleText } from './kernel.ts';
import { type Lesson, rowsOf } from './lessons.ts';

const CONTENTS = 32;

/** Where a weight lies in memory, in how many bytes, and as `weight * factor + rounding`. */
type Place = [address: number, bytes: 1 | 2 | 4, factor?: number, rounding?: number];

function layOut({ variant, width, hidden }: Lesson): {
  layout: Layout;
  size: number;
  viewAt(point: number): number;
  places: Place[];
} {
  const { squares, ranks } = variant.board;
  const { count } = rowsOf(variant);
  let size = SQUARE_LIMIT;
  const take = (bytes: number): number => {
    size += bytes;
    return size - bytes;
  };
  const board = ranks * STRIDE;
  const group = groupOf(hidden);
  const groupSize = group * (width * 2 + 12);
  const laterSize = (hidden / group) * groupSize + 16;
  const layout: Layout = {
    ...{ board, width, hidden, laterSize },
    units: take(width * 2),
    views: take(board * 4),
    rows: take(board * CONTENTS * 2),
    odds: take(4096),
    later: take(laterSize * 2),
  };
  // A view's first row is all zeros, for an empty point.
  const viewSize = board + width * (count + 3);
  const firstView = take(viewSize * squares.length);
  const viewAt = (point: number): number => firstView + point * viewSize;

  const places: Place[] = [];
  for (let point = 0; point < squares.length; point++)
    for (let index = 0; index < count * width; index++)
      places.push([viewAt(point) + board + width * 3 + index, 1]);
  const groupAt = (turn: number, node: number): number =>
    layout.later + turn * laterSize + Math.floor(node / group) * groupSize;
  const afterWeights = (turn: number, node: number, run: number): number =>
    groupAt(turn, node) + group * (width * 2 + run * 4) + (node % group) * 4;
  for (const turn of [0, 1]) {
    for (let unit = 0; unit < width; unit++)
      for (let node = 0; node < hidden; node++)
        places.push([groupAt(turn, node) + ((unit >> 1) * group + (node % group)) * 4 + (unit & 1) * 2, 2]);
    for (let node = 0; node < hidden; node++) places.push([afterWeights(turn, node, 0), 4, 64, 32]);
  }
  for (const turn of [0, 1])
    for (const side of [0, 1]) {
      for (let node = 0; node < hidden; node++) places.push([afterWeights(turn, node, side + 1), 4]);
      places.push([groupAt(turn, hidden) + side * 4, 4, 64, 32]);
    }
  return { layout, size, viewAt, places };
}

/** The module, gzipped, and then the CRC-32 of that. */
export async function pack(lesson: Lesson, weights: Int16Array): Promise<Uint8Array> {
  const { layout, size, viewAt, places } = layOut(lesson);
  if (weights.length !== places.length) throw new Error(`These are not the weights of ${lesson.name}`);
  const memory = Buffer.alloc(size);
  for (const [index, [address, bytes, factor = 1, rounding = 0]] of places.entries())
    memory.writeIntLE(weights[index] * factor + rounding, address, bytes);
  for (let index = 0; index < 2048; index++)
    memory.writeInt16LE(Math.round(100 * Math.log(Math.exp(index / 64 - 16) + 0.5)), layout.odds + index * 2);

  const rows = rowsOf(lesson.variant);
  const setRow = (square: number, content: number, row: number): number =>
    memory.writeUInt16LE(row + 1, layout.rows + (square * CONTENTS + content) * 2);
  for (const [point, square] of lesson.variant.board.squares.entries()) {
    memory.writeUInt32LE(viewAt(point), layout.views + square * 4);
    for (const [piece, first] of rows.first.entries()) if (first >= 0) setRow(square, piece, first + point);
  }
  const [least, most] = rows.counters;
  for (let content = 1; content < CONTENTS; content++) {
    setRow(
      COUNTER_CELL,
      content,
      rows.counter + Math.max(least, Math.min(most, content - COUNTER_ZERO)) - least,
    );
    setRow(PHASE_CELL, content, Math.min(rows.phase + content, rows.count) - 1);
  }

  const { buffer } = (await startWabt()).parseWat(lesson.name, moduleText(layout, memory)).toBinary({});
  const file = Buffer.concat([gzipSync(buffer, { level: 9 }), Buffer.alloc(4)]);
  file.writeUInt32BE(checksumOf(file.subarray(0, -4)), file.length - 4);
  return file;
}

/** The weights in a file, for training to go on from. */
export async function unpack(lesson: Lesson, file: Uint8Array): Promise<Int16Array> {
  const { instance } = await WebAssembly.instantiate(gunzipSync(file.subarray(0, -4)));
  const memory = Buffer.from((instance.exports.memory as WebAssembly.Memory).buffer);
  return Int16Array.from(
    layOut(lesson).places,
    ([address, bytes, factor = 1, rounding = 0]) => (memory.readIntLE(address, bytes) - rounding) / factor,
  );
}
