import type { Variant } from '@fox-geese/rules';
import { deriveSections } from '../derive-sections.ts';
import { type Guide, publish, type WrittenGuide } from '../guide.ts';
import { classic, kotiKeliya, polish } from './checkerboard.ts';
import { asalto, cross, renard } from './cross-board.ts';
import { diamond } from './diamond.ts';
import { buffalo, schapendief } from './herds.ts';
import { relatives } from './relatives.ts';

const written: Record<string, WrittenGuide> = {
  classic,
  polish,
  'koti-keliya': kotiKeliya,
  diamond,
  renard,
  cross,
  asalto,
  schapendief,
  buffalo,
  ...relatives,
};

const published = new Map(Object.entries(written).map(([id, guide]) => [id, publish(id, guide)]));

/** A game's written guide, with whatever that leaves out told from the description. */
export function guideFor(variant: Variant): Guide {
  const guide = published.get(variant.game.id) ?? { options: {}, history: [] };
  return { ...guide, sections: guide.sections ?? deriveSections(variant) };
}
