// The endurance benchmark does each of these a hundred times, over the serial drivers.
import { seededRandom } from '@fox-geese/rules';
import { Endurance } from './support/endurance.ts';
import { test } from './support/test.ts';

test('kills lose no move', ({ room }) => new Endurance(room, 'chesslink', seededRandom(1)).run('kill', 6));

test('unplugs lose no move', ({ room }) => new Endurance(room, 'open', seededRandom(2)).run('unplug', 4));
