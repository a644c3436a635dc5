import type { MoveDetail, Square } from '@fox-geese/rules';
import { isWithinEdges, makeSquare, parseShape, parseSquare, STRIDE } from '@fox-geese/rules';
import { catalogue, type Sentence } from '@fox-geese/text';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { arrowThrough, shortOf } from '../art/arrow.ts';
import { circle } from '../art/drawing.ts';
import type { Geometry, Point } from '../art/geometry.ts';
import { choiceProblem, listFrom, quoted } from '../input.ts';
import type { Stage } from '../stage.ts';
import { type Arrow, type Mark, type MarkKind, markKinds } from '../types.ts';
import type { Overlay } from './view.ts';

const { sentence } = catalogue('board.marks', {
  note: 'marked',
  hint: 'hint',
  win: 'wins',
  loss: 'loses',
  draw: 'draws',
  estimate: 'estimate',
  fill: 'put a piece here',
  clear: 'take this piece off',
  labelled: '{kind} {label}',
  arrow: 'arrow to {square}',
  onward: '{arrow} to {square}',
  marks: 'marks must be squares of this board, like d4, not "{value}"',
  arrows: 'arrows must be moves on this board, like c3-d4, not "{value}"',
  badKind: 'A kind of mark must be {choices, list, or}, not "{value}"',
});

const ring = circle(0, 0, 45);
const box = 'M-45-45h90v90h-90z';
const corners = 'M-45-22v-23h23m44 0h23v23m0 44v23h-23m-44 0h-23v-23';
const octagon = 'M-45-22l23-23h44l23 23v44l-23 23h-44l-23-23z';

/** The outline goes round a square. The sign, in a box from -10 to 10, keeps a kind from being told by colour alone. */
const looks: Record<MarkKind, { colour: string; outline: string; sign?: string; dashed?: boolean }> = {
  note: { colour: '#c2410c', outline: corners },
  hint: { colour: '#1a5fb4', outline: ring, sign: 'M0-8v9M0 8v.1' },
  win: { colour: '#15703a', outline: ring, sign: 'M-8 0l6 6L8-7' },
  loss: { colour: '#b3261e', outline: octagon, sign: 'M-6-6L6 6M6-6L-6 6' },
  draw: { colour: '#52525b', outline: box, sign: 'M-7-4H7M-7 4H7' },
  estimate: { colour: '#6b4fa3', outline: ring, sign: 'M-8 2q4-8 8-2t8-2' },
  fill: { colour: '#15703a', outline: ring, sign: 'M-7 0H7M0-7V7', dashed: true },
  clear: { colour: '#b3261e', outline: box, sign: 'M-7 0H7' },
};

interface Item {
  path: Square[];
  kind: MarkKind;
  label: string;
  faint?: boolean;
  /** Its part name, where that is not the usual one. */
  part?: string;
}

/** Reads marks or arrows, leaves out the bad ones and reports the first. */
function readItems(attribute: 'marks' | 'arrows', stage: Stage): Item[] {
  const { board } = stage.play.entry.variant;
  let problem: Sentence | undefined;
  const items = listFrom<unknown>(stage.host[attribute]).flatMap((item): Item[] => {
    const { square, move, ...rest } = Object(item) as Partial<Mark & Arrow>;
    const [where = '', kind, label] =
      typeof item === 'string' ? item.split(':') : [square ?? move, rest.kind, rest.label];
    const shape = attribute === 'arrows' ? parseShape(String(where)) : undefined;
    const path = attribute === 'arrows' ? shape?.path : [parseSquare(String(where)) ?? -1];
    const fits = path?.every((at) => (board.figure ? board.has(at) : at >= 0 && isWithinEdges(board, at)));
    const badKind = choiceProblem(attribute, kind, markKinds);
    const fault = fits
      ? badKind && sentence('badKind', badKind.values)
      : sentence(attribute, { value: quoted(where) });
    problem ??= fault;
    if (fault || !path?.length) return [];
    if (shape?.kind === 'exit') path.push(path[0] + STRIDE);
    const text = [...String(label ?? '')].slice(0, 8).join('');
    return [{ path, kind: (kind || 'note') as MarkKind, label: text, faint: rest.faint }];
  });
  stage.report(attribute, problem);
  return items;
}

const colourOf = (kind: MarkKind): string => `var(--fox-geese-mark,${looks[kind].colour})`;

/** A line with a pale edge, which shows on any square. */
function line(path: string, kind: MarkKind, width: number): TemplateResult {
  const dashes = looks[kind].dashed ? `${width * 1.4} ${width * 2.1}` : nothing;
  return svg`<g fill="none" stroke-dasharray=${dashes}>
    <path d=${path} stroke="#fff" stroke-width=${width + 5}></path>
    <path d=${path} stroke=${colourOf(kind)} stroke-width=${width}></path>
  </g>`;
}

