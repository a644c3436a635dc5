import { catalogue } from '@fox-geese/text';

export const t = catalogue('camera-problem', {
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
  lost: 'The board has moved or is covered. Uncover it and put it back, or set the camera up again.',
});
