import { parsePosition, parseVariant, seededRandom } from '@fox-geese/rules';
import { report } from '@fox-geese/testkit/bench';
import { evaluationOf } from '../src/evaluation/index.ts';
import { loadOracle } from '../src/exact/load.ts';
import { provenMoves } from '../src/exact/proof.ts';
import { analyse } from '../src/index.ts';
import { foxWins, geeseWins, safeWinsOf } from './proven.ts';

const TARGET = 0.8;
const NODES = 2000;
/** Far from any seed that the tuner uses. */
const HELD_OUT = 1_000_000;

/** How often the engine favours the proven winner in positions that no plan settles. */
export async function reportJudgement(
  id: string,
  { games: count, seed }: { games: number; seed: number },
): Promise<void> {
  const variant = parseVariant(id);
  const random = seededRandom(HELD_OUT + seed);
  const { plan } = await loadOracle(variant);
  const offPlan = (position: string): boolean =>
    provenMoves(plan, parsePosition(variant, position)).length === 0;
  const proven = {
    geese: geeseWins(id, safeWinsOf(id), count * 10, random).filter(offPlan),
    fox: await foxWins(id, count, random),
  };

  const searched = async (position: string) => {
    const { score } = await analyse({ variant: id, position, moves: [] }, { nodes: NODES });
    return position.split(' ')[1] === 'g' ? score : -score;
  };
  const judges = {
    'the evaluation alone': async (position: string) =>
      evaluationOf(variant)(parsePosition(variant, position)),
    [`a search of ${NODES} nodes`]: searched,
  };
  for (const [name, judge] of Object.entries(judges))
    for (const [winner, positions] of Object.entries(proven)) {
      let right = 0;
      for (const position of positions) if ((await judge(position)) > 0 === (winner === 'geese')) right++;
      const share = right / positions.length;
      const target = { text: `${TARGET * 100}%`, met: share >= TARGET };
      report(
        `${id}: ${name}, ${positions.length} wins of the ${winner}`,
        `${(share * 100).toFixed(1)}%`,
        target,
      );
    }
}
