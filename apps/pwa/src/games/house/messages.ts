import { catalogue } from '@fox-geese/text';

export const t = catalogue('ownRules', {
  title: 'My own rules',
  about:
    'Sets and rule books disagree. Start from whatever is nearest to your leaflet and answer a few questions. The app then plays and referees by your rules.',
  leaflets: 'Start from a leaflet',
  games: 'Start from a game',
  inexact: 'Some of the rules of {game} cannot be chosen here. This is the nearest to it.',
  unreadable: 'The rules in this address cannot be played: {reason}. Start from one of these instead.',

  tool: 'The pieces',
  try: 'Try the rules',
  placeHelp: 'Tap a point to put a piece there, or to take it away.',
  tryHelp: 'Move either side. The arrows show how the pieces may go.',
  count: '{geese, plural, one {# goose} other {# geese}} and {foxes, plural, one {# fox} other {# foxes}}',
  points: 'Where the pieces start',
  mostFoxes: 'There can be four foxes at most. Tap one to take it away.',
  needFox: 'Place at least one fox.',
  needGoose: 'Place at least one goose.',
  gather:
    'The geese can never all stand on the top row: it holds {count}, and more than that would be left, or some cannot get there. Change that goal, the geese or their moves.',
  fill: 'The geese can never fill the fortress, since too few of them can get there. Change that goal, the geese or their moves.',
  reduce:
    'The fox can never take that many geese, since some can never be jumped. Change the number, the geese or their moves.',
  foxCannotWin: 'The fox can never win by these rules. Let it jump, or win by reaching the bottom row.',
  geeseCannotWin: 'The geese can never win by these rules. Add geese, or give them another way to win.',

  name: 'A name for these rules',
  numbered: 'You keep other rules under this name, so these will be “{name}”.',
  twin: 'You already keep these very rules, as “{name}”.',
  changed: '“{name}” was changed.',
  keep: 'Keep these rules',
  notKept: 'This browser would not store the rules. Send yourself their link, so as not to lose them.',
  send: 'Send as a link',
  forgotten: 'The rules were deleted. Games played by them are still in the library.',
});
