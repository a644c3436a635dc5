// Checks what a puzzle claims against the rules, through `Game` alone. It imports nothing from the engine, so a fault
// in the prover or in a table cannot hide here too.
import { Game, type Side } from '@fox-geese/rules';
import type { Chase } from './chase.ts';
import { ForcedPlay } from './forced-play.ts';

export interface Claim {
  variant: string;
  lead: { position: string; move: string };
  position: string;
  side: Side;
  solution: string;
  /** The solution alone will `win`, or will within `plies` `finish` the game, `hold` off defeat or `keep` every piece. */
  goal: 'win' | 'finish' | 'hold' | 'keep';
  plies?: number;
}

const other = (side: Side): Side => (side === 'fox' ? 'geese' : 'fox');

function* finishFaults(
  game: Game,
  { variant, position, side, solution, plies = 0 }: Claim,
): Generator<string> {
  // Players count in turns, by which a win is as quick as by plies or quicker. The claim must hold both ways.
  const play = new ForcedPlay(game, side, { inTurns: true });
  if (new ForcedPlay(game, side).after(plies, [solution]).length === 0)
    yield `${solution} does not win in ${plies} plies`;
  if (play.after(plies - 1, [solution]).length > 0) yield `${solution} wins in fewer than ${plies} plies`;
  const rivals = game.moves().filter((move) => move !== solution);
  // The shorter searches are cheap, and show the longest which defences to try first.
  for (let fewer = plies % 2; fewer <= plies; fewer += 2) play.after(fewer, rivals);
  for (const rival of play.after(plies + 2, rivals)) yield `${rival} wins too`;
  // A printed sheet and an embedded board give the position without its lead.
  if (new ForcedPlay(new Game(variant, { position }), side).after(plies, [solution]).length === 0)
    yield `${solution} does not win without the lead`;
}

function* defenceFaults(game: Game, { side, solution, goal, plies = 0 }: Claim): Generator<string> {
  const play = new ForcedPlay(game, other(side), { orCapture: goal === 'keep' });
  if (play.after(plies + 2, [solution]).length > 0) yield `${solution} does not ${goal}`;
  const losing = play.after(plies);
  for (const move of game.moves())
    if (move !== solution && !losing.includes(move)) yield `${move} would ${goal} too`;
}

function* winFaults(game: Game, { side, solution }: Claim, chase: Chase): Generator<string> {
  for (const move of game.moves()) {
    const winner = move === solution ? side : other(side);
    game.play(move);
    if (!chase.wins(game, winner)) yield `no win for the ${winner} side was found after ${move}`;
    game.undo();
  }
}

/** What is wrong with a puzzle: nothing, if it is sound. The goal `win` needs a `chase` of its variant. */
export function faultsOfPuzzle(claim: Claim, chase?: Chase): string[] {
  const { variant, lead, position, side, solution, goal } = claim;
  const game = new Game(variant, { position: lead.position, moves: [lead.move] });
  if (game.position !== position || game.turn !== side) return ['the lead gives another position'];
  if (!game.moves().includes(solution)) return [`${solution} is not legal`];
  if (goal === 'win') return [...winFaults(game, claim, chase as Chase)];
  return [...(goal === 'finish' ? finishFaults(game, claim) : defenceFaults(game, claim))];
}
