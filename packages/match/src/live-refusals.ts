import { catalogue } from '@fox-geese/text';

const matchRefusals = {
  stale: 'The game had moved on, so that was not done.',
  over: 'The game is over.',
  'not-over': 'The game is not over yet.',
  'not-your-turn': 'It is not your turn.',
  'not-allowed': 'A player cannot do that in a live game.',
  'nothing-to-take-back': 'You have no move to take back.',
  'no-offer': 'That offer no longer stands.',
  'already-offered': 'You have offered that already.',
};
export type RefusalCode = keyof typeof matchRefusals;

/** Why a live server refuses: for the match's reasons, or its own. */
export const liveRefusals = catalogue('live', {
  ...matchRefusals,
  rules: '{reason, capital}.',
  malformed: 'A request must be a JSON object with "v": 1. Its "{field}" is missing or not valid.',
  'no-room':
    'There is no such game on this server. An invitation may have been withdrawn or have lapsed. A game is removed after {days} days without a move.',
  'bad-invitation': 'This invitation is not valid. Ask for the whole link again.',
  'seat-taken': 'Someone has taken this seat already. You can watch the game.',
  watching: 'You are watching this game, and cannot play in it.',
  'no-guest': 'Your opponent has not joined yet.',
  begun: 'Your opponent has joined, so the invitation cannot be withdrawn.',
  'too-many-games':
    'This network has started {limit} games here that are not finished, which is the limit. Finish one, withdraw an invitation, or try again in a day.',
  'too-long': 'A game of more than {limit} moves cannot be shown.',
  'server-full': 'This server has no room for another game. Try again later.',
  damaged: 'The server cannot read this game. Whoever runs it may have a backup.',
  'not-saved':
    'The server could not save that, so it was not done. Try again, and tell whoever runs the server.',
});
