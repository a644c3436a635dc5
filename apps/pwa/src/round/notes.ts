// What a round adds in games that need it. A first visit does not load this.

import type { Arrow, Mark } from '@fox-geese/board';
import { levelName, TOP_LEVEL } from '@fox-geese/engine/levels';
import { bySide, computerOf, gameOf, moversOf } from '@fox-geese/match';
import {
  copyGame,
  counterOf,
  type Game,
  type GameData,
  lastMoveDetail,
  type MoveDetail,
  makeSquare,
  moveDetails,
  opponent,
  pieceNoun,
  reserveOf,
  type Side,
  sideNoun,
  variantOf,
} from '@fox-geese/rules';
import { notesInOrder, readableComments, readableGlyphs } from '@fox-geese/rules/notes';
import { catalogue } from '@fox-geese/text';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import { allGames } from '../storage/library.ts';
import { ownSide, type SavedGame } from '../storage/saved-game.ts';
import { changeSettings } from '../storage/settings.ts';
import { button } from '../ui/controls.ts';
import { sidePicture } from '../ui/game-names.ts';
import { offerNote } from './offer.ts';
import type { OwnersNews } from './plain-layout.ts';
import { givenName } from './players.ts';
import type { RoundView } from './round-view.ts';
import { describeStakes } from './score.ts';
import { startGame } from './start.ts';

export { describeScore } from './score.ts';

const t = catalogue('gameNotes', {
  invited:
    '{friend} invites you to play {side, form, the}. Make your move, then press Send link and send it back.',
  answerLink: 'You play {side, form, the}. Make your move, then press Send link.',
  sendFirst: 'You play {side, form, the}, and your friend moves first. Press Send link to invite them.',
  sendMove:
    'You play {side, form, the}. Press Send link to pass the game to your friend, then open the link that they send back.',
  sendEnding: 'Send the link if your friend has not seen this.',
  sendChange: 'Your friend has not seen this yet. Press Send link now, or after your move.',
  sent: 'You play {side, form, the}. When your friend has moved, open the link that they send back.',
  variation: '(Or {moves})',
  taken: 'Taken: {count}',
  reserve: 'To place: {count}',
  beaten: 'That makes {wins} wins against level {level}.',
  tryNext: 'Try level {level}: {name}',
  missedJump:
    '{fox, capital, the} could have {chain, select, true {jumped on to {to}} other {jumped from {from} to {to}}} and did not, so {geese, form, the} are owed an extra {piece}.',
  stillOwed: '{geese, capital, the} are still owed an extra {piece} for a missed jump.',
  placeOwed: 'Put it on {squares, list, or}, then move as usual.',
  noRoomForOwed: 'It is placed when there is room on the home row.',
});

export interface OwedPiece {
  /** Why a piece is owed, and what to do about it. */
  text: string;
  /** The jump that was missed. */
  arrows: Arrow[];
  /** Where the piece may be placed. */
  marks: Mark[];
}

const owed = (game: Game): number => counterOf(game)?.value ?? 0;

/** The jump that the fox passed up with its last move, if that cost it a piece. */
function missedJump(game: Game): { jump: MoveDetail; chain: boolean } | undefined {
  const ply = moversOf(game.toJSON()).lastIndexOf('fox');
  if (ply < 0) return undefined;
  const before = copyGame(game, ply);
  const after = copyGame(game, ply + 1);
  if (owed(after) <= owed(before)) return undefined;
  const jumps = moveDetails(before, lastMoveDetail(after)?.path).filter((move) => move.captures.length > 0);
  const longer = jumps.find(({ text }) => text.startsWith(`${game.history[ply]}x`));
  return { jump: longer ?? jumps[0], chain: longer !== undefined };
}

/** In a game where a missed jump is paid for with an extra piece: what the players need to be told of that now. */
export function owedPiece(game: Game, instruct: boolean): OwedPiece | undefined {
  const variant = variantOf(game);
  if (variant.rules.penalty?.kind !== 'owe' || game.result) return undefined;
  const missed = missedJump(game);
  const placements = moveDetails(game).filter(({ kind }) => kind === 'place');
  const squares = placements.map(({ path }) => makeSquare(path[0]));
  if (!missed && (squares.length === 0 || owed(game) === 0)) return undefined;

  const nouns = { ...bySide((side) => sideNoun(variant, side)), piece: pieceNoun(variant, 'G') };
  const route = missed?.jump.path.map(makeSquare) ?? [];
  const jump = { chain: missed?.chain, from: route[0], to: route.at(-1) };
  const sentences = [missed ? t('missedJump', { ...nouns, ...jump }) : t('stillOwed', nouns)];
  if (squares.length > 0 && instruct) sentences.push(t('placeOwed', { squares }));
  else if (squares.length === 0 && owed(game) > 0) sentences.push(t('noRoomForOwed'));
  return {
    text: sentences.join(' '),
    arrows: missed ? [{ move: missed.jump.text, kind: 'loss' }] : [],
    marks: squares.map((square) => ({ square, kind: 'fill' })),
  };
}

