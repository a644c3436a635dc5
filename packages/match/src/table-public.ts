// A table's messages and events as other people's programs get them: with the English, and the game spelt out.

import { inEnglish } from '@fox-geese/text';
import { gameOf } from './played.ts';
import type { TableEvent, TableMessage, TableView } from './table-messages.ts';

export type PublicView = ReturnType<typeof publicView>;
export type PublicMessage = ReturnType<typeof publicMessage>;
/** One line of `fox-geese bridge --json`. */
export type PublicEvent = ReturnType<typeof publicEvent>;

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

export function publicMessage(message: TableMessage) {
  if (message.type === 'view') return { ...message, view: publicView(message.view) };
  return message.type === 'error' ? { ...message, message: inEnglish(message) } : message;
}

export function publicEvent(event: TableEvent) {
  if (event.type === 'mismatch')
    return { ...event, fill: event.fill.map(({ square }) => square), reason: inEnglish(event) };
  if (event.type !== 'question') return event;
  return { ...event, text: inEnglish(event), choices: event.choices.map(inEnglish) };
}
