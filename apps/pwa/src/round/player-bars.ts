import { gameOf, type Match, timeLeft } from '@fox-geese/match';
import { type Side, sideName, sideNoun, variantOf } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { sidePicture } from '../ui/game-names.ts';
import { t } from './messages.ts';
import { playerName } from './players.ts';
import './round.css';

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

/** A side's time, which `press` stops or starts. Draw it several times a second while it runs. */
export function clockFace(match: Match, side: Side, now: number, press?: false | (() => void)): unknown {
  const { clock } = match;
  if (!clock) return nothing;
  const left = timeLeft(clock, side, now);
  const time = formatTime(left);
  const values = { time, side: sideNoun(variantOf(gameOf(match)), side), running: clock.running !== null };
  const look = `clock ${clock.running?.side === side ? 'running' : 'muted'} ${left < LOW_TIME_MS ? 'bad' : ''}`;
  return press
    ? html`<button class=${look} aria-label=${t('clockLabel', values)} @click=${press}>${time}</button>`
    : html`<span class=${look} role="timer" aria-label=${t('clockReading', values)}>${time}</span>`;
}

/** The class of the side to move, or of the winner. */
export const lit = (match: Match, side: Side): string =>
  (match.outcome?.winner ?? gameOf(match).turn) === side ? 'lit' : '';

/** A side and who plays it, with whatever stands `beside` them. */
export const playerBar = (match: Match, side: Side, ...beside: unknown[]): TemplateResult =>
  html`<div class="player beside ${lit(match, side)}">
    ${sidePicture(match.variant, side)}
    <p><b class="truncate">${sideName(variantOf(gameOf(match)), side)}</b> <span class="truncate" translate="no">${playerName(match, side)}</span></p>
    ${beside}
  </div>`;
