import { catalogue } from '@fox-geese/text';

export const t = catalogue('camera', {
  picture: 'What the camera sees',
  opening: 'Starting the camera. Allow it if the browser asks.',
  looking: 'Prop the camera above or beside the board, with all of the board in the picture.',
  tapCorner: 'Or tap corner {number} of the squares in the picture, inside any frame.',
  tapPoint: 'Or tap point {number} of 4 in the picture, as the diagram shows.',
  printed:
    'A board printed from this app needs no taps, once all eight of its round marks are in the picture.',
  diagram: 'The four places to mark, numbered clockwise',
  outOfOrder: 'Those four places do not go round the board. Mark them again, clockwise.',
  handle: 'Handle {number}. Drag it, or move it with the arrow keys.',
  byHand: 'Place the grid by hand',
  setUp: 'Set the pieces up as the game shows, facing any way, and take your hands away.',
  misplaced:
    '{count, plural, one {The ringed place does} other {The # ringed places do}} not seem to match the game. Put the pieces right, or drag the handles if the grid is off.',
  insist: 'The pieces are right',
  adjusting: 'Drag the handles until the grid lies on the board.',
  adjust: 'Adjust the camera',
  again: 'Set up again',
  change: 'Change camera',
  private: 'No picture is stored or leaves this device.',
  photoTitle: 'Position from a photograph',
  photo: 'The photograph',
  choosePhoto: 'Choose a photograph',
  otherPhoto: 'Another photograph',
  photoHelp: 'Take it from above or at a slant, with the whole board in it.',
  notPicture: 'That file could not be opened as a picture. Choose a JPEG or PNG photograph.',
  tooLarge: 'That file is over {megabytes} MB. Choose a smaller photograph.',
  reading: 'Reading the photograph…',
  notFound: 'The game’s board was not found. Try another photograph.',
  correct: 'Tap a square to change what stands on it. Ringed squares were unclear.',
  impossible: 'This is not a position of the game: {reason}. Tap squares to put it right.',
  turn: 'Turn',
  swap: 'Swap sides',
  use: 'Use this position',
});

export const sayProblem = catalogue('camera-problem', {
  refused:
    'The camera is not allowed. Allow it for this site in the browser’s settings, usually beside the address, then try again.',
  missing: 'No camera was found. Connect one, or open this app on a phone.',
  busy: 'The camera could not be started. Close any other app or tab that is using it, then try again.',
  taken: 'The camera was unplugged or taken by another app. Get it back, then try again. The game is kept.',
  broken: 'The part of the app that reads pictures stopped working. Check the connection, then try again.',
  dark: 'The picture is too dark. Turn on a light, or move the board towards one.',
  glare: 'Light is glaring off the board. Move the lamp or the camera a little to one side.',
  shaky: 'The picture is shaking. Prop the camera on something firm.',
  'cut-off': 'Part of the board is cut off. Move the camera back until all of it shows.',
  far: 'The board is too small in the picture. Move the camera closer.',
  'no-board': 'No board is in sight yet. Point the camera at the whole board, from above or at a slant.',
  'other-size':
    'This board has a different number of squares from the game’s. Choose another game, or mark the corners of the part that you will play on.',
  lost: 'The camera has lost the board, and is reading no moves. Bring all of the board back into the picture.',
  covered: 'Part of the board is covered, and moves there are not seen. Take away whatever is over it.',
});
