import { randomOpening } from '@fox-geese/engine';
import { copyGame, Game, sideName, variantOf } from '@fox-geese/rules';
import { writeRecord } from '@fox-geese/rules/records';
import type { Command } from 'commander';
import { playOut } from '../bots/game.ts';
import { type ScoredGame, scoreOf } from '../bots/score.ts';
import { printable, warn } from '../output.ts';
import {
  type Entrant,
  type PlayerFlags,
  parseEntrant,
  parseGames,
  playerHelp,
  playerOf,
  playWith,
  withTimeOptions,
} from './players.ts';
import { wholeNumberUpTo } from './service.ts';

interface MatchFlags extends PlayerFlags {
  variant?: string;
  games: number;
  opening: number;
  json?: boolean;
}

const PROGRESS_MS = 5000;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function printScore(played: ScoredGame[], a: Entrant, b: Entrant, { json, opening }: MatchFlags): void {
  const total = scoreOf(played);
  const { score, share, error, repeated } = total;
  if (repeated > 0)
    warn(
      `${repeated} games repeated earlier ones, and do not narrow the error. --opening ${opening + 4} would vary them.`,
    );
  const verdict = played.length > 0 ? ` A took ${percent(share)} ± ${percent(error)} of the points.` : '';
  // To a reader of records, this line is a comment.
  const line = printable(`% Score: A (${a.text}) ${score[0]}, B (${b.text}) ${score[1]}.${verdict}`);
  console.log(json ? JSON.stringify({ type: 'score', ...total }) : line);
}

async function run(first: Entrant, second: Entrant, flags: MatchFlags): Promise<void> {
  const seatOf = (name: string, entrant: Entrant) => ({
    name,
    ...entrant,
    player: playerOf(entrant, name, flags),
  });
  const [a, b] = [seatOf('A', first), seatOf('B', second)];
  const played: ScoredGame[] = [];
  let won = 0;
  let opening = new Game(flags.variant);
  warn(`Playing ${opening.variant}. A is ${a.text}, and B is ${b.text}.`);

  await playWith([a.player, b.player], async (signal) => {
    for (let number = 1; number <= flags.games; number++) {
      const side = number % 2 ? 'fox' : 'geese';
      const { fox, geese } = side === 'fox' ? { fox: a, geese: b } : { fox: b, geese: a };
      if (side === 'fox') opening = randomOpening(flags.variant, flags.opening, Math.random);
      const game = copyGame(opening);
      const title = `Game ${number} of ${flags.games}`;
      const ticker = setInterval(() => warn(`${title}: ${game.history.length} plies so far.`), PROGRESS_MS);
      const ending = await playOut(game, { fox, geese }, signal).finally(() => clearInterval(ticker));
      const moves = game.history;
      const points = ending.winner === 'draw' ? 0.5 : Number(ending.winner === side);
      played.push({ points, moves });
      won += points;

      const record = writeRecord(game, {
        tags: { Round: String(number), Fox: fox.text, Geese: geese.text },
        outcome: ending,
        annotations: ending.fault && [
          { ply: moves.length, comments: [ending.why], glyphs: [], variations: [] },
        ],
      });
      const event = { type: 'game', game: number, fox: fox.name, geese: geese.name, ...ending, record };
      console.log(flags.json ? JSON.stringify(event) : record);
      const result =
        ending.winner === 'draw'
          ? 'A draw'
          : `${points ? 'A' : 'B'} won as the ${sideName(variantOf(game), ending.winner).toLowerCase()}`;
      warn(`${title}, ${won}-${number - won}. ${result}. ${ending.why}.`);
    }
  });
  printScore(played, a, b, flags);
}

export function addMatchCommand(program: Command): void {
  withTimeOptions(program.command('match'))
    .description('play two bots or levels against each other, with the sides swapped')
    .argument('<a>', playerHelp, parseEntrant)
    .argument('<b>', 'the same', parseEntrant)
    .option('--variant <variant>', 'the game (classic by default)')
    .option('--games <number>', 'how many games', parseGames, 10)
    .option('--opening <plies>', 'begin each pair of games with random moves', wholeNumberUpTo(100), 0)
    .option('--json', 'print one object for each game, and then the score')
    .showHelpAfterError(
      'A command with spaces goes in quotes, as in "python3 bot.py". Add --help to see the options.',
    )
    .addHelpText(
      'after',
      '\nExamples:\n  fox-geese match "python3 bot.py" level:2\n  fox-geese match --variant bagh-chal --games 100 --opening 4 ./new ./old > games.pdn',
    )
    .action(run);
}
