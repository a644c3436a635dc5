import type { Result, Side } from '@fox-geese/rules';

export const markKinds = ['note', 'hint', 'win', 'loss', 'draw', 'estimate', 'fill', 'clear'] as const;

/** What a mark or an arrow says. Each kind has its own shape as well as its own colour. */
export type MarkKind = (typeof markKinds)[number];

interface MarkLook {
  /** `note` by default. */
  kind?: MarkKind;
  /** Up to about four characters. */
  label?: string;
  /** Thin and pale, as for a second choice. */
  faint?: boolean;
}

/** A marked square. In an attribute: `d4`, `d4:win` or `d4:win:12`. */
export interface Mark extends MarkLook {
  square: string;
}

/** An arrow along a move, which need not be legal. In an attribute: `d8-c7`, `d5xd3xf3:hint` or `a1-b2:loss:7`. */
export interface Arrow extends MarkLook {
  move: string;
}

export interface MoveEventDetail {
  move: string;
  /** The side that makes the move. */
  side: Side;
  /** `script` is a call of `play`. */
  by: 'user' | 'computer' | 'script';
  /** The position before the move in `beforemove` and `proposemove`, and after it in `move`. */
  position: string;
}

export interface ProposalDetail extends MoveEventDetail {
  /** How many moves come before it, so that a host can tell a proposal that is out of date. */
  ply: number;
}

/** Names the English text beside it, for a page that has words of its own. */
export interface MessageCode {
  code: string;
  values?: Readonly<Record<string, unknown>>;
}

export interface GameOverDetail extends Result, MessageCode {
  /** Such as "Geese win. The fox has no move." */
  message: string;
}

/** The events of `<fox-geese-board>` and its parts. They all bubble and cross shadow roots. */
export interface BoardEventMap {
  beforemove: CustomEvent<MoveEventDetail>;
  move: CustomEvent<MoveEventDetail>;
  proposemove: CustomEvent<ProposalDetail>;
  gameover: CustomEvent<GameOverDetail>;
  gamechange: CustomEvent<{ position: string; moves: string[] }>;
  illegalmove: CustomEvent<{ move: string; reason: string } & MessageCode>;
  pieceselect: CustomEvent<{ square: string | null }>;
  badinput: CustomEvent<{ attribute: string; message: string } & MessageCode>;
  idle: CustomEvent<null>;
  puzzleanswer: CustomEvent<{ move: string; correct: boolean; solved: boolean }>;
  positionedit: CustomEvent<{ position: string; problem: string | null } & Partial<MessageCode>>;
}

export type TypedListeners = <Type extends keyof BoardEventMap>(
  type: Type,
  listener: (event: BoardEventMap[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;
