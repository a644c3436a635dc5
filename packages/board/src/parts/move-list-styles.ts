import { css } from 'lit';

export const listStyles = css`
  :host {
    display: grid;
    grid-template: 100% / 100%;
    container-type: size;
  }
  div,
  span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .main {
    position: relative;
    display: grid;
    grid-template-columns: 5fr 4fr;
    align-content: start;
    overflow: auto;
    direction: ltr;
    scrollbar-width: thin;
  }
  span {
    grid-column: 2;
  }
  .leads {
    grid-column: 1;
  }
  .variation,
  p {
    grid-column: 1 / 3;
    flex: 100%;
  }
  .variation {
    margin-left: 10px;
    border-left: 2px solid #8886;
  }
  p {
    margin: 0;
    padding: 2px 8px;
    font-size: 0.9em;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  button {
    all: unset;
    flex: auto;
    padding: 0 8px;
    border-radius: 10px;
    line-height: 44px;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  :focus-visible {
    outline: 3px solid var(--fox-geese-focus, #3584e4);
    outline-offset: -3px;
  }
  [aria-current] {
    background: #8883;
    font-weight: 700;
  }
  small {
    display: inline-block;
    min-width: 1.7em;
    font-weight: 400;
  }
  @container (height < 88px) {
    .main,
    .variation,
    span {
      display: flex;
      flex: none;
      flex-wrap: nowrap;
      scrollbar-width: none;
      white-space: nowrap;
    }
    .variation {
      margin: 0;
      padding: 0 2px;
      border-right: 2px solid #8886;
      border-radius: 12px;
    }
    .commented {
      text-decoration: underline dotted;
    }
    p {
      display: none;
    }
  }
`;