/** In a game by link: which side the player has, and what to do next. */
function describeLinkStep(saved: SavedGame): string | undefined {
  const own = ownSide(saved);
  if (saved.mode !== 'link' || !own) return undefined;
  // A result or an offer has its own words, and leaves room for one line more.
  if (saved.outcome || saved.offer?.status === 'open' || saved.offer?.by === own)
    return saved.unsent === false ? undefined : t('sendEnding');
  const game = gameOf(saved);
  const side = sideNoun(variantOf(game), own);
  if (game.turn === own && saved.unsent) return t('sendChange');
  if (game.turn !== own && saved.unsent === false) return t('sent', { side });
  if (game.turn !== own) return t(saved.moves.length > 0 ? 'sendMove' : 'sendFirst', { side });
  const friend = givenName(saved, opponent(own));
  const isInvitation =
    friend && saved.unsent === false && !saved.pair?.first && !moversOf(saved).includes(own);
  return isInvitation ? t('invited', { friend, side }) : t('answerLink', { side });
}

/** What a record's author wrote beside a move, and the lines given instead of it. */
function commentsAt({ annotations }: SavedGame, ply: number): string {
  const { glyphs = [], comments = [], variations = [] } = annotations?.find((note) => note.ply === ply) ?? {};
  const notes = notesInOrder(comments, variations).map((note) =>
    Array.isArray(note) ? readableComments(note) : t('variation', { moves: note.moves.join(' ') }),
  );
  return [readableGlyphs(glyphs), ...notes].filter(Boolean).join(' ');
}

const WINS_NEEDED = 3;

/** The level that a person beat in this game, from its usual start. */
const levelBeaten = (game: SavedGame): number | undefined =>
  !game.position && game.outcome && game.outcome.winner === ownSide(game)
    ? computerOf(game)?.level
    : undefined;

/** After a few wins against one level, offers the next, unless a higher one has been beaten too. */
async function nextLevelOffer(game: SavedGame): Promise<unknown> {
  const computer = computerOf(game);
  if (!computer || (levelBeaten(game) ?? TOP_LEVEL) === TOP_LEVEL || game.pair?.first === null)
    return nothing;
  const others = (await allGames()).filter(({ id, variant }) => id !== game.id && variant === game.variant);
  const beaten = others.flatMap((other) => levelBeaten(other) ?? []);
  const wins = 1 + beaten.filter((other) => other === computer.level).length;
  if (wins < WINS_NEEDED || beaten.some((other) => other > computer.level)) return nothing;
  const level = computer.level + 1;
  const play = (): void => {
    changeSettings({ level });
    startGame({ variant: game.variant, moves: [] }, { computer: computer.side, level });
  };
  return html`<div class="note offer actions">
    <p>${t('beaten', { level: computer.level, wins })}</p>
    ${button(t('tryNext', { level, name: levelName(level) }), play)}
  </div>`;
}

/** More than this are told by their number. */
const MOST_DRAWN = 3;

function tray(kind: 'taken' | 'reserve', variant: string, side: Side, count: number): unknown {
  if (count === 0) return nothing;
  const label = t(kind, { count });
  return html`<span class="tray beside ${kind}" role="img" aria-label=${label} title=${label}>
    ${Array.from({ length: Math.min(count, MOST_DRAWN) }, () => sidePicture(variant, side))}<b>${count}</b>
  </span>`;
}

function traysOf(data: GameData, ply: number | undefined, side: Side): TemplateResult {
  const game = copyGame(data, 0);
  let taken = 0;
  for (const move of data.moves.slice(0, ply)) {
    const isOwn = game.turn === side;
    game.play(move);
    const { captures = [], huffed } = lastMoveDetail(game) ?? {};
    taken += isOwn ? captures.length : Number(huffed !== undefined);
  }
  const reserve = side === 'geese' ? reserveOf(game) : 0;
  return html`${tray('reserve', data.variant, side, reserve)}${tray('taken', data.variant, opponent(side), taken)}`;
}

/** The pieces that a side has still to place, and those that it has taken. */
export const trays = (data: GameData, ply: number | undefined, side: Side): unknown =>
  guard([data, ply], () => traysOf(data, ply, side));

/** An offer, the owner's news, an owed piece, the next step by link, what two games turn on, and the comments. */
export function gameNotes(view: RoundView, news: OwnersNews['notes'] = []): TemplateResult {
  const { match, round, ply, shown } = view;
  const offer = round.you.length > 0 ? offerNote(round) : undefined;
  const stakes = (match.outcome || match.moves.length < 2) && describeStakes(match);
  const step = describeLinkStep(match);
  const owed = ply === undefined && shown.owed?.text;
  const notes = [...news, owed, step, stakes].filter(Boolean);
  const comments = commentsAt(match, ply ?? match.moves.length);
  const isWon = match.mode === 'computer' && round.you.some((side) => side === match.outcome?.winner);
  const panel = html`<div class="notes" tabindex="0" aria-live="polite">
    ${offer}${notes.map((note) => html`<p class="note">${note}</p>`)}
    ${isWon ? guard([match], () => until(nextLevelOffer(match))) : nothing}
  </div>`;
  return html`${offer || isWon || notes.length > 0 ? panel : nothing}
    ${comments ? html`<p class="comments" tabindex="0" translate="no">${comments}</p>` : nothing}`;
}
