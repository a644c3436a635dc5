import { readFileSync } from 'node:fs';
import { repoPath } from '@fox-geese/testkit/paths';
import type * as Schema from 'custom-elements-manifest';

export type Member = Omit<Schema.CustomElementField, 'kind'> & Schema.FunctionLike & { kind: string };
export type ElementDeclaration = Omit<Schema.CustomElement, 'members'> & { members: Member[] };
type ElementModule = { kind: string; path: string; declarations: ElementDeclaration[]; exports: object[] };
export type Manifest = Omit<Schema.Package, 'modules'> & { modules: ElementModule[] };

/** Users import the bundle, so the manifest points there and not at the sources. */
const MODULE = 'dist/board.js';
const SOURCES = ['board', 'parts/editor', 'parts/mirror', 'parts/puzzle', 'parts/replay'];
/** Imported through a constant, since its types are of another TypeScript and leave out the Lit plugin. */
const ANALYZER = '@custom-elements-manifest/analyzer';

async function analyse(): Promise<Manifest> {
  // The analyzer reads only syntax trees made by its own copy of TypeScript.
  const { create, ts } = await import(ANALYZER);
  const { litPlugin } = await import(`${ANALYZER}/src/features/framework-plugins/lit/lit.js`);
  const modules = SOURCES.map((name) => repoPath(`packages/board/src/${name}.ts`)).map((file) =>
    ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true),
  );
  return create({ modules, plugins: litPlugin() });
}

const isPublic = (member: Member): boolean => !member.static && (member.privacy ?? 'public') === 'public';

/** Keeps what an author may use, and gives each attribute the description of its property. */
function publicFace(element: ElementDeclaration): ElementDeclaration {
  const members = (element.members ?? []).filter(isPublic);
  const attributes = members.flatMap(({ attribute, name, type, description, default: initial }) =>
    attribute ? [{ name: attribute, fieldName: name, type, description, default: initial }] : [],
  );
  return Object.assign(element, { members, attributes, superclass: { name: 'LitElement', package: 'lit' } });
}

/** The Custom Elements Manifest of the board and its parts, from their JSDoc. */
export async function buildManifest(): Promise<Manifest> {
  const { schemaVersion, modules } = await analyse();
  const declarations = modules.flatMap(({ declarations }) =>
    declarations.filter(({ tagName }) => tagName).map(publicFace),
  );
  const exports = declarations.flatMap(({ name, tagName }, index) => {
    const declaration = { name, module: MODULE };
    const definition = { kind: 'custom-element-definition', name: tagName, declaration };
    return index ? [definition] : [{ ...definition, kind: 'js', name }, definition];
  });
  return { schemaVersion, modules: [{ kind: 'javascript-module', path: MODULE, declarations, exports }] };
}
