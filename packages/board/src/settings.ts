import { type Side, sides } from '@fox-geese/rules';
import type { ResolvedLine } from './game-line.ts';
import { choiceProblem, quoted } from './input.ts';
import { sentence } from './messages.ts';
import type { Stage } from './stage.ts';

type BoardAttributes = Record<'orientation' | 'movable' | 'computer' | 'level' | 'ply', unknown>;

const anySides = [...sides, 'both', 'none'];
const choices = { orientation: sides, movable: anySides, computer: anySides, level: [...'0123456'] };

export const playsSide = (choice: unknown, side: Side): boolean => choice === side || choice === 'both';

export const orientationOf = ({ orientation, computer }: BoardAttributes): Side =>
  (orientation ? orientation === 'fox' : computer === 'geese') ? 'fox' : 'geese';

/** Reports every bad setting, and withdraws the reports on those that have been mended. */
export function checkSettings(settings: BoardAttributes, { refusal }: ResolvedLine, stage: Stage): void {
  const problem =
    refusal && sentence(refusal.error.code, { value: quoted(refusal.input), reason: refusal.error.sentence });
  for (const name of ['variant', 'position', 'moves'])
    stage.report(name, refusal && name.startsWith(refusal.error.code) ? problem : undefined);
  for (const [name, allowed] of Object.entries(choices))
    stage.report(name, choiceProblem(name, settings[name as keyof BoardAttributes], allowed));
  const { ply } = settings;
  stage.report('ply', /^\d*$/.test(`${ply ?? ''}`) ? undefined : sentence('notAPly', { value: quoted(ply) }));
}
