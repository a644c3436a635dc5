import { catalogue } from '@fox-geese/text';
import { type Study, studyFields } from '../platform/study-address.ts';
import { tag } from './snippet.ts';

const t = catalogue('iframe', { title: 'Fox & Geese board' });

/** A position, a game or, with its solution and goal, a puzzle, as HTML for a site that allows frames but no scripts. */
export function iframeSnippet(study: Study, puzzle?: { solution: string; goal: string }): string {
  const fields = new URLSearchParams({
    ...studyFields({ ...study, branch: undefined }),
    ...puzzle,
  });
  const src = new URL(`embed.html#${fields}`, document.baseURI).href;
  return tag('iframe', {
    src,
    title: t('title'),
    width: '400',
    height: '600',
    style: 'border: 0; max-width: 100%',
    loading: 'lazy',
  });
}
