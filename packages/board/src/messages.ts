import { catalogue } from '@fox-geese/text';

export const { sentence } = catalogue('board', {
  // The status line and the notices
  outcome: '{headline}. {why}.',
  thinking: '{turn} (the computer is thinking)',
  refused: '{reason, capital}',
  ambiguous: 'More than one chain ends there; choose each landing',

  // For screen readers
  empty: '{square}, empty',
  occupied: '{square}, {piece}',
  beyond: 'Off the board from {square}',
  target: '{cell}, legal move',
  noted: '{cell}, {note}',
  both: '{first}. {second}',
  backToMove: 'Back to this move',
  backToStart: 'Back to the start',
  counter: '{label}: {value}',
  unselected: 'Nothing selected',
  stuck: '{square} selected. It cannot move',
  selected: '{square} selected. It can go to {targets, list, or}',
  mayStop: 'Choose it again to stop here',
  offBoard: 'off the board',

  // For the page's author
  problem: '{problem}.',
  variant: 'Unknown variant "{value}": {reason}',
  position: 'Invalid position: {reason}',
  move: '{value}: {reason}',
  notAChoice: '{name} must be {choices, list, or}, not "{value}"',
  notAPly: 'ply must be a whole number, not "{value}"',
  noPicture: 'The picture "{name}" did not load; check its address',
  notLoaded: 'The script for {name} did not load; reload the page',
});