/** The kind's sign and the label, on a pill. */
function badge({ kind, label, part, faint }: Item, [x, y]: Point): TemplateResult | undefined {
  // An estimate's label is left to say so itself, as in "≈62".
  const sign = kind === 'estimate' && label ? undefined : looks[kind].sign;
  if (part || (!label && (faint || !sign))) return undefined;
  const signWidth = sign ? 22 : 0;
  const width = Math.max(36, 14 + signWidth + label.length * 16);
  return svg`<g part=${kind} transform="translate(${x} ${y})">
    <rect x=${-width / 2} y="-18" width=${width} height="36" rx="18" fill=${colourOf(kind)} stroke="#fff" stroke-width="2"></rect>
    <path d=${sign ?? ''} transform="translate(${18 - width / 2})" fill="none" stroke="#fff" stroke-width="4"></path>
    <text x=${signWidth / 2} dy=".35em" font-size="26" font-weight="600" text-anchor="middle" fill="#fff" .textContent=${label}></text>
  </g>`;
}

/** Its shape, and its badge. */
function drawItem(item: Item, { centre }: Geometry): (TemplateResult | undefined)[] {
  const { kind, part, faint } = item;
  const [weight, opacity] = faint ? [0.6, 0.6] : [1, 0.92];
  const points = item.path.map(centre);
  const [from, to] = points.slice(-2);
  if (!to)
    return [
      svg`<g part=${part ?? `mark ${kind}`} opacity=${opacity} transform="translate(${from})">${line(looks[kind].outline, kind, 6 * weight)}</g>`,
      badge(item, [from[0], from[1] + 30]),
    ];
  const { shaft, head } = arrowThrough(points, 24 * weight);
  return [
    svg`<g part=${part ?? `arrow ${kind}`} opacity=${opacity}>
      ${line(shaft, kind, 14 * weight)}
      <path d=${head} fill=${colourOf(kind)} stroke="#fff" stroke-width="2.5"></path>
    </g>`,
    badge(item, shortOf(from, to, Math.min(70, Math.hypot(to[0] - from[0], to[1] - from[1]) * 0.56))),
  ];
}

/** Arrows where the moves are all one piece's, and otherwise a ring on each piece that has one. */
function allowedItems(allowed: MoveDetail[]): Item[] {
  const origins = [...new Set(allowed.flatMap(({ path }) => path.slice(0, 1)))];
  const firstStops = allowed.map(({ kind, path }) => (kind === 'exit' ? path[0] + STRIDE : path[1]));
  const arrows = [...new Set(firstStops)].map((stop) => [origins[0], stop]);
  const paths = origins.length === 1 ? arrows : origins.map((origin) => [origin]);
  return paths.map((path) => ({ path, kind: 'hint', label: '', part: 'allowed' }));
}

/** A board's marks and arrows, drawn and in words, and the moves that are `allowed` in place of a refused one. */
export function overlayOf(stage: Stage, geometry: Geometry): Overlay {
  const { allowed } = stage.play.entry;
  const items = [...readItems('marks', stage), ...readItems('arrows', stage), ...allowedItems(allowed)];
  const notes: Overlay['notes'] = new Map();
  for (const { path, kind, label } of items) {
    const [square] = path;
    const [first, ...onward] = path.slice(1).map(makeSquare);
    const arrow = onward.reduce(
      (arrow, square) => sentence('onward', { arrow, square }),
      sentence('arrow', { square: first }),
    );
    const name = label ? sentence('labelled', { kind: sentence(kind), label }) : sentence(kind);
    notes.set(square, [...(notes.get(square) ?? []), ...(first ? [arrow] : []), name]);
  }
  const drawn = items.map((item) => drawItem(item, geometry));
  // Badges go on last, so that no line crosses one.
  const drawing = [drawn.map(([shape]) => shape), drawn.map(([, badge]) => badge)];
  return { drawing, notes };
}

/** For each notice that has been shown, whether it has room under the board. */
const fitsUnder = new WeakMap<Sentence, boolean>();

/** A passing message, which comes with a refusal's arrows. It hangs under the board, unless it would be cut off there. */
export function renderNotice(notice: Sentence, { host, words }: Stage): TemplateResult {
  if (!fitsUnder.has(notice)) {
    fitsUnder.set(notice, true);
    const watcher = new IntersectionObserver(([{ intersectionRatio }]) => {
      watcher.disconnect();
      fitsUnder.set(notice, intersectionRatio >= 0.9);
      host.requestUpdate();
    });
    queueMicrotask(() => host.renderRoot.querySelectorAll('[part=notice]').forEach(watcher.observe, watcher));
  }
  return html`<p part="notice" class="float ${fitsUnder.get(notice) ? 'under' : ''}" aria-hidden="true" .textContent=${words(notice)}></p>`;
}
