import { catalogue } from '@fox-geese/text';

export const t = catalogue('app', {
  close: 'Close',
  game: 'Game',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  messages: 'Messages',
  backToBoard: 'Back to the board',
});
