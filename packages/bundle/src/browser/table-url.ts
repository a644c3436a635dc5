/**
 * Where the engine's tables are, by file. The entries fill it in, or say how to: see `build/entries.ts`.
 * @public
 */
export const tables = { urls: new Map<string, URL>(), addAll: async (): Promise<unknown> => undefined };

export async function tableUrl(file: string): Promise<URL> {
  await tables.addAll();
  const url = tables.urls.get(file);
  if (!url) throw new Error('this page does not import it');
  return url;
}
