import { catalogue } from '@fox-geese/text';

export const { sentence } = catalogue('board.parts', {
  astray: 'Put <{tag}> inside a <fox-geese-board>.',

  // The editor
  tools: 'Pieces and tools',
  tool: '{piece, capital}',
  erase: 'Erase',
  clear: 'Clear the board',
  start: 'Start position',
  turn: 'Side to move',
  toMove: '{side, capital} to move',
  asText: 'Position as text',
  invalid: '{reason, capital}.',
  held: '{square} selected',
  put: '{piece} on {square}',
  removed: '{piece} removed',
  unplayable: 'No piece can stand on {square}',

  // The puzzle
  task: 'Find the best move for {side, form, the}.',
  right: '✓ {move} is right. Go on.',
  rightAndSolved: '✓ {move} is right. Solved!',
  wrong: '✗ {move} is not it. Try another move.',
  solved: 'Solved!',
  shown: 'That was the move.',
  show: 'Show the move',
  again: 'Try again',
  noSolution: 'A puzzle needs a solution, such as solution="d8-c7"',
  earlyAlternatives: 'Only the last move of a solution may have alternatives',
  illegalSolution: 'The solution is not legal. {move}: {reason}',

  // The replay
  player: '{side, capital}: {name}',
  unreachable: 'The record at {address} did not load: check the address and its CORS headers',
  unserved: 'The record at {address} did not load: the server answered {status}',
  unreadable: 'The record cannot be read: {problem}',
  noSuchGame: 'game must be from 1 to {count}, not "{value}"',

  // The mirror
  connecting: '{to, select, bridge {Connecting to the bridge…} other {Connecting to the server…}}',
  lost: '{to, select, bridge {The bridge does not answer.} other {The server does not answer.}} Trying again…',
  noBoard: 'The bridge is waiting for its board.',
  settingUp: 'The pieces are being set up.',
  live: '● Live',
  vacant: 'The second player has not joined yet.',
  away: 'The device that this game is played on is offline.',
  stranger: 'This is not a bridge that the board understands; use the same version of both',
  badUrl: 'url must be a ws: or wss: address that this page may open, or a watching link, not "{value}"',
});
