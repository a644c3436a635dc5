// House rules: the ways in which leaflets and rule books differ, as options, and the rules that each choice gives.
import { catalogue, type SentenceValues } from '@fox-geese/text';
import { linesAmong, parseLine } from '../board.ts';
import { compile, type Variant } from '../compile.ts';
import type { BoardDescription, GoalDescription, Heading, RulesDescription } from '../description.ts';
import { startable } from '../ending.ts';
import { RulesError } from '../error.ts';
import {
  alquerque,
  anyWay,
  crossBoard,
  crossRows,
  fox,
  goose,
  neverBack,
  orthogonally,
} from '../games/parts.ts';
import { type GameInfo, type GameOption, makeVariant, type Options } from '../options.ts';
import { anyDirection, makeSquare } from '../square.ts';

const REFUSAL = 'Impossible house rules';
/** Why house rules are refused. */
const refused = catalogue('house', {
  ranks: 'this board has {ranks} ranks, and the set-up has {given}; write it like {example}',
  foxes: 'the set-up needs one to four foxes (f), and has {count}',
  geese: 'the set-up needs at least one goose (G)',
  winsAt: 'fox-wins-at must be a whole number of geese, from 0',
  foxLines: 'a checkerboard has only diagonals, so the fox must be free to move along them',
  geeseLines: 'a checkerboard has only diagonals, so the geese cannot move straight',
  noJumps: 'without jumps, a capture can be neither compulsory nor huffed',
  fortressBoard: 'only the cross boards have a fortress',
  fortressGeese: 'it takes nine geese to fill the fortress, and the set-up has {count}',
  tooFew:
    'the fox wins at {winsAt, plural, one {# goose} other {# geese}}, and the set-up has only {count}, so the game would be over before it began',
});

const crossPoints = [...new Set(crossRows.split(' ').flatMap(parseLine))];
const everyLine = linesAmong(crossPoints, anyDirection).map((line) => line.map(makeSquare).join(' '));
const crossSetup = '7.7.7.3f3.GGGGGGG.2GGG2.2GGG2';

const crossWith = (lines: string[]): BoardDescription => ({ kind: 'points', lines, scenery: true });
const checker = (size: number): BoardDescription => ({ kind: 'checkered', files: size, ranks: size });

/** Each board, with its usual set-up. */
export const houseBoards: Record<string, { board: BoardDescription; setup: string }> = {
  cross: { board: crossBoard, setup: crossSetup },
  'cross-plain': { board: crossWith(crossRows.split(' ')), setup: crossSetup },
  'cross-full': { board: crossWith(everyLine), setup: crossSetup },
  alquerque: { board: alquerque, setup: '5.5.G1f1G.GGGGG.GGGGG' },
  checker8: { board: checker(8), setup: '3f4.8.8.8.8.8.8.G1G1G1G1' },
  checker10: { board: checker(10), setup: '5f4.10.10.10.10.10.10.10.10.G1G1G1G1G1' },
  checker12: { board: checker(12), setup: '5f6.12.12.12.12.12.12.12.12.12.12.G1G1G1G1G1G1' },
};

export const geeseMoves: Record<string, readonly Heading[]> = {
  any: anyWay,
  'no-back': neverBack,
  straight: ['forward', 'sideways'],
  forward: ['forward', 'diagonally-forward'],
};

/** The value of `setup` that stands for the board's own. */
export const USUAL_SETUP = 'usual';
export const MOST_FOXES = 4;

/** Only the form asks in words, and `house-form.ts` has them. */
const option = (id: string, ...choices: string[]): GameOption => ({
  id,
  label: id,
  choices: choices.map((id) => ({ id, label: id })),
});

export const house: GameInfo = {
  id: 'house',
  name: 'House rules',
  aliases: ['My own rules'],
  options: [
    option('board', ...Object.keys(houseBoards)),
    option('setup', USUAL_SETUP),
    option('first', 'fox', 'geese'),
    option('start', 'fixed', 'free'),
    option('fox', 'any', 'orthogonal', 'diagonal-capture'),
    option('geese', ...Object.keys(geeseMoves)),
    option('jumps', 'multi', 'single', 'none'),
    option('capture', 'optional', 'compulsory', 'huff'),
    option('fox-wins-at', '5'),
    option('fox-goal', 'none', 'home'),
    option('geese-goal', 'none', 'fortress', 'far-row'),
  ],
};

