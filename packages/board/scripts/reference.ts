import { readFileSync } from 'node:fs';
import { repoPath } from '@fox-geese/testkit/paths';
import type { PropertyLike as Entry } from 'custom-elements-manifest';
import type { ElementDeclaration, Manifest, Member } from './manifest.ts';

const INTRODUCTION = `<!-- Generated from the JSDoc by \`pnpm reference\` in packages/board. -->

# Element reference

[Embedding](embedding.md) shows these in use, and tools can read them from \`dist/custom-elements.json\`. A property is
also an attribute unless it says otherwise. The class is \`FoxGeeseBoard\`. All events bubble and cross shadow roots.`;

function list<T extends Entry>(title: string, items: T[] = [], head?: (item: T) => string): string[] {
  const lines = items.map((item) => `- ${head?.(item) ?? `\`${item.name}\``}: ${item.description}`);
  return items.length > 0 ? [`### ${title}`, lines.join('\n')] : [];
}

function property({ name, attribute = 'no attribute', type, default: initial }: Member): string {
  const value = initial && !['null', 'false', "''"].includes(initial) ? ` = ${initial}` : '';
  return `\`${name}: ${type?.text}${value}\`${attribute === name ? '' : ` (${attribute})`}`;
}

function method({ name, parameters = [], return: result }: Member): string {
  const given = parameters.map((parameter) => {
    const optional = parameter.optional || parameter.default ? '?' : '';
    // A destructured parameter has no name of its own.
    return `${parameter.name.startsWith('{') ? 'options' : parameter.name}${optional}: ${parameter.type?.text}`;
  });
  return `\`${name}(${given.join(', ')}): ${result?.type?.text}\``;
}

const event = ({ name, type }: Entry): string =>
  `\`${name}\`, with \`${type?.text.replace(/^CustomEvent<(.*)>$/s, '$1')}\``;

function section({ tagName, description = '', members, ...more }: ElementDeclaration): string[] {
  const membersOf = (kind: Member['kind']): Member[] => members.filter((member) => member.kind === kind);
  return [
    `## \`<${tagName}>\``,
    description,
    ...list('Properties', membersOf('field'), property),
    ...list('Methods', membersOf('method'), method),
    ...list('Events', more.events, event),
    ...list('Slots', more.slots, () => 'The default'),
    ...list('CSS parts', more.cssParts),
    ...list('CSS custom properties', more.cssProperties),
  ];
}

/** The types that the lists name, as they are declared. */
const types = (): string =>
  readFileSync(repoPath('packages/board/src/types.ts'), 'utf8')
    .split('\n\n')
    .filter((declaration) => !/^import |BoardEventMap/m.test(declaration))
    .join('\n\n')
    .replace(/^export /gm, '');

/** The text of docs/element.md. */
export function referencePage({ modules }: Manifest): string {
  const sections = modules.flatMap(({ declarations }) => declarations.flatMap(section));
  return `${[INTRODUCTION, ...sections, '## Types', `\`\`\`ts\n${types()}\n\`\`\``].join('\n\n')}\n`;
}
