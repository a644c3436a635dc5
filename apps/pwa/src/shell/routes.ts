import { catalogue } from '@fox-geese/text';
import { PlayScreen } from '../round/play-screen.ts';
import type { Screen } from '../ui/element.ts';

/** Each screen's name, for the browser's title bar and history. A tab is named after its first screen. */
const titles = {
  play: 'Play',
  gentle: 'Play',
  wooden: 'Wooden board',
  link: 'Shared game',
  live: 'Live game',
  watch: 'Watching',
  club: 'Club page',
  games: 'Games',
  new: 'New game',
  house: 'My own rules',
  learn: 'Learn',
  rules: 'Rules',
  lesson: 'Lesson',
  puzzles: 'Puzzles',
  review: 'Review',
  analysis: 'Analysis',
  editor: 'Position editor',
  library: 'Library',
  results: 'Results',
  table: 'Table',
  simulator: 'Simulated board',
  'self-test': 'Sensor self-test',
  print: 'Print a board',
  'print-game': 'Print this game',
  'print-puzzles': 'Print puzzles',
  phone: 'Use on a phone',
  more: 'More',
};

export const routeTitle = catalogue('route', titles);

export type RouteName = keyof typeof titles;
export type Tab = 'play' | 'games' | 'learn' | 'library' | 'table' | 'more';

/** The navigation item that is lit, and how to fetch the screen's class, which registers it as a custom element. */
type ScreenRoute = [tab: Tab, load: () => Promise<new () => Screen>];

/** By the first part of the path: `rules` answers `#/rules` and `#/rules/classic?x=1`. */
export const routes: Record<RouteName, ScreenRoute> = {
  // The app opens on this screen, so it comes with the first download.
  play: ['play', async () => PlayScreen],
  gentle: ['play', async () => PlayScreen],
  wooden: ['play', async () => PlayScreen],
  link: ['play', async () => (await import('../round/link-screen.ts')).LinkScreen],
  live: ['play', async () => (await import('../live/live-screen.ts')).LiveScreen],
  watch: ['play', async () => (await import('../live/watch/watch-screen.ts')).WatchScreen],
  club: ['more', async () => (await import('../live/watch/watch-screen.ts')).WatchScreen],
  games: ['games', async () => (await import('../games/gallery-screen.ts')).GalleryScreen],
  new: ['games', async () => (await import('../round/new-game-screen.ts')).NewGameScreen],
  house: ['games', async () => (await import('../games/house/house-screen.ts')).HouseScreen],
  learn: ['learn', async () => (await import('../learn/learn-screen.ts')).LearnScreen],
  rules: ['learn', async () => (await import('../games/rules/rules-screen.ts')).RulesScreen],
  lesson: ['learn', async () => (await import('../learn/lesson/lesson-screen.ts')).LessonScreen],
  puzzles: ['learn', async () => (await import('../learn/puzzles/puzzle-screen.ts')).PuzzleScreen],
  review: ['learn', async () => (await import('../learn/review/review-screen.ts')).ReviewScreen],
  analysis: ['learn', async () => (await import('../learn/analysis/analysis-screen.ts')).AnalysisScreen],
  editor: ['learn', async () => (await import('../learn/analysis/editor-screen.ts')).EditorScreen],
  library: ['library', async () => (await import('../library/library-screen.ts')).LibraryScreen],
  results: ['library', async () => (await import('../library/results-screen.ts')).ResultsScreen],
  table: ['table', async () => (await import('../table/table-screen.ts')).TableScreen],
  simulator: ['table', async () => (await import('../table/simulator-screen.ts')).SimulatorScreen],
  'self-test': ['table', async () => (await import('../table/self-test-screen.ts')).SelfTestScreen],
  print: ['games', async () => (await import('../games/kit/kit-screen.ts')).KitScreen],
  'print-game': ['library', async () => (await import('../library/record-screen.ts')).RecordScreen],
  'print-puzzles': [
    'learn',
    async () => (await import('../learn/puzzles/worksheet-screen.ts')).WorksheetScreen,
  ],
  phone: ['more', async () => (await import('../more/phone/phone-screen.ts')).PhoneScreen],
  more: ['more', async () => (await import('../more/more-screen.ts')).MoreScreen],
};

export const isRouteName = (name: string): name is RouteName => Object.hasOwn(routes, name);
