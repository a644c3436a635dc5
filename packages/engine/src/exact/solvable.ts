// What is proven of which games, going by what they are. House rules that amount to such a game are solved too.
import { FOX, GOOSE, memoised, parseVariant, STRIDE, type Variant } from '@fox-geese/rules';
import { geeseStep } from '../evaluation/style.ts';
import { type TableFile, tableFiles } from '../tables/catalogue.ts';

/** The checkerboard games that are solved. Those with no table are solved on the device. */
export const solvedIds = ['classic', 'classic:far-row=lose', 'polish', 'koti-keliya', 'diamond'];

/** Every position of a board this small, with this few geese, can simply be visited. */
const TINY_POINTS = 12;
const TINY_FLOCK = 3;

/** One fox against geese that all start on the board, with no score and no rule against repeating. */
const isLoneFox = ({ pieces, rules }: Variant): boolean =>
  Object.keys(pieces).length === 2 &&
  pieces.f?.count[1] === 1 &&
  !(rules.reserve || rules.score || rules.placing?.piece === 'G' || rules.repetition === 'forbidden');

/** Such a game in which the pieces take single steps and nothing else. */
const isChase = (variant: Variant): boolean =>
  isLoneFox(variant) &&
  !variant.rules.passes?.length &&
  variant.patterns.every(({ rays, jumps, exits }) => !(rays || jumps || exits));

const mostGeese = ({ pieces }: Variant): number => pieces.G?.count[1] ?? 0;

/** All that decides a chase once its pieces are on the board. */
const essenceOf = ({ board, patterns, goals, rules }: Variant): string =>
  JSON.stringify([
    board.tilted,
    board.squares.map((from) => [from, ...[FOX, GOOSE].map((piece) => patterns[piece].neighbours[from])]),
    goals.map(({ kind, piece, squares, to }) => [kind, piece, squares, to]),
    rules.sidewaysLimit,
  ]);

const twinOf = memoised((variant: Variant): string | undefined => {
  if (variant.board.kind !== 'checkered' || !isChase(variant)) return undefined;
  const isTwin = (solved: Variant): boolean =>
    essenceOf(solved) === essenceOf(variant) && mostGeese(variant) <= mostGeese(solved);
  return solvedIds.find((id) => isTwin(parseVariant(id)));
});

/** The one of `solvedIds` that a variant amounts to, however it starts. Failing that, its own id. */
export const solvedIdOf = (variant: Variant): string => twinOf(variant) ?? variant.id;

/** A tiny chase in which the geese never go back and must win before the game stalls. */
export const isTiny = (variant: Variant): boolean =>
  variant.board.squares.length <= TINY_POINTS &&
  mostGeese(variant) <= TINY_FLOCK &&
  variant.rules.stallWinner === 'fox' &&
  !variant.rules.placing &&
  isChase(variant) &&
  !geeseStep(variant, -1);

/** Whether the winner of every position is known. */
export const isSolved = (variant: Variant): boolean => twinOf(variant) !== undefined || isTiny(variant);

/** The only steps that a plan asks of a goose: to either side, and straight forward. A record names one by its place. */
export const PLAN_WAYS = [-1, STRIDE, 1];

/** Each of those along the lines of a board, between points: places in `board.squares`. */
export const planSteps = ({ board, patterns }: Variant): Record<'from' | 'to' | 'way', number>[] =>
  board.squares.flatMap((square, from) =>
    PLAN_WAYS.flatMap((step, way) =>
      patterns[FOX].neighbours[square].includes(square + step)
        ? { from, to: board.squares.indexOf(square + step), way }
        : [],
    ),
  );

/**
 * Whether the plan made for one game wins another: its geese can make every step of the plan, and its fox has no step,
 * jump or goal that the plan does not reckon with. Penalties do not matter, since the fox is never offered a jump.
 */
function planFits(made: Variant, variant: Variant): boolean {
  const { board, patterns, goals, rules, depths } = variant;
  const { squares, tilted } = board;
  const [fox, goose, reckoned] = [patterns[FOX], patterns[GOOSE], made.patterns[FOX]];
  return (
    String(squares) === String(made.board.squares) &&
    isLoneFox(variant) &&
    !rules.passes?.includes('fox') &&
    rules.sidewaysLimit === undefined &&
    !(tilted || fox.rays || fox.exits || goose.rays) &&
    goals.every((goal) => goal.winner === 'geese' || goal.squares.every((at) => !depths[at])) &&
    planSteps(made).every(({ from, to }) => goose.neighbours[squares[from]].includes(squares[to])) &&
    squares.every(
      (from) =>
        fox.neighbours[from].every((to) => reckoned.neighbours[from].includes(to)) &&
        (fox.jumps?.[from] ?? []).every((jump) => reckoned.jumps?.[from].includes(jump)),
    )
  );
}

/** An endgame's table ignores history, so it serves under either rule on repetition. */
const endgameRulesOf = ({ rules }: Variant): string => JSON.stringify({ ...rules, repetition: undefined });

function fits({ plan, endgame, name, variant: made }: TableFile, variant: Variant): boolean {
  if (plan)
    return variant.rules.setup.split('G').length - 1 === plan.geese && planFits(parseVariant(made), variant);
  return endgame
    ? endgameRulesOf(parseVariant(made)) === endgameRulesOf(variant)
    : name === solvedIdOf(variant);
}

/** The file that a variant is played from: its solved table, its endgame, or a plan for its geese. */
export const tableFor = (variant: Variant): TableFile | undefined =>
  tableFiles.find((table) => fits(table, variant));
