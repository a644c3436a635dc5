import { svg, type TemplateResult } from 'lit';
import type { Drawing } from '../art/drawing.ts';
import { cssColour } from '../art/palette.ts';

const templates = new Map<string, TemplateResult>();

/**
 * SVG that has no bindings. It is parsed once and then cloned, which is what makes a page of diagrams quick.
 * This is Lit's `unsafeStatic` without its weight, so never pass it text from outside this package.
 */
export function fixed(...elements: string[]): TemplateResult {
  const markup = elements.join('');
  const template = templates.get(markup) ?? svg(Object.assign([markup], { raw: [markup] }));
  templates.set(markup, template);
  return template;
}

export const pathsOf = (drawing: Drawing): string =>
  drawing
    .map(
      ([path, fill, stroke, width]) =>
        `<path d="${path}" fill="${fill ? cssColour(fill) : 'none'}"${stroke ? ` stroke="${cssColour(stroke)}" stroke-width="${width}"` : ''}/>`,
    )
    .join('');
