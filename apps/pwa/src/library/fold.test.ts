import { expect, test } from 'vitest';
import { fold } from './fold.ts';

test.each([
  ['Søren', 'soren'],
  ['Weiß', 'weiss'],
  ['WEIẞ', 'weiss'],
  ['Lebœuf', 'leboeuf'],
  ['Łódź', 'lodz'],
  ['Hélène Åke', 'helene ake'],
  ['Þórður Ægisson', 'thordur aegisson'],
  ['Đorđe Yıldız İpek', 'dorde yildiz ipek'],
  ['Ĳsbrand O’Neill', "ijsbrand o'neill"],
  ['Иван 狐', 'иван 狐'],
])('%s is found as %s', (name, typed) => expect(fold(name)).toBe(typed));
