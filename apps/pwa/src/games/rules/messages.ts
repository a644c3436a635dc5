import { catalogue } from '@fox-geese/text';

export const t = catalogue('rulesPage', {
  noSuchGame: 'There is no such game',
  noSuchGameHelp: 'The address may have been cut short or mistyped.',
  unplayable: 'These rules cannot be played',
  allGames: 'See all the games',
  lesson: 'Learn by playing',
  allRules: 'All rules',
  adapt: 'My leaflet differs',
  kept: 'Kept. You will find them under Games.',
  notKept: 'This browser would not store the rules. Save the address of this page instead.',
  aliases: 'Also called {names}.',
  reconstruction: 'The set-up is a reconstruction.',
  live: 'Every board on this page is live: move either side, and it says why if a move is not allowed.',
  options: 'Options',
  usual: 'usual',
  history: 'History',
  related: 'Related games',
  sources: 'Sources: {sources}.',
  showMe: 'Show me',
  nextMove: 'Next move',
  startAgain: 'Start again',
});

/** For rules that are told from a description. `piece` is "the fox" or "a goose", and `side` a noun. */
export const told = catalogue('told', {
  setUp: 'The set-up',
  points:
    'The board {shape, select, cross {is a cross of} other {has}} {count} points. Pieces stand on the points and move along the lines{diagonals, select, some {, so they can go diagonally only where a diagonal is drawn} none {. There are no diagonals} other {, which run in all eight directions}}.',
  drawn: 'The board has {count} points. Pieces stand on the points and move along the lines.',
  chessboard: 'Any chess or draughts board of 8×8 will do. Only the dark squares are used.',
  tilted:
    'Turn a chessboard so that it stands on its corner, with a1 nearest {flock, form, the}. Only the dark squares are used.',
  checkered: 'The board is {files} squares wide and {ranks} deep. Only the dark squares are used.',
  grid: 'The board is {files} squares wide and {ranks} deep.',
  fortress: 'The {count} points from {from} to {to} are the fortress.',
  startOn: '{pieces, capital, the} {pieces, agree, plural {start} other {starts}} on {squares, list, and}.',
  fillRows:
    'There are {count} {pieces}. They fill {rows, plural, one {the bottom row} other {the bottom # rows}}{more, plural, =0 {} other {, and also {others, list, and}}}.',
  startAsShown: 'There are {count} {pieces}, set out as in the diagram.',
  placed:
    '{pieces, capital, the} {pieces, agree, plural {are placed first, one at a time,} other {is placed first,}} {where, list, and}.',
  reserve:
    'There are {count} {pieces}, which start off the board. On each of their turns, one is placed on any empty point. None may move until all have been placed.',
  first:
    '{side, capital, the} {side, agree, plural {make} other {makes}} the first move, and then the sides take turns.',
  afterPlacing:
    'Once that is done, {side, form, the} {side, agree, plural {make} other {makes}} the first move, and the sides take turns.',
  setUpCaption: 'The first moves of a game.',

  pieces: '{pieces, capital, the}',
  steps:
    '{piece, capital} steps to an empty {spot, select, points {point} other {square}} next to it, {ways}.',
  slides:
    '{piece, capital} moves {least, plural, one {up to {most}} other {from # to {most}}} steps in a straight line, {ways}, and never over another piece.',
  exactly:
    '{piece, capital} moves exactly {most} steps in a straight line, {ways}, and never over another piece.',
  runs: '{piece, capital} runs any distance in a straight line, {ways}, but never over another piece.',
  anyWay:
    '{kind, select, points {along any line} checkered {along any diagonal, forward or backward} other {in any direction}}',
  noDiagonal: 'up, down or sideways, but never diagonally',
  neverBack: '{ways, list, or}, but never back',
  someWays: '{ways, list, or}',
  forward: 'straight forward',
  'diagonally-forward': 'diagonally forward',
  sideways: 'sideways',
  'diagonally-back': 'diagonally back',
  back: 'straight back',
  takes:
    '{piece, capital} captures by landing on {victims, list, or}{spares, plural, =0 {} other {, but can never take {spared, list, or}}}.',
  within: '{piece, capital} must stay {where}.',
  exits:
    '{piece, capital} may leave the board from {row, select, bottom {the bottom row} top {the top row} other {{squares, list, or}}}, which takes a move.',
  earns:
    '{count, plural, =0 {That earns nothing, but brings safety} one {That adds one counter to the count} other {That adds # counters to the count}}.',
  costs:
    'If {piece} is captured, the count goes down by {count, plural, one {one counter} other {# counters}}.',
  harmless: '{pieces, capital, the} never {pieces, agree, plural {capture} other {captures}}.',
  peaceful: 'Nobody jumps in this game, and nobody is ever captured.',
  passes: 'With no move, {side, form, the} {side, agree, plural {pass} other {passes}}.',
  limit: 'At most {count} sideways moves',
  sidewaysLimit:
    '{side, capital, the} may make {count} sideways moves in a row between them. Then one of them must go forward, which starts the count again. If none can, they lose.',
  movesCaption: '{piece, capital, the} on {square} has {count} ways to go.',

  captures:
    '{side, capital, the} {duty, select, compulsory {must capture} other {{side, agree, plural {capture} other {captures}}}}',
  jumps:
    '{piece, capital} captures {victim, form, a} next to it by jumping over it, {ways}, to the empty {spot, select, points {point} other {square}} straight beyond.',
  oneJump: 'It takes one {victim} a turn.',
  chains: '{piece, capital} may jump again from where it lands, turning as it likes.',
  chainEnds: 'A jump that reaches the goal ends the chain, and the game.',
  optional: 'It never has to jump{chains, select, true {, and may stop at any landing} other {}}.',
  compulsory:
    'If a capture is there, one must be made{chains, select, true {, and a chain must go on for as long as it can. Any complete chain may be chosen, not only the longest} other {}}.',
  jumpCaption:
    '{count, plural, one {{victim, capital, the} on {square} has nobody behind it, and can be jumped} other {The chain takes # {victim} in one move}}.',

  huff: 'A missed capture is huffed',
  huffOnly:
    '{piece, capital} need not jump. But if it steps when it could have jumped, it is huffed: taken off the board at once. Its side then has no move, and loses.',
  huffAny:
    'If {side, form, the} make a step when a jump was there, one of them is huffed: taken off the board at once. It is the one that moved, if that one could have jumped. Otherwise it is the first that could, counting from a1 along each row.',
  huffCaption: '{piece, capital, the} on {square} walks away from a capture, and pays for it.',
  debt: 'A missed capture costs {victim, form, a}',
  owe: '{piece, capital} need not capture. But if it steps when it could have jumped, {side, form, the} are owed one more {victim}.',
  oweChain: 'It may stop at any landing, but stopping while it could go on also costs it {victim, form, a}.',
  repay:
    '{side, capital, the} start their turn by placing that {victim} on {squares, list, or}, and then move as usual. If those points are full, the debt waits. Only one is placed each turn, and there may come to be more than at the start.',

  wins: 'How {side, form, the} {side, agree, plural {win} other {wins}}',
  reach:
    '{side, capital, the} {many, select, true {win as soon as one of them reaches} other {wins by reaching}} {row, select, bottom {the bottom row, anywhere along it} top {the top row, anywhere along it} other {{squares, list, or}}}.',
  fill: '{side, capital, the} win by filling every point of the fortress.',
  gather: '{side, capital, the} {also, select, true {also } other {}}win when they all stand on the top row.',
  reduce:
    '{side, capital, the} {also, select, true {also } other {}}{side, agree, plural {win} other {wins}} {left, plural, =0 {by taking the last {victim}} one {when only one {victim} is left} other {when # {victims} or fewer are left}}{fortress, select, true {, too few to fill the fortress} other {}}.',
  take: '{side, capital, the} {side, agree, plural {win} other {wins}} by taking {count} {victims}.',
  trap: '{side, capital, the} {also, select, true {also } other {}}{side, agree, plural {win} other {wins}} by leaving {other, form, the} {jumps, select, true {no step and no jump} other {no move}}.',
  counting: 'Counting up',
  counted:
    'The game ends when {flock, form, the} {flock, agree, plural {have} other {has}} no piece left on the board. If the count is above zero, {flock, form, the} {flock, agree, plural {win} other {wins}}. Below zero {fox, form, the} {fox, agree, plural {win} other {wins}}, and zero is a draw.',
  stalled: 'If the game stalls',
  stall:
    'The game {winner, select, draw {is a draw} score {also ends, and is counted in the same way,} other {goes to {side, form, the}}} if the same position comes up for the third time, or each side makes fifty moves with no capture, no piece placed and no {piece} going forward. We added that rule so that every game ends.',
  noRepeats:
    'Once every piece has been placed, no move may bring back a position that the game has had, with the same side to move. A side that this leaves with no move loses. The game is a draw if each side makes fifty moves with no capture, no piece placed and no {piece} going forward.',
  endingCaption: '{side, capital, the} can win with one more move.',
});
