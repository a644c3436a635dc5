import { catalogue } from '@fox-geese/text';
import { installation } from '../platform/installation.ts';
import { unsaved, writesDone } from '../storage/games.ts';
import { confirmDialog, toast } from './dialog.ts';

export const updateText = catalogue('update', {
  ready: 'A new version is ready. Your games will be kept.',
  dot: '(a new version is ready)',
  update: 'Update',
  ask: 'Update now?',
  risk: 'Some games could not be saved, and updating may lose them. You can export them from the library first.',
});

/** Switches to the new version, once every move is stored. */
export async function updateApp(): Promise<void> {
  await writesDone();
  const ask = (): Promise<boolean> =>
    confirmDialog(updateText('ask'), updateText('risk'), updateText('update'));
  if (unsaved.size === 0 || (await ask())) installation.switchVersion();
}

export const offerUpdate = (): unknown =>
  toast(updateText('ready'), { action: { label: updateText('update'), run: updateApp } });
