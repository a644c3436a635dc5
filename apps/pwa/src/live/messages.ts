import type { LiveRefusal } from '@fox-geese/match/live-client';
import '@fox-geese/match/live-refusals';
import { canSay, catalogue, say } from '@fox-geese/text';

/** A newer server may have reasons that this app has no words for. */
export const describeRefusal = (refusal: LiveRefusal): string =>
  canSay(refusal) ? say(refusal) : refusal.message;

export const t = catalogue('liveGame', {
  title: 'Live game',
  cannotOpen: 'This live game cannot be opened',
  badAddress: 'Its address was cut short or changed. Ask for the whole link again.',
  connecting: 'Connecting to the server…',
  unreachable: 'The server is not answering, or does not admit this site. Trying again…',

  inviteTitle: 'Invite your opponent',
  inviteHelp:
    'Send this link to one person, or let them scan the code. The game begins when they press Join.',
  invitation: 'Invitation',
  invitationText: 'Play {game} with me.',
  code: 'The invitation as a QR code',
  send: 'Send the invitation',
  withdraw: 'Withdraw the invitation',
  waiting: 'Waiting for your opponent to join…',
  youPlay: 'You play {side, form, the}.',
  joinTitle: 'You are invited to a game',
  joinTitleFrom: '{host} invites you to a game',
  join: 'Join',
  clock: 'Each player has {time}, and gains {increment} for each move.',
  plainClock: 'Each player has {time}.',
  noClock: 'There is no clock.',

  opponentHere: 'Live · Your opponent is here',
  opponentAway: 'Live · Your opponent is away',
  watching: 'Live · You are watching',
  notBegun: 'The game has not begun. If you were invited, your link was cut short: ask for the whole of it.',
  offline: 'The connection is lost. Trying again…',
  offlinePending: 'The connection is lost. What you did will be sent as soon as it is back.',
  used: 'This invitation has been used, so you are watching the game. Ask for a new one if it was meant for you.',
  senderAway: 'The device that sends this game is not connected. This is the last known position.',
  unreadable: 'This game cannot be shown here. Go online, update the app and open it again.',
  busy: 'Your last move or offer has not reached the server yet.',
  joined: 'Your guest has joined the game.',
  joinedBy: '{name} has joined your game.',
  open: 'Open',
  watchingLink: 'Send a link for watching',
  realBoard: 'Play on a real board',
});

export const watchText = catalogue('watch', {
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
