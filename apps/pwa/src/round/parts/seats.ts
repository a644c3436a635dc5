import { gameOf, type Match, type MatchClock, timeLeft } from '@fox-geese/match';
import { type Side, sideName, sideNoun, sides, type Variant, variantOf } from '@fox-geese/rules';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { sidePicture } from '../../ui/pictures.ts';
import { playerName } from '../players.ts';
import './match.css';

const t = catalogue('seats', {
  clockLabel: '{time} left for {side, capital}. {running, select, true {Pause} other {Start}} the clock',
  clockReading: '{time} left for {side, capital}',
  daysAndHours: '{days} d {hours} h',
});

const LOW_TIME_MS = 20_000;

/** "4:07", "1:04:07" or "2 d 5 h". It rounds up, so that 0:00 shows only when the time is gone. */
export function formatTime(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const part = (count: number): string => String(count % 60).padStart(2, '0');
  if (hours >= 24) return t('daysAndHours', { days: Math.floor(hours / 24), hours: hours % 24 });
  return hours > 0 ? `${hours}:${part(minutes)}:${part(seconds)}` : `${minutes}:${part(seconds)}`;
}

export interface ClockFace {
  /** The time on the scale that the match's owner uses. */
  now: number;
  /** Stops or starts the clock. Without it the clock can only be read. */
  press?: () => void;
}

/** A side's time. Draw it several times a second while it runs. */
export function clockButton(
  variant: Variant,
  clock: MatchClock,
  side: Side,
  { now, press }: ClockFace,
): TemplateResult {
  const left = timeLeft(clock, side, now);
  const values = { time: formatTime(left), side: sideNoun(variant, side), running: clock.running !== null };
  return html`<button
    class="clock ${clock.running?.side === side ? 'running' : ''} ${left < LOW_TIME_MS ? 'low' : ''}"
    aria-label=${t(press ? 'clockLabel' : 'clockReading', values)}
    ?disabled=${!press}
    @click=${press}
  >${values.time}</button>`;
}

/** The side to move, or the winner. */
export const isLit = (match: Match, side: Side): boolean =>
  (match.outcome?.winner ?? gameOf(match).turn) === side;

/** Both sides, with their players and clocks. */
export function seats(
  match: Match,
  face: ClockFace,
  { near, tray }: { near?: Side; tray?: (side: Side) => unknown } = {},
): TemplateResult {
  const variant = variantOf(gameOf(match));
  return html`<div class="seats">
    ${sides.map(
      (side) => html`<div class="seat ${isLit(match, side) ? 'lit' : ''} ${side === near ? 'below' : ''}">
        ${sidePicture(variant.id, side)}
        <p><b>${sideName(variant, side)}</b><span translate="no">${playerName(match, side)}</span></p>
        ${tray?.(side)}
        ${match.clock ? clockButton(variant, match.clock, side, face) : nothing}
      </div>`,
    )}
  </div>`;
}
