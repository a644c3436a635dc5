import { catalogue } from '@fox-geese/text';

export const t = catalogue('table-line', {
  bridgeLost: 'The bridge is not answering. Trying again…',
  notAdmitted: 'The computer’s own table is private. To follow it, scan the code that the computer shows.',
  outdated: 'The bridge and this page are of different versions. Reload the page.',
  otherTab: 'Another tab has the board. Close it to go on here.',
  liveLost: 'The live server is not answering. Your move is sent as soon as it does.',
  noSeat: 'This device has no seat in that game. Open your invitation first.',
  vacant: 'Your opponent has not joined yet.',
  away: 'Your opponent is not connected just now.',
  unreachable: 'The table cannot be reached just now.',
  notLoaded: 'That part of the app could not be loaded. Check the connection, and reload the page.',
  unreadable: '{cause} A new game begins.',
  damaged: 'The saved match is damaged.',
});
