import { choose } from '../solver/slices.ts';
import { codeLosses, familyIndex, LAYER_STRIDE, type Losses, MAGIC, VERSION } from '../tables/format.ts';
import { BitWriter } from './bit-writer.ts';
import { DiagramBuilder } from './diagram-builder.ts';
import { LayerSolver } from './layers.ts';
import { bigEndian, tableFile } from './table-file.ts';

/** Called with the share of the flocks solved, from 0 to 1. */
export type Progress = (share: number) => void;

function solveLosses(ranks: number, onProgress?: Progress): Losses {
  const solver = new LayerSolver(ranks);
  const diagram = new DiagramBuilder();
  const families: number[] = [];
  const flockSizes = Array.from({ length: solver.width }, (_, index) => index + 1);
  const total = flockSizes.reduce((flocks, geese) => flocks + choose(ranks * solver.width, geese), 0);
  let solved = 0;
  for (const geese of flockSizes)
    for (const { sum, layer, flocks } of solver.layers(geese)) {
      if (sum % LAYER_STRIDE === 0)
        for (const [fox, family] of diagram.addLayer(solver, layer, geese, sum).entries())
          families[familyIndex(ranks, geese, sum, fox)] = family;
      solved += flocks;
      onProgress?.(solved / total);
    }
  return { ranks, diagram, families };
}

/** Solves the checkerboard game on 8, 10 or 12 ranks, and gives its table's file. Only integers decide the bytes. */
export async function generateTable(ranks: number, onProgress?: Progress): Promise<Uint8Array> {
  const losses = solveLosses(ranks, onProgress);
  const writer = new BitWriter();
  await codeLosses(writer, losses);
  return tableFile(MAGIC, VERSION, [ranks], bigEndian(losses.diagram.size, 4), writer.bytes);
}
