import {
  PROTOCOL_VERSION,
  type TableCommand,
  type TableMessage,
  type TableNews,
  tableCommandSchema,
} from '@fox-geese/match/table-messages';
import * as v from 'valibot';
import { Refusal, t } from './messages.ts';

/** One screen's end of a session. */
export interface AttachedScreen {
  /** Takes a command's text. A bad one is answered with an `error` message, and changes nothing. */
  receive(text: string): void;
  close(): void;
}

type Subject = keyof TableNews;
/** The commands that are for the table, and not about the line to it. */
export type Order = Exclude<TableCommand, { type: 'watch' | 'ping' }>;

function parseCommand(text: string): TableCommand {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson(), v.looseObject({ v: v.number() })), text);
  if (!json.success) throw new Refusal(t.sentence('notJson'));
  if (json.output.v !== PROTOCOL_VERSION)
    throw new Refusal(t.sentence('otherVersion', { version: PROTOCOL_VERSION }));
  const command = v.safeParse(tableCommandSchema, json.output);
  if (command.success) return command.output;
  throw new Refusal(t.sentence('badField', { field: v.getDotPath(command.issues[0]) ?? '' }));
}

/** The screens that follow a table. Each is sent what it has asked for, and only when that changes. */
export class Screens {
  /** `heard` has what a screen was last sent on each subject that it follows. */
  private readonly all = new Set<{ send(message: TableMessage): void; heard: Map<Subject, string> }>();

  constructor(
    private readonly news: { [Type in Subject]: () => TableNews[Type] | undefined },
    /** Throws a `Refusal` if it cannot. */
    private readonly obey: (order: Order) => void,
    /** A screen that brought a temporary game has gone. */
    private readonly release: (id: string) => void,
    private readonly now: () => number,
  ) {}

  /** A screen that may only watch sees the game, and nothing else of the table. */
  attach(send: (message: TableMessage) => void, readonly: boolean): AttachedScreen {
    const screen = { send, heard: new Map<Subject, string>() };
    let brought: string | undefined;
    const tell = (...subjects: Subject[]): void => {
      for (const subject of subjects) screen.heard.set(subject, '');
      this.publish(...subjects);
    };
    const receive = (text: string): void => {
      if (!this.all.has(screen)) return;
      try {
        const command = parseCommand(text);
        const isOpenToAll = command.type === 'watch' && command.topics.every((one) => one === 'provisional');
        if (command.type === 'ping') tell('view');
        else if (readonly && !isOpenToAll) throw new Refusal(t.sentence('readonly'));
        else if (command.type === 'watch') {
          screen.heard = new Map([...screen.heard].filter(([subject]) => subject === 'view'));
          tell(...command.topics);
        } else this.obey(command);
        if (command.type === 'seat') brought = command.temporary ? command.id : undefined;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        send({ v: PROTOCOL_VERSION, type: 'error', ...error.sentence });
      }
    };
    const close = (): void => {
      if (this.all.delete(screen) && brought) this.release(brought);
    };
    this.all.add(screen);
    tell('view');
    return { receive, close };
  }

  publish(...subjects: Subject[]): void {
    for (const type of subjects) {
      const audience = [...this.all].filter(({ heard }) => heard.has(type));
      const news = audience.length > 0 ? this.news[type]() : undefined;
      if (news === undefined) continue;
      const text = JSON.stringify(news);
      const message = { v: PROTOCOL_VERSION, type, [type]: news, now: Math.round(this.now()) };
      const behind = audience.filter(({ heard }) => heard.get(type) !== text);
      for (const { heard } of behind) heard.set(type, text);
      // A screen may answer at once, and the others have then been sent something newer.
      for (const { send, heard } of behind) if (heard.get(type) === text) send(message as TableMessage);
    }
  }
}
