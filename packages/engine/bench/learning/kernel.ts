// The WebAssembly that runs a network. It works in whole numbers, so it gives the same scores everywhere.
//
// The board is seen from each fox. Every point has a view: the board as it was last seen from there, and the sums of
// its pieces' weights. So a new board costs only the few points that differ, whichever moves led to it.
import { FOX } from '@fox-geese/rules';

/** A network's sizes in bytes or units, and the addresses of its parts. The board is at address 0. */
export interface Layout {
  board: number;
  width: number;
  hidden: number;
  /** For each square, its view's address. A view holds a board, `width` sums, and rows of `width` bytes. */
  views: number;
  /** For each square and each of 32 contents, the number of its row. */
  rows: number;
  /** The first layer's result. */
  units: number;
  /** The later layers for the fox to move, and how much further on they are for the geese. */
  later: number;
  laterSize: number;
  /** `100 ln(e^x + 1/2)`, for each 64th from -16 to 16. */
  odds: number;
}

const int = (value: number): string => `(i32.const ${value})`;
const get = (name: string): string => `(local.get $${name})`;
const set = (name: string, value: string): string => `(local.set $${name} ${value})`;
const op = (name: string, ...operands: string[]): string => `(${name} ${operands.join(' ')})`;
const plus = (a: string, b: string): string => op('i32.add', a, b);
const load = (offset: number, base = int(0)): string => op(`v128.load offset=${offset}`, base);
const times = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => make(index)).join('\n');
const ZERO = '(v128.const i32x4 0 0 0 0)';

/** Runs `body` with the local `name` at each square of the board whose byte in `test(offset)` is set. */
const eachSquare = (
  { board }: Layout,
  name: string,
  test: (offset: number) => string,
  body: string,
): string =>
  times(Math.ceil(board / 64), (run) => {
    const masks = Array.from({ length: Math.min(4, board / 16 - run * 4) }, (_, part) =>
      op(
        'i64.shl',
        op('i64.extend_i32_u', op('i8x16.bitmask', test(run * 64 + part * 16))),
        `(i64.const ${part * 16})`,
      ),
    );
    const bits = `${name}Bits`;
    return `${set(
      bits,
      masks.reduce((all, mask) => op('i64.or', all, mask)),
    )}
      (block $done (loop $next
        (br_if $done (i64.eqz ${get(bits)}))
        ${set(name, plus(int(run * 64), op('i32.wrap_i64', op('i64.ctz', get(bits)))))}
        ${set(bits, op('i64.and', get(bits), op('i64.sub', get(bits), '(i64.const 1)')))}
        ${body}
        (br $next)))`;
  });

/** Brings a view's sums up to date with the board, and adds those that are positive to the units. */
function look(layout: Layout): string {
  const { board, width, rows, units } = layout;
  const rowOf = (address: string): string => {
    const entry = plus(op('i32.shl', get('square'), int(5)), op('i32.load8_u', address));
    const row = op(`i32.load16_u offset=${rows}`, op('i32.shl', entry, int(1)));
    return plus(get('view'), op('i32.mul', row, int(width)));
  };
  const weights = (row: string, part: number): string =>
    op(`v128.load8x8_s offset=${board + width * 2 + part * 8}`, get(row));
  const sums = (part: number): string => load(board + part * 16, get('view'));
  const update = `${set('was', rowOf(plus(get('view'), get('square'))))} ${set('is', rowOf(get('square')))}
    ${times(width / 8, (part) => {
      const change = op('i16x8.sub', weights('is', part), weights('was', part));
      return op(`v128.store offset=${board + part * 16}`, get('view'), op('i16x8.add', sums(part), change));
    })}`;
  return `(func $look (param $view i32) (local $squareBits i64) (local $square i32) (local $was i32) (local $is i32)
    ${eachSquare(layout, 'square', (at) => op('i8x16.ne', load(at), load(at, get('view'))), update)}
    ${times(board / 16, (part) => op(`v128.store offset=${part * 16}`, get('view'), load(part * 16)))}
    ${times(width / 8, (part) => {
      const total = op('i16x8.add', load(units + part * 16), op('i16x8.max_s', sums(part), ZERO));
      return op(`v128.store offset=${units + part * 16}`, int(0), total);
    })})`;
}

