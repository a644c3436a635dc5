/** `true` is an attribute with no value. `false`, undefined and the empty string leave it out. */
export type Attributes = Record<string, string | boolean | undefined>;

const LINE_LIMIT = 45;

const quoted = (value: string): string =>
  `"${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`;

/** An element as an author would write it: on one line if it is short, else with an attribute a line. */
export function tag(name: string, attributes: Attributes = {}, child = ''): string {
  const written = Object.entries(attributes).flatMap(([attribute, value]) =>
    value ? [value === true ? attribute : `${attribute}=${quoted(value)}`] : [],
  );
  const oneLine = `<${[name, ...written].join(' ')}>`;
  const opening = oneLine.length > LINE_LIMIT ? `<${[name, ...written].join('\n  ')}\n>` : oneLine;
  return `${opening}${child && `\n  ${child.replaceAll('\n', '\n  ')}\n`}</${name}>`;
}

export const board = (attributes: Attributes, child?: string): string =>
  tag('fox-geese-board', attributes, child);

export const scriptTag = (address: string): string => `<script src=${quoted(address)}></script>`;
