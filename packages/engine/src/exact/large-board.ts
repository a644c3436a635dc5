import { fileOf, GEESE_SIDE, GOOSE, rankOf, type Square } from '@fox-geese/rules';
import { familyIndex, LAYER_STRIDE, type Losses } from '../tables/format.ts';
import type { SolvedTable } from './oracle.ts';
import { type Value, WON } from './proof.ts';

const MOST_REMEMBERED = 50_000;

/** Answers from a table's kept layers, and remembers what searching the layers between them has found. */
export function largeBoardTable({ ranks, diagram, families }: Losses): SolvedTable {
  const indexOf = (square: Square): number => (rankOf(square) * ranks + fileOf(square)) >> 1;
  const flock = new Uint8Array(ranks / 2);
  const remembered = new Map<number, Value>();
  return {
    distances: false,
    value(position, search) {
      const geese = position.counts[GOOSE];
      const fox = indexOf(position.pieceSquares[0]);
      let sum = 0;
      for (let goose = 0; goose < geese; goose++) {
        const square = position.squareOf(GEESE_SIDE, goose);
        let place = goose;
        for (; place > 0 && flock[place - 1] > indexOf(square); place--) flock[place] = flock[place - 1];
        flock[place] = indexOf(square);
        sum += rankOf(square);
      }
      if (sum % LAYER_STRIDE === 0)
        return diagram.has(families[familyIndex(ranks, geese, sum, fox)], flock, geese) ? WON : -WON;

      // The key is the position itself and no hash of it, so what is remembered stays proven.
      let key = fox + 1;
      for (let goose = 0; goose < geese; goose++) key = key * 73 + flock[goose];
      let value = remembered.get(key);
      if (value === undefined) {
        value = search(position);
        if (remembered.size === MOST_REMEMBERED) remembered.clear();
        remembered.set(key, value);
      }
      return value;
    },
  };
}
