// `bench learn write FOLDER` gives the trainer its files, and `bench learn pack FOLDER` ships what it made of them.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable, tablesFolder } from '../../scripts/disk-tables.ts';
import { networks } from '../../src/evaluation/networks.ts';
import { checksumOf, fileNameOf } from '../../src/tables/catalogue.ts';
import { describe } from './describe.ts';
import { lessons } from './lessons.ts';
import { pack, unpack } from './pack.ts';

const shippedFile = (name: string): string | undefined =>
  networks[name] && fileNameOf(name, networks[name][1]);

/** With the shipped weights beside each game, to go on from. */
async function write(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const lesson of lessons) {
    writeFileSync(join(folder, `${lesson.name}.game`), await describe(lesson));
    const file = shippedFile(lesson.name);
    if (file)
      writeFileSync(join(folder, `${lesson.name}.weights`), await unpack(lesson, await readTable(file)));
  }
}

async function ship(folder: string): Promise<void> {
  for (const lesson of lessons) {
    const path = join(folder, `${lesson.name}.weights`);
    if (!existsSync(path)) continue;
    const bytes = await pack(lesson, new Int16Array(new Uint8Array(readFileSync(path)).buffer));
    const old = shippedFile(lesson.name);
    if (old) rmSync(new URL(old, tablesFolder));
    networks[lesson.name] = [bytes.length, checksumOf(bytes.subarray(0, -4))];
    writeFileSync(new URL(shippedFile(lesson.name) as string, tablesFolder), bytes);
  }
  const entries = Object.entries(networks).map(
    ([name, [bytes, checksum]]) => `  '${name}': [${bytes}, 0x${checksum.toString(16)}],\n`,
  );
  writeFileSync(
    new URL('../../src/evaluation/networks.ts', import.meta.url),
    `// Written by \`pnpm bench learn pack\`: the length and checksum of each network's file.
export const networks: Record<string, [bytes: number, checksum: number]> = {\n${entries.join('')}};\n`,
  );
}

export async function benchLearning([command, folder]: string[]): Promise<void> {
  if (!folder || !['write', 'pack'].includes(command))
    throw new RangeError('learn takes write or pack, and a folder');
  await (command === 'write' ? write : ship)(folder);
}
