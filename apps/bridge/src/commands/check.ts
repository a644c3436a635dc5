import { copyGame, describeTurn } from '@fox-geese/rules';
import { counted, endingOf, jsonOf } from '../words.ts';
import { newCommand } from './command.ts';
import { readRecordFile } from './record-file.ts';

const examples = `fox-geese check club-night.pdn
  fox-geese check moves.txt --variant renard:jumps=multi --json`;

export const checkCommand = newCommand('check', 'referee the games in a record', examples)
  .argument('<file>', 'a record, or - for standard input')
  .option('--variant <variant>', 'the variant of games that have no Variant tag')
  .option('--json', 'print one { variant, position, result } a line')
  .action(async (file, flags) => {
    for (const { heading, record } of await readRecordFile(file, flags.variant)) {
      const game = copyGame(record);
      const { outcome, moves } = record;
      const state = outcome ? endingOf(game, outcome) : `Unfinished. ${describeTurn(game)}.`;
      const words = `${heading}\n  Legal, ${counted(moves.length, 'ply', 'plies')}. ${state}\n  ${game.position}`;
      console.log(flags.json ? jsonOf(game, { result: outcome }) : words);
    }
  });
