import { type Game, variantOf } from '@fox-geese/rules';
import type { LitElement } from 'lit';
import { loadArt } from '../art/on-demand.ts';
import { quoted } from '../input.ts';

const WIDEST = 8192;

type Context = OffscreenCanvasRenderingContext2D;
type Images = Map<Element, HTMLImageElement>;

/** The page's pictures, loaded in the way that lets a canvas be saved. */
async function imagesIn(drawing: SVGElement): Promise<Images> {
  const images: Images = new Map();
  for (const element of drawing.querySelectorAll('image')) {
    const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: element.href.baseVal });
    await image.decode().catch(() => {
      throw new Error(`The picture at ${image.src} cannot be copied: check its address and its CORS headers`);
    });
    images.set(element, image);
  }
  return images;
}

/** Paints an SVG element as it is styled. An SVG image would lose the page's theme, and a strict CSP refuses one. */
function paint(context: Context, element: SVGGraphicsElement, images: Images): void {
  const style = getComputedStyle(element);
  const number = (name: string): number => Number(element.getAttribute(name));
  if (element.matches('pattern, .gone, .target, .selected')) return;
  context.save();
  for (const { matrix: m } of element.transform.baseVal) context.transform(m.a, m.b, m.c, m.d, m.e, m.f);
  if (element.hasAttribute('opacity')) context.globalAlpha *= number('opacity');
  Object.assign(context, {
    fillStyle: style.fill,
    strokeStyle: style.stroke,
    lineWidth: Number.parseFloat(style.strokeWidth),
    lineCap: style.strokeLinecap,
    lineJoin: style.strokeLinejoin,
  });
  context.setLineDash(style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);

  const path = new Path2D(element.getAttribute('d') ?? '');
  if (element.localName === 'rect')
    path.roundRect(number('x'), number('y'), number('width'), number('height'), number('rx'));
  const patternId = element.getAttribute('fill')?.match(/^url\(#(.*)\)/)?.[1];
  const pattern = patternId && element.ownerSVGElement?.getElementById(patternId);
  if (style.fill !== 'none' && !pattern) context.fill(path);
  if (style.stroke !== 'none') context.stroke(path);
  if (element.localName === 'text') {
    context.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    context.textAlign = 'center';
    context.fillText(element.textContent ?? '', number('x'), Number.parseFloat(style.fontSize) * 0.35);
  }
  const image = images.get(element);
  if (image) {
    const [boxWidth, boxHeight] = [number('width'), number('height')];
    const fit = Math.min(boxWidth / image.width, boxHeight / image.height);
    const stretched = element.hasAttribute('preserveAspectRatio');
    const [width, height] = stretched ? [boxWidth, boxHeight] : [image.width * fit, image.height * fit];
    const [x, y] = [number('x') + (boxWidth - width) / 2, number('y') + (boxHeight - height) / 2];
    context.drawImage(image, x, y, width, height);
  }
  for (const child of (pattern || element).children) paint(context, child as SVGGraphicsElement, images);
  context.restore();
}

/** A board's drawing as a PNG. */
export async function snapshot(board: LitElement & { game: Game }, width: number): Promise<Blob> {
  if (!(width >= 16 && width <= WIDEST))
    throw new RangeError(`width must be from 16 to ${WIDEST}, not "${quoted(width)}"`);
  if (!board.isConnected) throw new Error('Add the board to a page before taking its picture');
  await Promise.all([loadArt(variantOf(board.game)), import('./overlay.ts'), board.updateComplete]);
  // The board hears of the art and the marks through promises of its own.
  await new Promise((resolve) => setTimeout(resolve));
  const drawing = board.renderRoot.querySelector('svg') as SVGSVGElement;
  const images = await imagesIn(drawing);
  const view = drawing.viewBox.baseVal;
  const scale = width / view.width;
  const canvas = new OffscreenCanvas(width, Math.round(view.height * scale));
  const context = canvas.getContext('2d') as Context;
  context.scale(scale, scale);
  paint(context, drawing.firstElementChild as SVGGraphicsElement, images);
  return canvas.convertToBlob();
}
