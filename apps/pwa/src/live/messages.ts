import { catalogue } from '@fox-geese/text';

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
  notBegun: 'The game has not begun. One seat is still free.',
  offline: 'The connection is lost. Trying again…',
  offlinePending: 'The connection is lost. What you did will be sent as soon as it is back.',
  sending: 'Sending your move…',
  askTakeback: 'Ask to take back',
  resignText: 'Your opponent will win this game.',
  watchingLink: 'Send a link for watching',
  realBoard: 'Play on a real board',
});
