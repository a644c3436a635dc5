import { setImmediate as breathe } from 'node:timers/promises';
import { randomOpening } from '@fox-geese/engine';
import { copyGame, describeOutcome, Game, type Outcome, opponent, type Side } from '@fox-geese/rules';
import { writeRecord } from '@fox-geese/rules/records';
import { type Contestant, Forfeit } from '../bots/bot.ts';
import { type ScoredGame, scoreOf } from '../bots/score.ts';
import { printable, warn } from '../output.ts';
import { nameOf } from '../words.ts';
import { gameCount, newCommand, wholeNumber } from './command.ts';
import { parseEntrant, playerHelp, playerOf, playWith, timeOption, timeoutOption } from './players.ts';

const PROGRESS_MS = 5000;

const examples = `fox-geese match "python3 bot.py" level:2
  fox-geese match --variant bagh-chal --games 100 --opening 4 ./new ./old > games.pdn`;

export const matchCommand = newCommand('match', 'play two bots or levels, with the sides swapped', examples)
  .argument('<a>', playerHelp, parseEntrant)
  .argument('<b>', 'the same', parseEntrant)
  .addOption(timeOption)
  .addOption(timeoutOption)
  .option('--variant <variant>', 'the game (classic by default)')
  .option('--games <number>', 'how many games', gameCount, 10)
  .option('--opening <plies>', 'begin each pair of games with random moves', wholeNumber(0, 100), 0)
  .option('--json', 'print one object for each game, and then the score')
  .showHelpAfterError('A command with spaces goes in quotes. Add --help to see the options.');

const percent = (share: number): string => `${Math.round(share * 100)}%`;

type Ending = Outcome & { fault?: Forfeit['fault']; why: string };

/** A record has no word for a forfeit, so one counts as a loss on time or as resigning. */
async function playOut(game: Game, players: Record<Side, Contestant>, signal: AbortSignal): Promise<Ending> {
  for (const player of Object.values(players)) player.reset?.();
  try {
    while (!game.result) {
      // The low levels answer without ever waiting, and Ctrl-C would not be heard.
      await breathe(undefined, { signal });
      game.play(await players[game.turn].move(game, signal));
    }
    return { ...game.result, why: describeOutcome(game, game.result).why };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    const [{ fault, message }, { name }] = [error, players[game.turn]];
    const reason = fault === 'timeout' ? 'time' : 'resignation';
    return { winner: opponent(game.turn), reason, fault, why: `${name} ${message}` };
  }
}

matchCommand.action(async (first, second, flags) => {
  const [a, b] = [playerOf(first, 'A', flags), playerOf(second, 'B', flags)];
  const textOf = (player: Contestant): string => (player === a ? first : second).text;
  const played: ScoredGame[] = [];
  let won = 0;
  let opening = new Game(flags.variant);
  warn(`Playing ${opening.variant}. A is ${first.text}, and B is ${second.text}.`);

  await playWith([a, b], async (signal) => {
    for (let number = 1; number <= flags.games; number++) {
      const players = number % 2 ? { fox: a, geese: b } : { fox: b, geese: a };
      if (number % 2) opening = randomOpening(flags.variant, flags.opening, Math.random);
      const game = copyGame(opening);
      const title = `Game ${number} of ${flags.games}`;
      const ticker = setInterval(() => warn(`${title}: ${game.history.length} plies so far.`), PROGRESS_MS);
      const ending = await playOut(game, players, signal).finally(() => clearInterval(ticker));
      const [{ winner, fault, why }, { fox, geese }, moves] = [ending, players, game.history];
      const points = winner === 'draw' ? 0.5 : Number(players[winner] === a);
      played.push({ points, moves });
      won += points;

      const tags = { Round: String(number), Fox: textOf(fox), Geese: textOf(geese) };
      const annotations = fault && [{ ply: moves.length, comments: [why], glyphs: [], variations: [] }];
      const record = writeRecord(game, { tags, outcome: ending, annotations });
      const event = { type: 'game', game: number, fox: fox.name, geese: geese.name, ...ending, record };
      console.log(flags.json ? JSON.stringify(event) : record);
      const result =
        winner === 'draw' ? 'A draw' : `${players[winner].name} won as the ${nameOf(game, winner)}`;
      warn(`${title}, ${won}-${number - won}. ${result}. ${why}.`);
    }
  });

  const total = scoreOf(played);
  const { score, share, error, repeated } = total;
  const remedy = `--opening ${flags.opening + 4} would vary them`;
  if (repeated > 0) warn(`${repeated} games repeated earlier ones, and do not narrow the error. ${remedy}.`);
  const verdict = played.length > 0 ? ` A took ${percent(share)} ± ${percent(error)} of the points.` : '';
  // To a reader of records, this line is a comment.
  const line = printable(`% Score: A (${first.text}) ${score[0]}, B (${second.text}) ${score[1]}.${verdict}`);
  console.log(flags.json ? JSON.stringify({ type: 'score', ...total }) : line);
});
