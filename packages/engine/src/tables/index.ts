export { isSolved, tableFor } from '../exact/solvable.ts';
export { isIntact, type TableFile, tableFiles } from './catalogue.ts';

/** A table's bytes from a web server. */
export async function fetchTable(url: URL | string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
