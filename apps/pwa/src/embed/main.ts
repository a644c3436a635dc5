// The page behind an <iframe> address. It stores nothing, since browsers often refuse storage to a frame.
import '@fox-geese/board';
import { writeRecord } from '@fox-geese/rules/records';
import { catalogue } from '@fox-geese/text';
import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { languageReady } from '../platform/language.ts';
import { gameFields, parseStudy, type Study, studyAddress } from '../platform/study-address.ts';
import { outcomeIn } from '../ui/snippet.ts';
import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import './embed.css';

const t = catalogue('embedded', { title: 'Fox & Geese', open: 'Open in Fox & Geese' });

function board(study: Study, fields: URLSearchParams): TemplateResult {
  const { game, annotations, ply, orientation = 'geese' } = study;
  const solution = fields.get('solution');
  const outcome = outcomeIn(fields);
  const { variant, position = null, moves } = game;
  if (solution)
    return html`<fox-geese-board .variant=${variant} .position=${position} .moves=${moves} .orientation=${orientation}>
      <fox-geese-puzzle .solution=${solution}></fox-geese-puzzle>
    </fox-geese-board>`;
  if (!(moves.length || annotations?.length || outcome))
    return html`<fox-geese-board controls .variant=${variant} .position=${position} .orientation=${orientation}></fox-geese-board>`;
  const tags = { Fox: fields.get('fox') ?? '?', Geese: fields.get('geese') ?? '?' };
  return html`<fox-geese-board .variant=${variant} .ply=${ply} .orientation=${orientation}>
    <fox-geese-replay .record=${writeRecord(game, { annotations, outcome, tags })}></fox-geese-replay>
  </fox-geese-board>`;
}

function show(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const { problem, ...study } = parseStudy(fields);
  const solution = fields.get('solution');
  const inApp = solution
    ? `#/puzzles?${new URLSearchParams({ goal: fields.get('goal') ?? 'win', ...gameFields(study.game) })}`
    : studyAddress('analysis', study);
  document.title = t('title');
  render(
    html`<main>
      ${problem ? html`<p role="alert">${problem}</p>` : nothing} ${keyed(location.hash, board(study, problem ? new URLSearchParams() : fields))}
      <a class="small" href="./${inApp}" target="_blank" rel="noopener">${t('open')}</a>
    </main>`,
    document.body,
  );
}

languageReady.then(() => {
  addEventListener('hashchange', show);
  show();
});
