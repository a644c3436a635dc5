import type { TableFile } from '@fox-geese/engine/tables';
import { catalogue, type Sentence } from '@fox-geese/text';
import { locale } from '../platform/language.ts';

export const t = catalogue('downloads', {
  table: '12×12 table',
  plan: '{geese, plural, one {winning plan for # goose} other {winning plan for # geese}}',
  endgame: 'endgame table',
  'title.bagh-chal': 'Bagh Chal, once all goats are placed',
  'title.koti-keliya': 'Perfect play on the 12×12 board',
  'title.cross-17': 'Renard et les Poules, and 17 geese on the cross',
  'title.cross-15': '15 geese on the cross',
  'title.cross-13': '13 geese on the cross',
  'title.alquerque-12': 'Catch the Hare',
  downloading: 'Downloading the {name} ({size})',
  missed: 'The {name} could not be downloaded. The computer plays on, but not at its best.',
  stored: 'The {name} is on this device, so the computer can use it offline.',
  absent: 'The {name} is not on this device. The computer needs it to play its best, and fetches it once.',
  unkept: 'The {name} is not on this device. It could not be kept, because storage is full or blocked.',
  unfinished:
    'The {name} is not on this device. The download did not finish. Check your connection and try again.',
  remove: 'Remove',
  download: 'Download {size}',
});

/** A heading, for a list of the downloads. */
export const tableTitle = ({ name }: TableFile): string => t(`title.${name}` as Parameters<typeof t>[0]);

/** The `name` and `size` that the sentences about a table take. */
export const tableValues = ({ plan, endgame, bytes }: TableFile): { name: Sentence; size: string } => ({
  name: plan ? t.sentence('plan', { geese: plan.geese }) : t.sentence(endgame ? 'endgame' : 'table'),
  size: (bytes / 1e6).toLocaleString(locale(), { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 }),
});
