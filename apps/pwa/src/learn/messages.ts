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
  lessonDone: 'Lesson done',

  proven: 'Proven',
  estimate: 'Estimate',
  engineStopped: 'The engine stopped',
  engineFailed: 'It could not give an answer. Try again, or reload the page.',
  tableMissing: 'This game’s table could not be loaded. Go online and try again, or choose another game.',
});

/** Why a move loses, by the kind of flaw. `side` made the move, and `fox` and `geese` are the two sides. */
export const flaws = catalogue('flaw', {
  through: '{piece, capital, the} gets through at {square}, where no {goose} can stand in its way again.',
  falls: '{piece, capital, the} on {square} falls.',
  arrives: '{piece, capital, the} gets to {square}, and that ends the game.',
  gap: 'A gap opens, and lets {piece, form, the} on {from} through to {square}.',
  cutOff: '{piece, capital, the} on {from} is cut off from {square}, and has less room to move.',
  shutIn: '{piece, capital, the} on {square} is shut in, and cannot move.',
  spared: '{better} would have won {piece, form, the} on {square}.',
  worse: 'Nothing shows at once, but {better} would have left {side, form, the} better placed.',
  escapes: '{piece, capital, the} gets away to {square} in time.',
  gains: '{piece, capital, the} takes up {square}, where {side, form, the} should have gone.',
  trapped: '{fox, capital, the} {fox, agree, plural {are} other {is}} trapped on {squares, list, and}.',
  blocked: '{geese, capital, the} {geese, agree, plural {are} other {is}} left without a move.',
  slow: 'That gives {other, form, the} time, and the quick win is gone.',
  ends: 'The game ends before {side, form, the} can put it right.',
});

/** Why the engine gave no answer, for the player. */
export const describeFailure = (error: unknown): string =>
  t((error as Error).name === 'TableError' ? 'tableMissing' : 'engineFailed');
