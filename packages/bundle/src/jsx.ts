// Types only. `import type {} from 'fox-geese/jsx'` teaches React 19 the elements; `FoxGeeseElements` is for other JSX.
import type * as Board from '@fox-geese/board';
import type { Game } from '@fox-geese/rules';
import type { LitElement } from 'lit';
import type { DetailedHTMLProps, HTMLAttributes } from 'react';

/** The properties that an element adds to those of every element, but for its methods. */
type OwnProperties<Element> = {
  [Key in Exclude<keyof Element, keyof LitElement> as Element[Key] extends CallableFunction
    ? never
    : Key]?: Element[Key];
};

type Listeners = {
  [Type in keyof Board.BoardEventMap as `on${Type}`]?: (event: Board.BoardEventMap[Type]) => void;
};

/** These take more than they give back. */
interface BoardInputs {
  moves?: readonly string[] | string | null;
  game?: Game | { variant: string; position?: string; moves?: readonly string[] } | null;
  'no-coordinates'?: boolean;
  'idle-reset'?: number | string;
}

/** The props of each element, without those that every HTML element has. */
export interface FoxGeeseElements {
  'fox-geese-board': Omit<OwnProperties<Board.FoxGeeseBoard>, keyof BoardInputs> & BoardInputs & Listeners;
  'fox-geese-editor': OwnProperties<Board.FoxGeeseEditor> & Pick<Listeners, 'onpositionedit'>;
  'fox-geese-mirror': OwnProperties<Board.FoxGeeseMirror>;
  'fox-geese-puzzle': OwnProperties<Board.FoxGeesePuzzle> & Pick<Listeners, 'onpuzzleanswer'>;
  'fox-geese-replay': OwnProperties<Board.FoxGeeseReplay>;
}

type ReactElements = {
  [Tag in keyof FoxGeeseElements]: FoxGeeseElements[Tag] &
    DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[Tag]>, HTMLElementTagNameMap[Tag]>;
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends ReactElements {}
  }
}
