import { expect } from '@playwright/test';
import type { App } from '../../../pwa/e2e/app.ts';

export async function invite(host: App, game: string, ...labels: string[]): Promise<string> {
  await host.open(`#/new/${game}`);
  for (const name of ['Live', ...labels]) await host.page.getByRole('radio', { name, exact: true }).check();
  await host.page.getByLabel('Your name').fill('Ann');
  await host.button('Invite').click();
  return host.page.getByLabel('Invitation', { exact: true }).inputValue();
}

export async function move(player: App, text: string): Promise<void> {
  await expect(player.status).toHaveText('Your move');
  await player.play(text);
}