/**
 * The later layers come 32 nodes at a time, or 16 if that is all: for each pair of units its weights, then the
 * biases, and then each side's output weights. The two outputs' biases are last.
 */
export const groupOf = (hidden: number): number => Math.min(hidden, 32);

function judge(layout: Layout): string {
  const { width, hidden, views, units, later, laterSize, odds } = layout;
  const group = groupOf(hidden);
  const [parts, weightsSize] = [group / 4, width * group * 2];
  const addPair = (pair: number): string =>
    `${set('pair', op(`v128.load32_splat offset=${units + pair * 4}`, get('unit')))}
    ${times(parts, (part) => {
      const products = op('i32x4.dot_i16x8_s', get('pair'), load((pair * parts + part) * 16, get('at')));
      return set(`node${part}`, op('i32x4.add', get(`node${part}`), products));
    })}`;
  const runGroup = `${times(parts, (part) => set(`node${part}`, load(weightsSize + part * 16, get('at'))))}
    ${set('unit', int(0))}
    (loop $pairs
      ${times(2, addPair)}
      ${set('at', plus(get('at'), int(parts * 32)))}
      (br_if $pairs (i32.ne (local.tee $unit ${plus(get('unit'), int(8))}) ${int(width * 2)})))
    ${times(parts, (part) => set(`node${part}`, op('i32x4.max_s', op('i32x4.shr_s', get(`node${part}`), int(6)), ZERO)))}
    ${times(2, (side) =>
      times(parts, (part) => {
        const products = op(
          'i32x4.mul',
          get(`node${part}`),
          load(((side + 1) * parts + part) * 16, get('at')),
        );
        return set(`side${side}`, op('i32x4.add', get(`side${side}`), products));
      }),
    )}
    ${set('at', plus(get('at'), int(parts * 48)))}`;
  const oddsOf = (side: number): string => {
    const lanes = [0, 1, 2, 3].map((lane) => op(`i32x4.extract_lane ${lane}`, get(`side${side}`)));
    const logit = op('i32.shr_s', lanes.reduce(plus, op(`i32.load offset=${side * 4}`, get('at'))), int(6));
    const held = op('i32x4.min_s', op('i32x4.splat', plus(logit, int(1024))), op('i32x4.splat', int(2047)));
    const index = op('i32x4.extract_lane 0', op('i32x4.max_s', held, ZERO));
    return op(`i32.load16_s offset=${odds}`, op('i32.shl', index, int(1)));
  };
  const view = op(`i32.load offset=${views}`, op('i32.shl', get('fox'), int(2)));
  return `(func (export "judge") (param $turn i32) (result i32)
    (local $foxBits i64) (local $fox i32) (local $at i32) (local $unit i32) (local $pair v128)
    (local $side0 v128) (local $side1 v128) ${times(parts, (part) => `(local $node${part} v128)`)}
    ${times(width / 8, (part) => op(`v128.store offset=${units + part * 16}`, int(0), ZERO))}
    ${eachSquare(layout, 'fox', (at) => op('i8x16.eq', load(at), op('i8x16.splat', int(FOX))), op('call $look', view))}
    ${set('at', plus(int(later), op('i32.mul', get('turn'), int(laterSize))))}
    ${times(hidden / group, () => runGroup)}
    ${op('i32.sub', oddsOf(1), oddsOf(0))})`;
}

/** A module in the text format, whose memory starts as `memory`. It imports nothing. */
export function moduleText(layout: Layout, memory: Uint8Array): string {
  const data = Buffer.from(memory).toString('hex').replace(/../g, '\\$&');
  return `(module (memory (export "memory") ${Math.ceil(memory.length / 65_536)}) (data ${int(0)} "${data}")
    ${look(layout)} ${judge(layout)})`;
}
