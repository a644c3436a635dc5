import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { cliPath } from './bridge.ts';

export const hasPython = spawnSync('python3', ['-V']).status === 0;
export const node = `"${process.execPath}"`;
export const bot = (habits = '') =>
  `${node} "${fileURLToPath(new URL('./bot.js', import.meta.url))}" ${habits}`;
export const jsonLines = (text) => text.match(/.+/g).map((line) => JSON.parse(line));

const started = [];

/** For after each test. */
export function stopAll() {
  for (const child of started.splice(0)) child.kill();
}

/** Runs the built command. */
export function start(words, input = '', cwd = undefined) {
  const child = spawn(process.execPath, [cliPath, ...words], { cwd });
  started.push(child);
  const run = { child, stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => {
      run[name] += text;
    });
  child.stdin.end(input);
  return Object.assign(run, { done: once(child, 'close').then(([status]) => ({ ...run, status })) });
}
