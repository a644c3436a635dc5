import { catalogue } from '@fox-geese/text';

export const t = catalogue('play', {
  missingTitle: 'This game is not on this device',
  missingText: 'It may have been deleted. To send a game to another device, choose Share in its menu.',
  copied: 'This game was also played in another tab. Both versions are kept in the library.',

  welcome: 'New to this game?',
  learnToPlay: 'Learn to play',

  yourMove: 'Your move',
  thinking: 'The computer is thinking…',
  unfinished: 'Unfinished. {turn}',
  pausedAt: 'Clock paused. {turn}',
  theStart: 'The start',
  hintIs: 'Try: {move}',
  lookingForHint: 'Looking for a good move…',
  howToPlay: '{aim} Tap a piece, then where it should go.',
  noMoves: 'No moves were played.',
  backToGame: 'Back to the game',
  review: 'Review',
  youWin: 'You win!',
  sentence: '{text, capital}.',

  sendLink: 'Send link',

  menu: 'Menu',
  newGame: 'New game',
  share: 'Share',
  notLoaded: 'That part of the app could not be loaded. Check your connection and reload the page.',
  flip: 'Flip',
  flipBoard: 'Flip board',
  mute: 'Mute',
  unmute: 'Unmute',
  rules: 'Rules',
  analyse: 'Analyse',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  offerDraw: 'Offer a draw',
  resign: 'Resign',
  resignTitle: 'Resign?',
});
