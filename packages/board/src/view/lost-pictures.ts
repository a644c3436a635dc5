import { catalogue } from '@fox-geese/text';
import { quoted } from '../input.ts';
import type { Stage } from '../stage.ts';

const { sentence } = catalogue('board', {
  noPicture: 'The picture "{name}" did not load; check its address',
});

/** Brings the board's own art back for each picture that does not load, since no game can be played unseen. */
export function dropLostPictures(stage: Stage): void {
  for (const [key, src] of Object.entries(stage.pictures))
    Object.assign(new Image(), { src }).onerror = () => {
      if (!Object.values(stage.pictures).includes(src)) return;
      stage.pictures = Object.fromEntries(Object.entries(stage.pictures).filter(([name]) => name !== key));
      stage.report('pictures', sentence('noPicture', { name: quoted(src.split('/').at(-1)) }), 'style');
      stage.host.requestUpdate();
    };
}
