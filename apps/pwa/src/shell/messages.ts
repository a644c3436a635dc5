import { catalogue } from '@fox-geese/text';

export const t = catalogue('shell', {
  title: '{screen} · Fox & Geese',
  plainTitle: 'Fox & Geese',
  yourMove: 'Your move{count, plural, one {} other { (#)}}',
  navigation: 'Main',
  noSuchPage: 'There is no such page',
  noSuchPageHelp: 'The address may have been cut short or mistyped. Your games are safe.',
  notLoaded: 'This page could not be loaded',
  notLoadedHelp: 'Check your connection and try again. Your games are safe.',
  tryAgain: 'Try again',
  boardConnected: 'A sensor board is connected.',
  openTable: 'Open the table',
});
