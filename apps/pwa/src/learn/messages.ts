import { catalogue } from '@fox-geese/text';

/** The hub, and what the board screens under it share. */
export const t = catalogue('learn', {
  title: 'Learn',
  first: 'Learn to play',
  firstText: 'Move the fox, slip past the geese, then trap the fox.',
  lesson: 'Learn to win',
  lessonText: 'Hold the geese’s line, then break it as the fox.',
  stepsDone: '{done} of {steps} steps done',
  startHere: 'Start here',
  daily: 'Today’s puzzle',
  dailyText: 'The same for everyone, from a different game each day.',
  dailyDone: 'Solved',
  puzzles: 'Puzzles',
  puzzlesText: 'Just one move wins. Every game has them, and they never run out.',
  puzzlesDone: '{solved, number} solved · best run {best, number}',
  mine: 'Your lost games',
  mineText: 'They come back as puzzles, until you get them right.',
  analysis: 'Analysis board',
  analysisText: 'See the best lines, and write a study with variations and comments.',
  review: 'Review a game',
  reviewText: 'Open one from your library and find the move that lost it.',
  games: 'A lesson and the rules for each game',
  gameLesson: 'Lesson',
  gameRules: 'Rules',
  lessonDone: 'Lesson done',

  proven: 'Proven',
  estimate: 'Estimate',
  engineStopped: 'The engine stopped',
  engineFailed: 'It could not give an answer. Try again, or reload the page.',
  tableMissing: 'This game’s table could not be loaded. Go online and try again, or choose another game.',
  missingGame: 'This game is not on this device',
  missingGameText: 'It may have been deleted, or be stored in another browser.',
  toLibrary: 'Go to the library',
  chooseGame: 'Choose a game',
  setUp: 'Set up the board',
});

/** Why a move loses, by the kind of flaw. `side` made the move, and `fox` and `geese` are the two sides. */
export const flaws = catalogue('flaw', {
  through: '{piece, capital, the} gets through at {square}, where no {goose} can stand in its way again.',
  falls: '{piece, capital, the} on {square} falls.',
  arrives: '{piece, capital, the} gets to {square}, and that ends the game.',
  gap: 'A gap opens, and lets {piece, form, the} through to {square}.',
  cutOff: '{piece, capital, the} is cut off from {square}, and has less room to move.',
  escapes: '{piece, capital, the} gets away to {square} in time.',
  gains:
    '{piece, capital, the} takes up {square}, and {side, form, the} {side, agree, plural {are} other {is}} the worse for it.',
  trapped: '{fox, capital, the} {fox, agree, plural {are} other {is}} trapped on {squares, list, and}.',
  blocked: '{geese, capital, the} {geese, agree, plural {are} other {is}} left without a move.',
  slow: 'That gives {other, form, the} time, and the quick win is gone.',
  ends: 'The game ends before {side, form, the} can put it right.',
});
