// The pictures that a page gives in CSS. They are read and drawn as SVG, so that they go wherever the art does.
import { type PieceLetter, sideOf } from '@fox-geese/rules';
import { quoted } from '../input.ts';
import { sentence } from '../messages.ts';
import type { Stage } from '../stage.ts';

const names = { f: 'fox', d: 'dog', G: 'geese', S: 'shepherd', board: 'board' };
const properties = Object.entries(names).map(([key, name]) => [key, `--fox-geese-${name}-image`]);

/** The addresses of the pictures that a page has given. */
export type Pictures = Partial<Record<keyof typeof names, string>>;

/** A side's second kind of piece looks like its first, unless it has a picture of its own. */
export const pictureOf = (pictures: Pictures, letter: PieceLetter): string | undefined =>
  pictures[letter] ?? pictures[sideOf(letter) === 'fox' ? 'f' : 'G'];

/** Makes an unseen element start a transition whenever a picture changes, which is the only news that CSS gives. */
export const probeStyles = `.speech{background-image:${properties.map(([, name]) => `var(${name},none)`)};transition:background-image 1ms allow-discrete}`;

for (const [, name] of properties)
  try {
    // An address then counts from the style sheet that gives it, and not from the page.
    CSS.registerProperty({ name, syntax: '<url> | none', inherits: true, initialValue: 'none' });
  } catch {
    // This is a server or an old browser, or another copy of the library got there first.
  }

/** The pictures that each board was last given, some of which may have been dropped since. */
const given = new WeakMap<Stage, string>();

export function readPictures(stage: Stage): void {
  const style = getComputedStyle(stage.host);
  const pictures: Record<string, string> = {};
  for (const [key, name] of properties) {
    const address = /^url\(\s*(["']?)(.+?)\1\s*\)$/s.exec(style.getPropertyValue(name))?.[2];
    if (address) pictures[key] = address.replace(/\\(\W)/g, '$1');
  }
  if (JSON.stringify(pictures) === (given.get(stage) ?? '{}') || !stage.host.isConnected) return;
  given.set(stage, JSON.stringify(pictures));
  stage.pictures = pictures;
  stage.report('pictures');
  stage.host.requestUpdate();
  // The board's own art comes back for a picture that does not load, since no game can be played unseen.
  for (const [key, src] of Object.entries(pictures))
    Object.assign(new Image(), { src }).onerror = () => {
      if (stage.pictures !== pictures) return;
      delete pictures[key];
      stage.report('pictures', sentence('noPicture', { name: quoted(src.split('/').at(-1)) }), 'style');
      stage.host.requestUpdate();
    };
}

/** Keeps a stage's pictures in step with the page's styles. */
export function watchPictures(stage: Stage, probe: Element): void {
  // It reports once the probe has been laid out, when styles cost nothing to read, and before it is painted.
  new ResizeObserver(() => readPictures(stage)).observe(probe);
  probe.addEventListener('transitionrun', () => readPictures(stage));
}
