import { writeFileSync } from 'node:fs';
import {
  GEESE_SIDE,
  livePosition,
  type Position,
  parsePosition,
  parseVariant,
  seededRandom,
  type Variant,
  victimCount,
} from '@fox-geese/rules';
import { leaflets } from '@fox-geese/rules/leaflets';
import { percentile } from '@fox-geese/testkit/bench';
import { makeEvaluation, type Weights } from '../../src/evaluation/index.ts';
import { type Style, styleOf } from '../../src/evaluation/style.ts';
import { weights } from '../../src/evaluation/weights.ts';
import { isForced } from '../../src/search/score.ts';
import { search } from '../../src/search/search.ts';
import { type Player, playMatch, playOut, shareOf, type Tally } from '../matches/match.ts';
import { geeseWins, safeWinsOf } from '../proven.ts';
import { chanceOf, fit, type Sample } from './fit.ts';
import { Handicap } from './handicap.ts';

export interface TuningOptions {
  rounds: number;
  /** Games of self-play in each round. */
  games: number;
  /** Positions searched for each move. */
  nodes: number;
  seed: number;
}

/** The games that each style learns from. One that is listed twice counts double. */
const teachers = [
  ...['classic', 'polish', 'koti-keliya', 'diamond', 'buffalo', 'schapendief', 'schapendief:rules=plain'],
  ...['renard', 'renard', 'renard:jumps=multi', 'renard:fox=diagonal-capture'],
  ...['cross', 'cross', 'cross', 'catch-the-hare', 'adugo', leaflets[0].variant, leaflets[1].variant],
  ...['cross:geese=15', 'cross:geese=17', 'asalto', 'asalto', 'two-foxes', 'bagh-chal', 'jeu-de-renard'],
];

/** The styles that also learn from a proof, and whose proof that is. */
const proofs: Partial<Record<Style, string>> = { guard: 'renard', roam: 'cross', advance: 'cross:geese=15' };
/** There is one proven position for this many from self-play. */
const PLAYED_PER_PROVEN = 3;
/** All but this share of the proven wins must score this much. The proofs reach only the safest wins. */
const DOUBTED = 0.02;
const LEAD = 50;

/** How much of a position's label comes from later in the game, rather than from the search made there. */
const HINDSIGHT = 0.9;
const STIFFNESS = 10;
/** Each side of each game gets one, so that even a one-sided game is won by both sides. */
const BLURS = [10, 10, 10, 60, 150];

const flatten = (named: Weights): number[] => Object.values(named).flat();

function reshape(like: Weights, values: readonly number[]): Weights {
  let next = 0;
  const entries = Object.entries(like).map(([name, old]) => [
    name,
    Array.isArray(old) ? old.map(() => values[next++]) : values[next++],
  ]);
  return Object.fromEntries(entries);
}

type Features = (position: Position) => number[];

/** An evaluation is linear in its weights, so with one weight of 1 and the rest 0 it gives that one's feature. */
function featuresOf(variant: Variant, like: Weights): Features {
  const values = flatten(like);
  const only = (chosen: number): number[] => values.map((_, index) => Number(index === chosen));
  const evaluations = values.map((_, index) => makeEvaluation(variant, reshape(like, only(index))));
  return (position) => evaluations.map((evaluate) => evaluate(position));
}

/** Plays games, and labels their quiet positions by temporal differences: TD(λ) over the search's scores. */
async function selfPlay(handicap: Handicap, current: Weights, options: TuningOptions): Promise<Sample[]> {
  const { variant } = handicap;
  const random = seededRandom(options.seed);
  const evaluation = makeEvaluation(variant, current);
  const features = featuresOf(variant, current);
  const samples: Sample[] = [];
  for (let count = 0; count < options.games; count++) {
    const turns: { chance: number; features?: number[] }[] = [];
    const player = (): Player => {
      const blur = BLURS[Math.floor(random() * BLURS.length)];
      return async (game, seed) => {
        const position = livePosition(game);
        const [best] = (await search(position, { nodes: options.nodes, evaluation, blur, seed })).moves;
        const telling = !isForced(best.score) && !victimCount(best.move) && position.quiet < 20;
        turns.push({
          chance: chanceOf(position.turn === GEESE_SIDE ? best.score : -best.score),
          features: telling && random() < 0.5 ? features(position) : undefined,
        });
        return best;
      };
    };
    const opening = handicap.opening(Math.floor(random() * 2 ** 30));
    const winner = await playOut(opening, { fox: player(), geese: player() }, random() * 2 ** 30);
    handicap.adjust(winner);
    let chance = { fox: 0, draw: 0.5, geese: 1 }[winner];
    for (const turn of turns.reverse()) {
      chance = HINDSIGHT * chance + (1 - HINDSIGHT) * turn.chance;
      if (turn.features) samples.push({ features: turn.features, chance });
    }
  }
  return samples;
}

