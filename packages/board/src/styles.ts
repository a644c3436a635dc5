import { css } from 'lit';

/** For the board and its parts alike. */
export const commonStyles = css`
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  p,
  span,
  button {
    unicode-bidi: plaintext;
  }
  svg {
    vertical-align: middle;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .icon {
    flex: none;
    width: 30px;
    height: 30px;
    pointer-events: none;
  }
`;

export const boardStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    position: relative;
    width: min(100%, 560px);
  }
  :host([bare]) {
    width: auto;
  }
  .frame {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 480px);
    flex: auto;
    width: 100%;
    min-height: 0;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  [role='grid'] {
    direction: ltr;
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    touch-action: manipulation;
    forced-color-adjust: none;
  }
  [aria-hidden] {
    pointer-events: none;
  }
  .coordinates {
    fill: none;
    stroke: var(--_coordinates);
    stroke-width: 1.6;
  }
  .inside {
    stroke: var(--_line);
  }
  .pictured {
    --_dark-square: var(--fox-geese-dark-square, #0005);
  }
  .last-move {
    fill: var(--fox-geese-last-move, #f4d35e99);
  }
  .selected,
  .target {
    fill: var(--fox-geese-target, #1f74d0cc);
    stroke: #fff;
    stroke-width: 4;
  }
  .capture {
    fill: none;
    stroke: var(--fox-geese-capture, #d9341e);
    stroke-width: 8;
    stroke-dasharray: 24 12;
  }
  .vacant {
    fill: none;
    stroke: var(--fox-geese-target, #1f74d0cc);
    stroke-dasharray: 1 11.5;
  }
  .gone {
    opacity: 0;
  }
  .lifted {
    opacity: 0.35;
  }
  .carried {
    filter: drop-shadow(0 6px 5px #0006);
  }
  [role='gridcell'] {
    fill: transparent;
    outline: 0;
  }
  .keyboard :focus-visible {
    stroke: var(--fox-geese-focus, #111);
    stroke-width: 8;
    filter: drop-shadow(0 0 2px #fff) drop-shadow(0 0 1px #fff);
  }
  .liftable,
  [data-spare] {
    cursor: grab;
  }
  .open {
    cursor: pointer;
  }
  .dragging {
    z-index: 1;
  }
  .float {
    position: absolute;
    margin: 0;
    padding: 6px 12px;
    border: 1px solid #fff8;
    border-radius: 10px;
    background: var(--fox-geese-message, #26201a);
    color: var(--fox-geese-message-text, #fff);
    font-size: 14px;
    box-shadow: 0 2px 8px #0006;
  }
  p.float {
    inset: 8px 8px auto;
    width: fit-content;
    margin: auto;
    text-align: center;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  p.under {
    top: calc(100% + 4px);
    z-index: 1;
  }
  p.error {
    border: 2px solid #f86;
  }
  .faulty > svg {
    opacity: 0.3;
  }
  .faulty + .status {
    visibility: hidden;
  }
  .status {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
    line-height: 1.2;
  }
  .over {
    margin-top: 4px;
    min-height: 40px;
    padding: 0 10px 0 6px;
    border-radius: 10px;
    background: #e9b44c55;
    font-weight: 600;
  }
  .trays {
    height: 36px;
  }
  .counter {
    margin-inline-start: auto;
    font-size: 0.9em;
    font-weight: 400;
    text-align: end;
  }
  .controls {
    direction: ltr;
    display: flex;
    align-items: end;
    gap: 6px;
    min-height: 48px;
  }
  @media (forced-colors: active) {
    .last-move,
    .selected,
    .target:not(.capture, .vacant) {
      fill: Highlight;
      stroke: Canvas;
      stroke-width: 8;
    }
    .last-move {
      stroke-dasharray: 8;
    }
    .keyboard :focus-visible {
      stroke: CanvasText;
      filter: drop-shadow(0 0 2px Canvas);
    }
  }
`;
