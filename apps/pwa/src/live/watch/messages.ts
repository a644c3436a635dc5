import { catalogue } from '@fox-geese/text';

export const t = catalogue('watch', {
  title: 'Let others watch',
  what: 'Whoever has the link sees the names, clocks and moves of this game, and of the next ones that you play on this device, until you stop.',
  start: 'Start showing',
  stop: 'Stop showing',
  stopping: 'The game will be removed as soon as the server can be reached.',
  isOn: 'Others can watch your games',
  send: 'Send the link',
  code: 'The link as a QR code',
  connecting: 'Connecting…',
  notConnected: 'The server cannot be reached. Trying again…',
  behind: 'Not connected: last known position',
  gone: 'This game is no longer shown.',
  club: 'Club page',
  clubCode: 'Club page’s code, if you have one',
  badCode: 'A club page’s code has eight letters and digits.',
  scan: 'Scan to watch, or to add your game',
  full: 'This page is full, with {count} boards.',
  add: 'Show my games here',
  added: 'The games that you play on this device now appear on the club page.',
  fullScreen: 'Full screen',
  noServer:
    'Watching needs a server. Start Fox & Geese on a computer, or give a server’s address under More.',
});
