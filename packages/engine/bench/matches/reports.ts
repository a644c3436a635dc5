import { livePosition, parseVariant } from '@fox-geese/rules';
import { cpuMs, report } from '@fox-geese/testkit/bench';
import { loadNetwork } from '../../src/evaluation/network.ts';
import { loadOracle } from '../../src/exact/load.ts';
import { TOP_LEVEL } from '../../src/levels.ts';
import { playAtLevel } from '../../src/search/play.ts';
import { search } from '../../src/search/search.ts';
import type { SearchBudget } from '../../src/types.ts';
import { Handicap } from '../tuning/handicap.ts';
import { child } from './child.ts';
import { type Player, playMatch, playOut, shareOf, type Tally } from './match.ts';
import { type Openings, variedOpenings } from './openings.ts';
import { plainAlphaBeta } from './plain.ts';

interface Match {
  games: number;
  seed: number;
  /** Starts the side that usually wins at a handicap, so that the better player shows in a one-sided game. */
  even?: boolean;
}

/** The games that find a handicap's size, and the positions searched for each of their moves. */
const TRIAL = { games: 20, nodes: 500 };

const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

const atLevel =
  (level: number, limits?: SearchBudget): Player =>
  (game, seed) =>
    playAtLevel(game, level, seed, limits);

async function evenOpenings(variant: string): Promise<Openings> {
  const handicap = new Handicap(parseVariant(variant));
  const player = atLevel(TOP_LEVEL, { nodes: TRIAL.nodes });
  for (let seed = 1; seed <= TRIAL.games; seed++)
    handicap.adjust(await playOut(handicap.opening(seed), { fox: player, geese: player }, seed));
  return (seed) => handicap.opening(seed);
}

function reportMean(shares: number[], target: number): void {
  const mean = shares.reduce((sum, share) => sum + share) / shares.length;
  report('On average', percent(mean), { text: percent(target), met: mean >= target });
}

async function reportMatch(
  title: string,
  variant: string,
  [player, opponent]: Player[],
  { games, seed, even }: Match,
  target: number,
): Promise<number> {
  const openings = even ? await evenOpenings(variant) : variedOpenings(variant);
  const { fox, geese } = await playMatch(openings, player, opponent, games, seed);
  const share = shareOf(fox, geese);
  report(`${variant}: ${title}`, percent(share), { text: percent(target), met: share >= target });
  const scored = parseVariant(variant).rules.score;
  const reportSide = (side: string, { won, drawn, lost, plies, counters }: Tally): void => {
    const mean = (total: number): string => (total / (won + drawn + lost)).toFixed(1);
    const means = `${mean(plies)} plies${scored ? `, ${mean(counters.reduce((sum, counter) => sum + counter))} counters` : ''}`;
    report(`  as the ${side} side (${means})`, `+${won} =${drawn} -${lost}`);
  };
  reportSide('fox', fox);
  reportSide('geese', geese);
  if (!scored) return share;
  // Where one side always wins, the margins still show who played the same opening better.
  const points = geese.counters.map((own, opening) => (Math.sign(own - fox.counters[opening]) + 1) / 2);
  report(
    "  by each opening's counters over both games",
    percent(points.reduce((sum, point) => sum + point) / points.length),
  );
  return share;
}

/** The top level against another player, each with the same processor time or nodes for a move. */
async function againstRival(
  title: string,
  variant: string,
  match: Match,
  budget: SearchBudget,
  rival: Player,
  target: number,
): Promise<number> {
  await Promise.all([loadOracle, loadNetwork].map((load) => load(parseVariant(variant))));
  const spent = [0, 1].map(() => ({ ms: 0, moves: 0 }));
  const players = [atLevel(TOP_LEVEL, budget), rival].map(
    (player, index): Player =>
      async (game, seed) => {
        const start = cpuMs();
        const move = await player(game, seed);
        spent[index].ms += cpuMs() - start;
        spent[index].moves++;
        return move;
      },
  );
  // On a busy machine, a few milliseconds by the wall clock can pass without a player running at all.
  const wallClock = performance.now;
  performance.now = cpuMs;
  const share = await reportMatch(title, variant, players, match, target);
  performance.now = wallClock;
  const means = spent.map(({ ms, moves }) => (ms / moves).toFixed(1));
  report('  time used for a move, ours and theirs', `${means.join(' and ')} ms`);
  return share;
}

export const againstPlain = (variant: string, match: Match, timeMs: number): Promise<number> =>
  againstRival(
    `against plain alpha-beta at ${timeMs} ms`,
    variant,
    match,
    { timeMs },
    plainAlphaBeta(timeMs),
    0.7,
  );

/** The top level against the same search without a network or any table. */
export function againstGeneral(variant: string, match: Match, timeMs: number): Promise<number> {
  const rival: Player = async (game, seed) =>
    (await search(livePosition(game), { timeMs, seed, blur: 3, repetitionCost: 40 })).moves[0];
  return againstRival(
    `against the general evaluation at ${timeMs} ms`,
    variant,
    match,
    { timeMs },
    rival,
    0.5,
  );
}

/** The top level gets `topNodes` for a move in place of its second. */
const playersAt = (levels: number[], topNodes: number): Player[] =>
  levels.map((level) => atLevel(level, level === TOP_LEVEL ? { nodes: topNodes } : {}));

export async function againstLevelBelow(
  variant: string,
  match: Match,
  level: number,
  topNodes: number,
): Promise<void> {
  await reportMatch(
    `level ${level} against ${level - 1}`,
    variant,
    playersAt([level, level - 1], topNodes),
    match,
    0.65,
  );
}

export async function topAgainstEasy(
  variants: readonly string[],
  match: Match,
  topNodes: number,
): Promise<void> {
  const shares: number[] = [];
  for (const variant of variants)
    shares.push(
      await reportMatch('level 6 against 2', variant, playersAt([TOP_LEVEL, 2], topNodes), match, 0.9),
    );
  reportMean(shares, 0.9);
}

/** How a model of a small child does against level 0. */
export async function childAgainstGentle(variant: string, match: Match): Promise<void> {
  await reportMatch('a child against level 0', variant, [child, atLevel(0)], match, 0.5);
}
