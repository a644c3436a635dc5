import { css } from 'lit';

/** A board takes these on when it first has a button. */
export const styles = css`
  button,
  select {
    min-width: 44px;
    min-height: 44px;
    padding: 0 0.8em;
    border: 1px solid #8888;
    border-radius: 10px;
    background: #8882;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  button[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .corner {
    padding: 4px 8px;
    font-weight: 600;
  }
  .spare .icon {
    display: block;
    width: 40px;
    height: 40px;
  }
  .controls > * {
    flex: auto;
  }
  .controls select {
    width: 0;
    height: 44px;
    padding: 0 0.4em;
  }
  option {
    background: Canvas;
    color: CanvasText;
  }
`;
