// HTML for other sites.
import { type Outcome, type Side, sides } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { type Study, studyFields } from '../platform/study-address.ts';

/** `true` is an attribute with no value. `false`, undefined and blank text leave it out. */
export type Attributes = Record<string, string | boolean | undefined>;

const LINE_LIMIT = 45;

const quoted = (value: string): string =>
  `"${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`;

/** An element as an author would write it: on one line if it is short, else with an attribute a line. */
export function tag(name: string, attributes: Attributes = {}, child = ''): string {
  const written = Object.entries(attributes).flatMap(([attribute, value]) => {
    if (value === true) return attribute;
    return typeof value === 'string' && value.trim() ? `${attribute}=${quoted(value)}` : [];
  });
  const oneLine = `<${[name, ...written].join(' ')}>`;
  const opening = oneLine.length > LINE_LIMIT ? `<${[name, ...written].join('\n  ')}\n>` : oneLine;
  return `${opening}${child && `\n  ${child.replaceAll('\n', '\n  ')}\n`}</${name}>`;
}

export const board = (attributes: Attributes, child?: string): string =>
  tag('fox-geese-board', attributes, child);

export const scriptTag = (address: string): string => `<script src=${quoted(address)}></script>`;

const t = catalogue('iframe', { title: 'Fox & Geese board' });

/** What only a frame's address holds: a puzzle's solution and goal, or a game's players and ending. */
type FrameFields = Partial<Record<'solution' | 'goal' | Side, string> & Outcome>;

/** An ending that the moves do not show, from a frame's address. */
export function outcomeIn(fields: URLSearchParams): Outcome | undefined {
  const winner = sides.find((side) => side === fields.get('winner'));
  const reason = fields.get('reason');
  if (reason === 'agreement') return { winner: 'draw', reason };
  return winner && (reason === 'resignation' || reason === 'time') ? { winner, reason } : undefined;
}

/** A position, a game or a puzzle, as HTML for a site that allows frames but no scripts. */
export function iframeSnippet(study: Study, more: FrameFields = {}): string {
  const fields = new URLSearchParams(studyFields({ ...study, branch: undefined }));
  for (const [name, value] of Object.entries(more)) if (value) fields.set(name, value);
  const src = new URL(`embed.html#${fields}`, document.baseURI).href;
  const style = 'border: 0; max-width: 100%';
  return tag('iframe', { src, title: t('title'), width: '400', height: '600', style, loading: 'lazy' });
}
