import type { CSSResult } from 'lit';
import { sentence } from './messages.ts';
import type { Stage } from './stage.ts';

/** Code that is fetched on first use, with any `styles`. The getter gives undefined until then, and updates the board. */
export function lazy<Module>(
  name: string,
  load: () => Promise<Module>,
): (stage: Stage) => Module | undefined {
  let module: Module | undefined;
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
