import { type Assessment, analyse, review } from '@fox-geese/engine';
import {
  copyGame,
  describeOutcome,
  describeTurn,
  Game,
  listOf,
  type Side,
  sideName,
  variantOf,
} from '@fox-geese/rules';
import type { GameRecord } from '@fox-geese/rules/records';
import type { Command } from 'commander';
import { textDiagram } from './diagram.ts';
import { parseDuration } from './duration.ts';
import { readRecordFile, recordHeading } from './record-file.ts';

const LINES = 3;

interface Flags {
  variant?: string;
  position?: string;
  time?: number;
  json?: boolean;
}

/** "Geese win in 43 plies", or an estimate for `side`. */
function describeAssessment(game: Game, { winner, plies, score }: Assessment, side: Side): string {
  if (!winner)
    return `estimate ${score < 0 ? '' : '+'}${score.toFixed(2)} for the ${variantOf(game).sides[side].name}`;
  const { headline } = describeOutcome(game, { winner, reason: 'goal' });
  return plies ? `${headline} in ${plies} ${plies === 1 ? 'ply' : 'plies'}` : headline;
}

async function analysePosition(game: Game, { time, json }: Flags): Promise<void> {
  const analysis = await analyse(game, { lines: LINES, timeMs: time });
  if (analysis.warning) console.error(analysis.warning);
  if (json)
    return console.log(JSON.stringify({ variant: game.variant, position: game.position, ...analysis }));

  console.log(`${textDiagram(game)}\n`);
  if (game.result) {
    const { headline, why } = describeOutcome(game, game.result);
    return console.log(`${headline}. ${why}.`);
  }
  const basis = analysis.exact
    ? 'exact'
    : analysis.winner
      ? 'proven'
      : `searched ${analysis.depth} plies deep`;
  console.log(`${describeTurn(game)}: ${describeAssessment(game, analysis, game.turn)} (${basis}).`);
  for (const move of analysis.moves)
    console.log(`  ${move.move.padEnd(10)} ${describeAssessment(game, move, game.turn)}`);
  console.log('\nBest lines:');
  for (const [index, { moves }] of (analysis.lines ?? []).entries())
    console.log(`${index + 1}. ${moves.join(' ')}`);
}

async function reviewRecord(number: number, record: GameRecord, { time, json }: Flags): Promise<void> {
  const game = copyGame(record);
  const reviewed = await review(game, { timeMs: time });
  if (reviewed.warning) console.error(reviewed.warning);
  if (json)
    return console.log(
      JSON.stringify({ variant: game.variant, position: game.position, result: record.outcome, ...reviewed }),
    );

  const { moves, positions, turningPoint } = reviewed;
  const nameOf = (side: Side): string => sideName(variantOf(game), side);
  console.log(`${recordHeading(number, record)}\n\nPly  Side       Move       Verdict  Then`);
  moves.forEach(({ move, side, verdict, better }, index) => {
    const then = describeAssessment(game, positions[index + 1], 'fox');
    const instead = better.length ? `; better was ${better.join(', ')}` : '';
    console.log(
      `${String(index + 1).padStart(3)}  ${nameOf(side).padEnd(10)} ${move.padEnd(10)} ${verdict.padEnd(8)} ${then}${instead}`,
    );
  });

  if (turningPoint === undefined)
    return console.log(`\n${textDiagram(game)}\n\nNo move changed who was winning.\n`);
  const { move, better, exact } = moves[turningPoint];
  console.log(`\n${textDiagram(copyGame(record, turningPoint))}\n`);
  console.log(
    `Here, at ply ${turningPoint + 1}, ${move} ${exact ? 'threw' : 'probably threw'} the game away. Right was ${listOf(better, 'or')}.\n`,
  );
}

async function run(file: string | undefined, flags: Flags, command: Command): Promise<void> {
  const { variant, position } = flags;
  if (file === undefined) return analysePosition(new Game(variant, { position }), flags);
  if (position !== undefined) command.error('error: give a file or --position, not both');
  for (const { number, record } of await readRecordFile(file, variant))
    await (record.moves.length
      ? reviewRecord(number, record, flags)
      : analysePosition(copyGame(record), flags));
}

export function addAnalyseCommand(program: Command): void {
  program
    .command('analyse')
    .description('review the games in a record, or judge every move in a position')
    .argument('[file]', 'a record, or - for standard input')
    .option(
      '--variant <variant>',
      'the variant of the position (classic by default), or of games with no Variant tag',
    )
    .option('--position <position>', "the position to judge (the variant's start by default)")
    .option(
      '--time <ms>',
      'how long to search the position (default: 1000), or each move of a game on average (150)',
      parseDuration,
    )
    .option('--json', 'print one object a line')
    .addHelpText(
      'after',
      '\nExamples:\n  fox-geese analyse last-night.pdn\n  fox-geese analyse --position "8/8/8/8/5G2/2f5/3G4/G3G3 g"\n  fox-geese analyse --variant renard --json',
    )
    .action(run);
}
