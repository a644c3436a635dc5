import type { BoardEventMap } from './types.ts';

/** Registers an element, unless this is a server or another copy of the library got there first. */
export function define(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements;
  if (registry && !registry.get(tag)) registry.define(tag, element);
}

/** Fires one of the board's events, and says whether it was left uncancelled. */
export function emit<Type extends keyof BoardEventMap>(
  source: EventTarget,
  type: Type,
  detail: BoardEventMap[Type]['detail'],
): boolean {
  const cancelable = type === 'beforemove';
  return source.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable }));
}
