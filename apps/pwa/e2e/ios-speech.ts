import type { Page } from '@playwright/test';

/** Speech as iOS has it: dropped in silence until something has been spoken within a tap. */
export async function listen(page: Page): Promise<string[]> {
  const said: string[] = [];
  await page.exposeFunction('said', (text: string) => said.push(text));
  await page.addInitScript(`{
    let allowed = false;
    speechSynthesis.speak = (utterance) => {
      allowed ||= window.event?.type === 'click';
      if (allowed && utterance.text) said(utterance.text);
    };
  }`);
  return said;
}
