// A table's messages and events as other people's programs get them: with the English, and the game spelt out.

import { inEnglish, type Sentence } from '@fox-geese/text';
import { gameOf } from './played.ts';
import type { TableEvent, TableMessage, TableView } from './table-messages.ts';

export type PublicView = ReturnType<typeof publicView>;

export type PublicMessage =
  | Exclude<TableMessage, { type: 'view' | 'error' }>
  | { v: 1; type: 'view'; view: PublicView; now: number }
  | (Sentence & { v: 1; type: 'error'; message: string });

/** One line of `fox-geese bridge --json`. */
export type PublicEvent =
  | Exclude<TableEvent, Sentence>
  | (Sentence & { type: 'mismatch'; fill: string[]; clear: string[]; reason: string })
  | (Sentence & { type: 'question'; text: string; choices: string[] });

export function publicView(view: TableView) {
  const { match, advice, mismatch, question } = view;
  const { id, epoch, players, clock, offer, pair, outcome, chosen: computerMove } = match;
  const game = gameOf(match);
  return {
    ...view,
    ...{ id, epoch, players, clock, offer, pair, outcome, computerMove },
    game: game.toJSON(),
    position: game.position,
    advice: advice.map(inEnglish),
    adviceCodes: advice,
    mismatch: mismatch && { ...mismatch, reason: inEnglish(mismatch) },
    question: question && {
      ...question,
      text: inEnglish(question),
      choices: question.choices.map((choice) => ({ ...choice, label: inEnglish(choice) })),
    },
  };
}

export function publicMessage(message: TableMessage): PublicMessage {
  if (message.type === 'view') return { ...message, view: publicView(message.view) };
  return message.type === 'error' ? { ...message, message: inEnglish(message) } : message;
}

export function publicEvent(event: TableEvent): PublicEvent {
  if (event.type === 'mismatch')
    return { ...event, fill: event.fill.map(({ square }) => square), reason: inEnglish(event) };
  if (event.type !== 'question') return event;
  return { ...event, text: inEnglish(event), choices: event.choices.map(inEnglish) };
}
