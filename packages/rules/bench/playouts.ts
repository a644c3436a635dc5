// Random games through the public `Game` and through the inner loop.
import { cpuMs, percentile, report } from '@fox-geese/testkit/bench';
import { Game, generate, livePosition, MoveList, resultOf, seededRandom } from '../src/index.ts';

/** Plays one game, and returns its length. */
type Playout = () => number;

const ROUNDS = 9;
const ROUND_MS = 400;
const innerTargets: Record<string, number> = { classic: 10, renard: 2.5 };
const variant = process.argv[2];

function publicPlayout(): Playout {
  const random = seededRandom(1);
  return () => {
    const game = new Game(variant);
    let plies = 0;
    for (; !game.result; plies++) {
      const moves = game.moves();
      game.play(moves[(random() * moves.length) | 0]);
    }
    return plies;
  };
}

/** It tests every ending at every ply, and then unmakes the game. */
function innerPlayout(): Playout {
  const position = livePosition(new Game(variant));
  const list = new MoveList();
  const random = seededRandom(1);
  return () => {
    for (generate(position, list); !resultOf(position, list.length); generate(position, list))
      position.make(list.moves[(random() * list.length) | 0]);
    const plies = position.ply;
    while (position.ply > 0) position.unmake();
    return plies;
  };
}

function millionPliesPerCpuSecond(playout: Playout): number {
  const start = cpuMs();
  const microseconds = (): number => (cpuMs() - start) * 1000;
  let plies = 0;
  while (microseconds() < ROUND_MS * 1000) for (let game = 0; game < 100; game++) plies += playout();
  return plies / microseconds();
}

/** After one round to warm up. */
const medianRate = (playout: Playout): number =>
  percentile(Array.from({ length: ROUNDS + 1 }, () => millionPliesPerCpuSecond(playout)).slice(1), 0.5);

report(`Playouts through Game, ${variant}`, `${medianRate(publicPlayout()).toFixed(2)} M plies/s`);

const inner = medianRate(innerPlayout());
const target = innerTargets[variant];
report(
  `Playouts in the inner loop, ${variant}`,
  `${inner.toFixed(2)} M plies/s`,
  target ? { text: `${target} M`, met: inner >= target } : undefined,
);
