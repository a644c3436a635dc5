// Checks that the sketch still builds to the committed .hex. With --write, replaces the .hex.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installDebianPackages, isRootOnDebian } from '@fox-geese/testkit/debian';
import { repoPath } from '@fox-geese/testkit/paths';

const sketch = repoPath('firmware-docs/reed_board/reed_board.ino');
const hexFile = repoPath('firmware-docs/reed_board.hex');
const packages = ['gcc-avr', 'avr-libc', 'arduino-core-avr', 'arduino-builder'];
const tools = [
  '/usr/bin/avr-gcc',
  '/usr/lib/avr/include',
  '/usr/share/arduino/hardware/arduino/avr',
  '/usr/bin/arduino-builder',
];

/** Git may change line endings. */
const readHex = (file: string): string => readFileSync(file, 'utf8').replaceAll('\r', '');

function build(): string {
  const folder = mkdtempSync(join(tmpdir(), 'reed-board-'));
  const options = [
    ['-hardware', '/usr/share/arduino/hardware'],
    ['-hardware', '/usr/share/arduino-builder'],
    ['-tools', '/usr/bin'],
    ['-fqbn', 'arduino:avr:uno'],
    ['-build-path', folder],
    // Debian's Arduino core does not compile without this.
    ['-prefs', 'compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__'],
  ];
  try {
    execFileSync('arduino-builder', [...options.flat(), sketch], { stdio: 'inherit' });
    return readHex(join(folder, 'reed_board.ino.hex'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

if (!tools.every((path) => existsSync(path))) {
  assert(isRootOnDebian(), `Building the firmware needs these Debian 12 packages: ${packages.join(' ')}.`);
  console.log("Installing Debian's AVR tools.");
  installDebianPackages(...packages);
}

const hex = build();
if (process.argv.includes('--write')) writeFileSync(hexFile, hex);
assert(
  hex === readHex(hexFile),
  'The sketch does not build to firmware-docs/reed_board.hex. If you changed it, run this again with --write, on Debian 12: other compilers give other bytes.',
);
console.log('The sketch builds to firmware-docs/reed_board.hex.');