/** Gives fresh samples of positions that the geese are proven to win. */
function lessonsOf(id: string, like: Weights, seed: number): (count: number) => Sample[] {
  const variant = parseVariant(id);
  const [isWon, features, random] = [safeWinsOf(id), featuresOf(variant, like), seededRandom(seed)];
  return (count) =>
    geeseWins(id, isWon, count, random).map((text) => ({
      features: features(parsePosition(variant, text)),
      chance: 1,
    }));
}

/** Self-play is too weak to know who stands better, so the bias is raised until the proven winner is favoured. */
function centred(chosen: Weights, proven: Sample[]): Weights {
  const values = flatten(chosen);
  const scores = proven.map(({ features }) =>
    features.reduce((sum, feature, index) => sum + feature * values[index], 0),
  );
  const shortfall = proven.length > 0 ? Math.max(0, Math.round(LEAD - percentile(scores, DOUBTED))) : 0;
  return { ...chosen, bias: (chosen.bias as number) + shortfall };
}

function save(style: string, tuned: Weights): void {
  Object.assign(weights, { [style]: tuned });
  const styles = Object.entries(weights).map(([name, named]) => {
    const entries = Object.entries(named).map(
      ([key, value]) => `${key}: ${JSON.stringify(value).replaceAll(',', ', ')},`,
    );
    const numbers = entries.filter((entry) => !entry.includes('[')).join(' ');
    const lines = [
      ...(numbers.match(/\S.{0,104},/g) ?? []),
      ...entries.filter((entry) => entry.includes('[')),
    ];
    return `  ${name}: {\n${lines.map((line) => `    ${line}\n`).join('')}  },\n`;
  });
  writeFileSync(
    new URL('../../src/evaluation/weights.ts', import.meta.url),
    `// Written by \`pnpm bench tune\`.\n// biome-ignore format: generated numbers\nexport const weights = {\n${styles.join('')}};\n`,
  );
}

async function compare(
  handicaps: Handicap[],
  [ours, theirs]: Weights[],
  options: TuningOptions,
): Promise<Tally[]> {
  const tallies: Tally[] = [];
  for (const [index, handicap] of handicaps.entries()) {
    const [player, opponent] = [ours, theirs].map((chosen): Player => {
      const evaluation = makeEvaluation(handicap.variant, chosen);
      return async (game, seed) =>
        (await search(livePosition(game), { nodes: options.nodes, evaluation, blur: 5, seed })).moves[0];
    });
    const firstSeed = (options.seed * 10 + index) * 1000;
    const { fox, geese } = await playMatch(
      (seed) => handicap.opening(seed),
      player,
      opponent,
      options.games,
      firstSeed,
    );
    tallies.push(fox, geese);
  }
  return tallies;
}

/** Improves one style's weights by self-play and proofs, and keeps them if they then beat the old. */
export async function tune(style: string, all: TuningOptions): Promise<void> {
  const old: Weights | undefined = weights[style as Style];
  if (!old) throw new Error(`There is no style ${style}; choose from ${Object.keys(weights).join(', ')}`);
  const handicaps = teachers
    .map((id) => new Handicap(parseVariant(id)))
    .filter(({ variant }) => styleOf(variant) === style);
  const options = { ...all, games: all.games / handicaps.length };
  const proof = proofs[style as Style];
  const lessons = proof ? lessonsOf(proof, old, options.seed) : () => [];
  let tuned = old;
  let samples: Sample[] = [];
  for (let round = 0; round < options.rounds; round++) {
    const fresh: Sample[] = [];
    for (const [index, handicap] of handicaps.entries())
      fresh.push(
        ...(await selfPlay(handicap, tuned, { ...options, seed: (options.seed * 100 + round) * 10 + index })),
      );
    samples = [
      ...samples.filter((_, index) => index % 3 > 0),
      ...fresh,
      ...lessons(fresh.length / PLAYED_PER_PROVEN),
    ];
    tuned = reshape(old, fit(samples, flatten(tuned), STIFFNESS));
  }

  const share = tuned === old ? 0.5 : shareOf(...(await compare(handicaps, [tuned, old], options)));
  console.log(
    `${style}: ${Math.round(share * 100)}% against the old weights; ${share > 0.5 ? 'kept' : 'dropped'}`,
  );
  save(style, centred(share > 0.5 ? tuned : old, lessons(2000)));
}
