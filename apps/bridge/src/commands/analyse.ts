import { type Assessment, analyse, review } from '@fox-geese/engine';
import { copyGame, describeTurn, Game, listOf, type Side, sideName, variantOf } from '@fox-geese/rules';
import { counted, endingOf, jsonOf, nameOf, textDiagram, winOf } from '../words.ts';
import { milliseconds, newCommand } from './command.ts';
import { type FiledGame, readRecordFile } from './record-file.ts';

const LINES = 3;

const examples = `fox-geese analyse last-night.pdn
  fox-geese analyse --position "8/8/8/8/5G2/2f5/3G4/G3G3 g"
  fox-geese analyse --variant renard --json`;

export const analyseCommand = newCommand(
  'analyse',
  'review games, or judge every move in a position',
  examples,
)
  .argument('[file]', 'a record, or - for standard input')
  .option('--variant <variant>', "the position's game (classic by default), or that of records with no tag")
  .option('--position <position>', "the position to judge (the variant's start by default)")
  .option(
    '--time <ms>',
    'for the position (default: 1000), or a move of a game on average (150)',
    milliseconds,
  )
  .option('--json', 'print one object a line');

type AnalyseFlags = ReturnType<typeof analyseCommand.opts>;

/** "Geese win in 43 plies", or an estimate for `side`. */
function describeAssessment(game: Game, { winner, plies, score }: Assessment, side: Side): string {
  if (winner) return `${winOf(game, winner)}${plies ? ` in ${counted(plies, 'ply', 'plies')}` : ''}`;
  return `estimate ${score < 0 ? '' : '+'}${score.toFixed(2)} for the ${nameOf(game, side)}`;
}

async function analysePosition(game: Game, { time, json }: AnalyseFlags): Promise<string> {
  const analysis = await analyse(game, { lines: LINES, timeMs: time });
  if (analysis.warning) console.error(analysis.warning);
  if (json) return jsonOf(game, analysis);
  if (game.result) return `${textDiagram(game)}\n\n${endingOf(game, game.result)}`;
  const { exact, winner, depth, moves, lines = [] } = analysis;
  const basis = exact ? 'exact' : winner ? 'proven' : `searched ${depth} plies deep`;
  return [
    `${textDiagram(game)}\n\n${describeTurn(game)}: ${describeAssessment(game, analysis, game.turn)} (${basis}).`,
    ...moves.map((move) => `  ${move.move.padEnd(10)} ${describeAssessment(game, move, game.turn)}`),
    '\nBest lines:',
    ...lines.map((line, index) => `${index + 1}. ${line.moves.join(' ')}`),
  ].join('\n');
}

async function reviewRecord({ heading, record }: FiledGame, { time, json }: AnalyseFlags): Promise<string> {
  const game = copyGame(record);
  const reviewed = await review(game, { timeMs: time });
  if (reviewed.warning) console.error(reviewed.warning);
  if (json) return jsonOf(game, { result: record.outcome, ...reviewed });
  const { moves, positions, turningPoint } = reviewed;
  const rows = moves.map(({ move, side, verdict, better }, index) => {
    const columns = [sideName(variantOf(game), side).padEnd(10), move.padEnd(10), verdict.padEnd(8)];
    const then = describeAssessment(game, positions[index + 1], 'fox');
    const instead = better.length ? `; better was ${better.join(', ')}` : '';
    return `${String(index + 1).padStart(3)}  ${columns.join(' ')} ${then}${instead}`;
  });
  const table = `${heading}\n\nPly  Side       Move       Verdict  Then\n${rows.join('\n')}`;
  const diagram = textDiagram(copyGame(record, turningPoint));
  if (turningPoint === undefined) return `${table}\n\n${diagram}\n\nNo move changed who was winning.\n`;
  const { move, better, exact } = moves[turningPoint];
  const blame = `Here, at ply ${turningPoint + 1}, ${move} ${exact ? 'threw' : 'probably threw'} the game away.`;
  return `${table}\n\n${diagram}\n\n${blame} Right was ${listOf(better, 'or')}.\n`;
}

analyseCommand.action(async (file, flags) => {
  const { variant, position } = flags;
  if (file === undefined) return console.log(await analysePosition(new Game(variant, { position }), flags));
  if (position !== undefined) analyseCommand.error('error: give a file or --position, not both');
  for (const filed of await readRecordFile(file, variant))
    if (filed.record.moves.length > 0) console.log(await reviewRecord(filed, flags));
    else console.log(await analysePosition(copyGame(filed.record), flags));
});
