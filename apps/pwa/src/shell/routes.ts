import { catalogue } from '@fox-geese/text';
import { PlayScreen } from '../round/play-screen.ts';
import { Screen } from '../ui/element.ts';

export const t = catalogue('shell', {
  title: '{screen} · Fox & Geese',
  plainTitle: 'Fox & Geese',
  yourMove: 'Your move{count, plural, one {} other { (#)}}',
  navigation: 'Main',
  noSuchPage: 'There is no such page',
  noSuchPageHelp: 'The address may have been cut short or mistyped. Your games are safe.',
  notLoaded: 'This page could not be loaded',
  notLoadedHelp: 'Check your connection and try again. Your games are safe.',
  boardConnected: 'A sensor board is connected.',
  openTable: 'Open the table',
});

export type Tab = 'play' | 'games' | 'learn' | 'library' | 'table' | 'more';

/**
 * By the first part of the path: `rules` answers `#/rules` and `#/rules/classic?x=1`. Each has its title, the tab that
 * it lights, and the module that exports its screen. The app opens on Play, so that comes with the first download.
 */
const routes: Record<string, [title: string, tab: Tab, load: () => Promise<object>]> = {
  play: ['Play', 'play', async () => ({ PlayScreen })],
  gentle: ['Play', 'play', async () => ({ PlayScreen })],
  wooden: ['Wooden board', 'play', async () => ({ PlayScreen })],
  link: ['Shared game', 'play', () => import('../round/link-screen.ts')],
  live: ['Live game', 'play', () => import('../live/live-screen.ts')],
  watch: ['Watching', 'play', () => import('../live/watch/watch-screen.ts')],
  club: ['Club page', 'more', () => import('../live/watch/watch-screen.ts')],
  games: ['Games', 'games', () => import('../games/gallery-screen.ts')],
  'new': ['New game', 'games', () => import('../round/new-game-screen.ts')],
  house: ['My own rules', 'games', () => import('../games/house/house-screen.ts')],
  learn: ['Learn', 'learn', () => import('../learn/learn-screen.ts')],
  rules: ['Rules', 'learn', () => import('../games/rules/rules-screen.ts')],
  lesson: ['Lesson', 'learn', () => import('../learn/lesson/lesson-screen.ts')],
  puzzles: ['Puzzles', 'learn', () => import('../learn/puzzles/puzzle-screen.ts')],
  review: ['Review', 'learn', () => import('../learn/review/review-screen.ts')],
  analysis: ['Analysis', 'learn', () => import('../learn/analysis/analysis-screen.ts')],
  editor: ['Position editor', 'learn', () => import('../learn/analysis/editor-screen.ts')],
  library: ['Library', 'library', () => import('../library/library-screen.ts')],
  results: ['Results', 'library', () => import('../library/results-screen.ts')],
  table: ['Table', 'table', () => import('../table/table-screen.ts')],
  simulator: ['Simulated board', 'table', () => import('../table/simulator-screen.ts')],
  'self-test': ['Sensor self-test', 'table', () => import('../table/self-test-screen.ts')],
  print: ['Print a board', 'games', () => import('../games/kit/kit-screen.ts')],
  'print-game': ['Print this game', 'library', () => import('../library/record-screen.ts')],
  'print-puzzles': ['Print puzzles', 'learn', () => import('../learn/puzzles/worksheet-screen.ts')],
  phone: ['Use on a phone', 'more', () => import('../more/phone/phone-screen.ts')],
  more: ['More', 'more', () => import('../more/more-screen.ts')],
};

const titles = Object.entries(routes).map(([name, [title]]) => [name, title] as const);
/** A tab is named after its first screen. */
export const routeTitle = catalogue('route', Object.fromEntries(titles));

/** Undefined where there is no such screen. */
export const tabOf = (name: string): Tab | undefined =>
  Object.hasOwn(routes, name) ? routes[name][1] : undefined;

/** Registers a screen's element under its class's name: `LibraryScreen` is `<library-screen>`. */
export async function loadScreen(name: string): Promise<new () => Screen> {
  const [, , load] = routes[name];
  const loaded = Object.entries(await load());
  const [[exported, Kind]] = loaded.filter(([, one]) => one?.prototype instanceof Screen);
  const tag = exported.replace(/\B[A-Z]/g, '-$&').toLowerCase();
  if (!customElements.get(tag)) customElements.define(tag, Kind);
  return Kind;
}