/** The set-up that the options give, as a position's board field. */
export const layoutOf = ({ board, setup }: Options): string =>
  (setup === USUAL_SETUP ? houseBoards[board].setup : setup).replaceAll('.', '/');

export const countIn = (options: Options, letter: 'f' | 'G'): number =>
  layoutOf(options).split(letter).length - 1;

/** Why one option cannot have its value, given the board, the set-up and whether there are jumps. */
export function conflictOf(options: Options, id: string): Parameters<typeof refused>[0] | undefined {
  const value = options[id];
  const isCheckered = houseBoards[options.board].board.kind === 'checkered';
  const jumps = options.jumps !== 'none';
  if (id === 'fox' && isCheckered && value !== 'any') return 'foxLines';
  if (id === 'geese' && isCheckered && value === 'straight') return 'geeseLines';
  if (id === 'capture' && !jumps && value !== 'optional') return 'noJumps';
  if (id === 'fox-wins-at' && jumps && countIn(options, 'G') <= Number(value)) return 'tooFew';
  if (id !== 'geese-goal' || value !== 'fortress') return undefined;
  if (!options.board.startsWith('cross')) return 'fortressBoard';
  return countIn(options, 'G') < 9 ? 'fortressGeese' : undefined;
}

function refuse(key: Parameters<typeof refused>[0], values?: SentenceValues): never {
  throw new RulesError('variant', refused.sentence(key, values), REFUSAL);
}

function describeRules(options: Options): RulesDescription {
  const setup = layoutOf(options);
  const { board } = houseBoards[options.board];
  const top = setup.split('/').length;
  const jumps = options.jumps !== 'none';
  const goals: GoalDescription[] = [];
  const zones: Record<string, string> = {};
  if (options['fox-goal'] === 'home') {
    goals.push({ kind: 'reach', piece: 'f', zone: 'home' });
    zones.home = 'a1-l1';
  }
  if (jumps) goals.push({ kind: 'reduce', to: Number(options['fox-wins-at']) });
  const zone = options['geese-goal'];
  if (zone !== 'none') {
    goals.push({ kind: zone === 'fortress' ? 'fill' : 'gather', zone });
    zones[zone] = zone === 'fortress' ? 'c5-e7' : `a${top}-l${top}`;
  }
  const jumping = {
    jumps: options.fox === 'orthogonal' ? orthogonally : anyWay,
    chains: options.jumps === 'multi',
  };
  return {
    board,
    zones,
    pieces: {
      f: { ...fox, moves: options.fox === 'any' ? anyWay : orthogonally, ...(jumps && jumping) },
      G: { ...goose, moves: geeseMoves[options.geese] },
    },
    setup,
    first: options.first === 'fox' ? 'fox' : 'geese',
    ...(options.start === 'free' && { placing: { piece: 'f' } }),
    goals,
    ...(options.capture !== 'optional' && { penalty: { kind: options.capture as 'compulsory' | 'huff' } }),
  };
}

function checkOptions(options: Options): void {
  const example = houseBoards[options.board].setup;
  const [foxes, geese] = [countIn(options, 'f'), countIn(options, 'G')];
  const [ranks, given] = [example.split('.').length, layoutOf(options).split('/').length];
  if (given !== ranks) refuse('ranks', { ranks, given, example });
  if (foxes < 1 || foxes > MOST_FOXES) refuse('foxes', { count: foxes });
  if (geese < 1) refuse('geese');
  // The count comes last, so that a fortress on a checkerboard is refused for being that.
  for (const id of ['fox', 'geese', 'capture', 'geese-goal', 'fox-wins-at']) {
    const conflict = conflictOf(options, id);
    if (conflict) refuse(conflict, { count: geese, winsAt: Number(options['fox-wins-at']) });
  }
}

/** `given` has every option. Throws a `RulesError` if they cannot go together. */
export function houseVariant(given: Options): Variant {
  if (!/^\d{1,9}$/.test(given['fox-wins-at'])) refuse('winsAt');
  const dotted = layoutOf(given).replaceAll('/', '.');
  const setup = dotted === houseBoards[given.board].setup ? USUAL_SETUP : dotted;
  const options = { ...given, setup, 'fox-wins-at': String(Number(given['fox-wins-at'])) };
  checkOptions(options);
  const made = startable(() => compile(makeVariant(house, options), house, options, describeRules(options)));
  if ('code' in made) throw new RulesError('variant', made, REFUSAL);
  return made;
}
