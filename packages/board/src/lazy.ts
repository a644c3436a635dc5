import type { CSSResult } from 'lit';
import { sentence } from './messages.ts';
import type { Stage } from './stage.ts';

/** Code that is fetched on first use, with any `styles`. The getter gives undefined until then, and updates the board. */
export function lazy<Code>(name: string, load: () => Promise<Code>): (stage: Stage) => Code | undefined {
  let module: Code | undefined;
  const asked = new WeakSet<Stage>();
  return (stage) => {
    if (!module && !asked.has(stage)) {
      asked.add(stage);
      load().then(
        (loaded) => {
          module = loaded;
          stage.host.requestUpdate();
        },
        () => stage.report(name, sentence('notLoaded', { name })),
      );
    }
    const sheet = (module as { styles?: CSSResult })?.styles?.styleSheet;
    const sheets = (stage.host.renderRoot as ShadowRoot).adoptedStyleSheets;
    if (sheet && !sheets.includes(sheet)) sheets.push(sheet);
    return module;
  };
}
