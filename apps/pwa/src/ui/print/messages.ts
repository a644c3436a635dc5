import { catalogue } from '@fox-geese/text';

export const t = catalogue('print', {
  print: 'Print',
  paper:
    '{count, plural, one {This is one page} other {These are # pages}}, for A4 or Letter paper. Print on one side only.',
  preview: 'What will be printed',

  kitTitle: 'Print a board',
  kitAbout: 'Print the board, the pieces to cut out and the rules.',
  size: 'Size of the board',
  sheets: '{count, plural, one {One sheet} other {# sheets}}',
  sizeHelp: 'Each piece will be {width, number} mm wide.',
  unplayable: 'These rules cannot be printed',
  unplayableHelp: '{reason, capital}.',
  board: 'The board',
  boardPart: 'The board, sheet {number} of {count}',
  keepMarks: 'Keep the eight round marks, because the camera finds the board by them.',
  cutAndJoin:
    'Cut along the dashed lines, and glue each cut edge over its grey strip so that the lines meet.',
  glue: 'Glue sheet {number} here',
  pieces: 'The pieces',
  cutOut: 'Glue this sheet to card, and then cut the pieces out.',
  spares: '{count, plural, one {One piece is a spare} other {# pieces are spares}}, for later in the game.',
  counters: '{count, plural, one {The counter is} other {The # counters are}} for keeping count.',
  start: 'The start',
  scan: 'Scan this code, and a phone will referee your game by these rules.',
  code: 'A QR code that opens the referee',

  gameTitle: 'Print this game',
  gamePaper: 'It fits A4 or Letter paper.',
  badLink: 'This game cannot be printed',
  player: '{side, capital}: {name}',
  after: 'After {move}',
  ending: '{headline}. {why}.',
  instead: 'Instead of {move}: {moves}',

  puzzlesTitle: 'Print puzzles',
  puzzlesAbout: 'The solutions are on a page of their own.',
  finding: 'Finding puzzle {number} of {count}…',
  others: 'Other puzzles',
  puzzles: 'Puzzles',
  task: 'Each puzzle has one right first move. Draw it on the board.',
  solutions: 'Solutions',
});
