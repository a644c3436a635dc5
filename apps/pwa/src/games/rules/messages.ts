import { catalogue } from '@fox-geese/text';

export const t = catalogue('rulesPage', {
  noSuchGame: 'There is no such game',
  noSuchGameHelp: 'The address may have been cut short or mistyped.',
  unplayable: 'These rules cannot be played',
  unplayableHelp: '{reason, capital}.',
  badLink: 'This link cannot be opened',
  damaged: 'It was cut short or changed on its way here. Ask for it again, and copy the whole of it.',
  newer: 'It comes from a newer version of the app. Go online, update the app and open it again.',
  allGames: 'See all the games',
  play: 'Play',
  lesson: 'Learn by playing',
  allRules: 'All rules',
  analyse: 'Analyse',
  change: 'Change',
  adapt: 'My leaflet differs',
  keep: 'Keep these rules',
  kept: 'Kept. You will find them under Games.',
  notKept: 'This browser would not store the rules. Save the address of this page instead.',
  send: 'Send as a link',
  aliases: 'Also called {names}.',
  reconstruction: 'The set-up is a reconstruction.',
  live: 'Every board on this page is live: move either side, and it says why if a move is not allowed.',
  options: 'Options',
  usual: 'usual',
  whoWins: 'Who should win?',
  solved:
    'This game is solved. {side, capital, the} {side, agree, plural {win} other {wins}} with best play, in {moves} moves.',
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
    'The board has {count} points. Pieces stand on the points and move along the lines{diagonals, select, some {, so they can go diagonally only where a diagonal is drawn} none {. There are no diagonals} other {, which run in all eight directions}}.',
  checkered: 'The board is {files} squares wide and {ranks} deep. Only the dark squares are used.',
  grid: 'The board is {files} squares wide and {ranks} deep.',
  force: '{count, plural, one {{piece, form, a}} other {# {piece}}}',
  forces: 'The game starts with {forces, list, and}, as in the diagram.',
  placed:
    '{pieces, capital, the} {pieces, agree, plural {are placed first, one at a time,} other {is placed first,}} {where}.',
  reserve:
    'Off the board wait {count} {pieces}. On each of their turns, one is placed on any empty point. None may move until all have been placed.',
  first:
    '{side, capital, the} {side, agree, plural {make} other {makes}} the first move, and then the sides take turns.',
  setUpCaption: 'The first moves of a game.',

  pieces: '{pieces, capital, the}',
  steps: '{piece, capital} steps to the next empty {spot, select, points {point} other {square}}, {ways}.',
  slides:
    '{piece, capital} moves {least, plural, one {up to {most}} other {from # to {most}}} steps in a straight line, {ways}, and never over another piece.',
  exactly:
    '{piece, capital} moves exactly {most} steps in a straight line, {ways}, and never over another piece.',
  anyWay: 'along any line',
  anyDiagonal: 'along any diagonal',
  noDiagonal: 'up, down or sideways, but never diagonally',
  neverBack: '{ways, list, or}, but never back',
  someWays: '{ways, list, or}',
  forward: 'straight forward',
  'diagonally-forward': 'diagonally forward',
  sideways: 'sideways',
  'diagonally-back': 'diagonally back',
  back: 'straight back',
  takes: 'It captures {victims, list, or} by landing on it.',
  within: 'It must stay {where}.',
  exits: 'It may leave the board from {squares, list, or}.',
  earns: 'That adds {count, plural, one {one counter} other {# counters}} to the count.',
  costs: 'If it is captured, the count goes down by {count, plural, one {one counter} other {# counters}}.',
  harmless: '{pieces, capital, the} never {pieces, agree, plural {capture} other {captures}}.',
  passes: 'With no move, {side, form, the} {side, agree, plural {pass} other {passes}}.',
  sidewaysLimit: 'After {count} sideways moves in a row, {side, form, the} must go forward.',
  movesCaption: '{piece, capital, the} on {square} has {count} ways to go.',

  captures: '{side, capital, the} {side, agree, plural {capture} other {captures}}',
  jumps:
    '{piece, capital} captures {victim, form, a} next to it by jumping over it, {ways}, to the empty {spot, select, points {point} other {square}} straight beyond.',
  oneJump: 'It takes one {victim} a turn.',
  chains: 'It may jump again from where it lands, turning as it likes.',
  optional: 'It never has to jump{chains, select, true {, and may stop at any landing} other {}}.',
  compulsory:
    'If a capture is there, one must be made{chains, select, true {, and a chain must go on for as long as it can. Any complete chain may be chosen, not only the longest} other {}}.',
  jumpCaption:
    '{count, plural, one {{victim, capital, the} on {square} has nobody behind it} other {The chain takes # {victim} in one move}}.',

  huff: 'A missed capture is huffed',
  huffOnly:
    '{piece, capital} need not jump. But if it steps when it could have jumped, it is huffed: taken off the board at once. Its side then has no move, and loses.',
  huffAny:
    'If {side, form, the} make a step when a jump was there, one of them is huffed: taken off the board at once. It is the one that moved, if that one could have jumped. Otherwise it is the first that could, counting from a1 along each row.',
  huffCaption: '{piece, capital, the} on {square} walks away from a capture, and pays for it.',
  owe: 'For each capture that is passed up, {side, form, the} place one more {piece} on {squares, list, or} before a move.',

  wins: 'How {side, form, the} {side, agree, plural {win} other {wins}}',
  reach:
    '{side, capital, the} {side, agree, plural {win} other {wins}} when {piece} reaches {squares, list, or}.',
  fill: '{side, capital, the} win by filling all {count} points from {from} to {to}.',
  gather: '{side, capital, the} win when they all stand on row {rank}.',
  reduce:
    '{side, capital, the} {side, agree, plural {win} other {wins}} {left, plural, =0 {by taking the last {victim}} one {when only one {victim} is left} other {when only # {victims} or fewer are left}}.',
  take: '{side, capital, the} {side, agree, plural {win} other {wins}} by taking {count} {victims}.',
  trap: '{side, capital, the} {also, select, true {also } other {}}{side, agree, plural {win} other {wins}} if {other, form, the} {other, agree, plural {have} other {has}} no move.',
  never: '{side, capital, the} can never win by these rules.',
  counted:
    'The game ends when {flock, form, the} {flock, agree, plural {have} other {has}} no piece left on the board. It also ends if the same position comes up for the third time, or after fifty moves each with no progress.',
  scored:
    '{side, capital, the} {side, agree, plural {win} other {wins}} if the count is {winner, select, geese {above} other {below}} zero at the end.',
  stall:
    'The game {winner, select, draw {is a draw} other {goes to {side, form, the}}} if the same position comes up for the third time, or each side makes fifty moves with no capture, no piece placed and no {piece} going forward. We added that rule so that every game ends.',
  endingCaption: '{why}.',
});
