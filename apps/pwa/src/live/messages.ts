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
