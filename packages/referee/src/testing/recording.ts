// A game as a board once reported it. Unlike a seed, it means the same whatever games and drivers are added.

import { makeCommand, type TableCommand } from '@fox-geese/match/table-messages';
import type { Side } from '@fox-geese/rules';
import type { BoardInfo } from '@fox-geese/sensors';
import { SimulatedClock } from '@fox-geese/sensors/testing';
import { Session } from '../session.ts';
import type { SourceListener } from '../source.ts';

export const sameMoves = (a: readonly string[], b: readonly string[]): boolean => String(a) === String(b);

/**
 * Plays a recording to a referee, and gives the moves that were played and the records that were kept.
 *
 * Its four lines are the variant; the board's side, identity and scan time; the true moves; and the tape. There
 * a number is a wait in milliseconds, `-3+12:a` empties cell 3 and puts a piece labelled `a` on cell 12, `reply=`
 * is the computer's choice, and `answer=9` answers any question truly, nine moves having been played. So does
 * the end of the tape, since a question need not come when it did for the referee that was recorded.
 */
export async function playRecording(text: string): Promise<{ played: string[]; records: string[] }> {
  const [[variant], [side, identity, scanMs], played, tape] = text.split('\n').map((line) => line.split(' '));
  const size = { columns: Number(side), rows: Number(side) };
  const board = { ...size, driver: 'open', name: 'Recording', identity, scanMs: Number(scanMs) } as BoardInfo;
  const pieces = new Array<string | null>(size.columns * size.rows).fill(null);
  const clock = new SimulatedClock();
  const records = new Map<string, string>();
  let listener!: SourceListener;
  let reply = (_move: string): void => {};
  const session = new Session({
    clock,
    variant,
    connect(given) {
      listener = given;
      return { stop: async () => {} };
    },
    storage: { save: () => {}, archive: ({ id, record }) => records.set(id, record), finished: () => [] },
    engine: { chooseMove: () => new Promise((resolve) => (reply = resolve)) },
  });
  const screen = session.attach(() => {});
  const send = (command: TableCommand): void => screen.receive(makeCommand(command));

  const answer = (truth: string[]): void => {
    const { question } = session.view;
    const choice = question?.choices.findIndex(({ moves }) => sameMoves(moves, truth)) ?? -1;
    if (question)
      send({
        type: 'answer',
        question: question.id,
        choice: choice < 0 ? question.choices.length - 1 : choice,
      });
  };

  for (const entry of tape) {
    const [word, value] = entry.split('=');
    const { match } = session.view;
    if (/^\d/.test(word)) clock.advance(Number(word));
    else if (word === 'connect') listener.state({ status: 'connected', board });
    else if (word === 'computer') send({ type: word, computer: { side: value as Side, level: 1 } });
    else if (word === 'resign') {
      // A doubt that was being held back is put as a question first.
      send({ type: word, side: value as Side });
      if (session.view.match.outcome) continue;
      answer(played);
      send({ type: word, side: value as Side });
    } else if (word === 'takeback') send({ type: word, plies: match.moves.length });
    else if (word === 'reply') {
      reply(value);
      await clock.run(0);
    } else if (word === 'answer') answer(played.slice(0, Number(value)));
    else {
      for (const [, sign, cell, label = ''] of word.matchAll(/([-+])(\d+)(?::(\w+))?/g))
        pieces[Number(cell)] = sign === '+' ? label : null;
      listener.reading({ ...size, occupied: pieces.map((piece) => piece !== null), pieces: [...pieces] });
    }
  }
  answer(played);
  return { played, records: [...records.values()] };
}
