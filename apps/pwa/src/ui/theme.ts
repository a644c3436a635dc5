import { appChanges } from '../platform/changes.ts';
import { settings } from '../storage/settings.ts';
import './looks/looks.css';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

export function shownTheme(): 'light' | 'dark' {
  const { theme } = settings();
  if (theme !== 'auto') return theme;
  return prefersDark.matches ? 'dark' : 'light';
}

let drawnIn = shownTheme();

/** Follows the settings for theme and look, in the page, in its thumbnails and in the browser's own bars. */
export function applyTheme(): void {
  const root = document.documentElement;
  root.dataset.theme = settings().theme;
  root.dataset.look = settings().look;
  const { backgroundColor } = getComputedStyle(root);
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', backgroundColor);
  if (drawnIn !== shownTheme()) appChanges.announce();
  drawnIn = shownTheme();
}

export function followTheme(): void {
  applyTheme();
  prefersDark.addEventListener('change', applyTheme);
  addEventListener('storage', applyTheme);
}
