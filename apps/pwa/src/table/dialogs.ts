import type { BoardEventMap } from '@fox-geese/board';
import { computerOf, gameOf, stampOf } from '@fox-geese/match';
import { isTooLarge, type TableCommand, type TableView } from '@fox-geese/match/table-messages';
import { type GameData, opponent, parseVariant, type Side, sideName, sides } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { unlessLeft } from '../platform/address.ts';
import { chosenClock, choseTwoGames } from '../round/choices.ts';
import { namesOf } from '../round/players.ts';
import { clockFields, lengthField, levelField, nameFields, ownNameField } from '../round/setup-fields.ts';
import type { SavedGame } from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';
import { choices, labelled } from '../ui/controls.ts';
import { confirmDialog, openChoices, toast } from '../ui/dialog.ts';
import { gameSelect, optionChoices } from '../ui/game-choices.ts';
import { titleOf } from '../ui/game-names.ts';
import { t } from './messages.ts';
import type { TableClient } from './table-client.ts';
import { changeTableSettings, tableSettings } from './table-settings.ts';
import '@fox-geese/board';

type PlayerFields = Pick<Extract<TableCommand, { type: 'computer' }>, 'computer' | 'names'>;

/** The fields remember what is chosen in them, and this reads it back. */
function chosenPlayers(computer: Side | null): PlayerFields {
  const { level, name, names } = settings();
  return computer
    ? { computer: { side: computer, level }, names: { [opponent(computer)]: name } }
    : { computer: null, names };
}

function playerFields(id: string, computer: Side | null, choose: (side: Side | null) => void): unknown {
  const variant = parseVariant(id);
  const all = labelled([null, ...sides], (side) => (side ? sideName(variant, side) : t('nobody')));
  return html`${choices<Side | null>(t('computerPlays'), all, computer, choose)}
    ${computer ? html`${levelField()}${ownNameField()}` : nameFields(variant)}`;
}

type NewGame = Omit<Extract<TableCommand, { type: 'new-game' }>, 'type' | 'at'>;

/** Whether a new game would end one of the table's own. */
export const isUnderWay = ({ match, distant }: Pick<TableView, 'match' | 'distant'>): boolean =>
  !distant && !match.outcome && match.moves.length > 0;

export const confirmEnding = (): Promise<boolean> =>
  confirmDialog(t('newGame'), t('endsUnfinished'), t('start'));

/** A game is never ended unless the player has been told, whichever screen began it. `warned` is one that they have. */
async function startGame(table: TableClient, game: NewGame, warned?: string | false): Promise<void> {
  const view = table.view as TableView;
  const { id } = view.match;
  if (isUnderWay(view) && id !== warned && !(await confirmEnding())) return;
  table.send({ type: 'new-game', ...game, at: isUnderWay(view) ? { match: id } : stampOf(view.match) });
}

export async function chooseNewGame(table: TableClient, wanted?: string): Promise<void> {
  const view = table.view as TableView;
  let variant = parseVariant(wanted ?? view.match.variant);
  let computer = view.computer?.side ?? null;
  const choose = (id: string): unknown => (variant = parseVariant(id));
  const unfit = (id: string): string | false =>
    isTooLarge(parseVariant(id).board, view) && t('tooLarge', { game: titleOf(parseVariant(id)) });
  const fields = (): TemplateResult =>
    html`${gameSelect(variant.id, choose, unfit)} ${optionChoices(variant, choose)}
      ${playerFields(variant.id, computer, (side) => (computer = side))}
      ${clockFields()} ${lengthField(variant)}
      ${isUnderWay(view) ? html`<p class="muted small">${t('endsUnfinished')}</p>` : nothing}`;
  if (!(await openChoices(t('newGame'), fields, t('start')))) return;
  const game = { variant: variant.id, clock: chosenClock(), twoGames: choseTwoGames(variant) };
  startGame(table, { ...game, ...chosenPlayers(computer) }, isUnderWay(view) && view.match.id);
}

export async function chooseComputer(table: TableClient): Promise<void> {
  const { match, computer: before } = table.view as TableView;
  let computer = before?.side ?? null;
  const fields = (): unknown => playerFields(match.variant, computer, (side) => (computer = side));
  if (await openChoices(t('computer'), fields, t('playOn')))
    table.send({ type: 'computer', ...chosenPlayers(computer), at: { match: match.id } });
}

/** Begins a game from the pieces as they stand, once the player has checked what was read. */
export async function choosePosition(table: TableClient): Promise<void> {
  const { match, computer, board } = table.view as TableView;
  // A camera reads nothing until it has been told where the pieces stand, so it begins from a photograph.
  const photo = board
    ? undefined
    : await (await unlessLeft(import('./camera/photo-dialog.ts'))).openPhotoDialog(match.variant);
  if (!board && !photo) return;
  const positions = photo ? [photo.position] : (table.news.positions ?? []);
  if (positions.length === 0) return void toast(t('noPosition'));
  let [way, position]: [number, string | undefined] = [0, positions[0]];
  const turn = ({ target }: Event): void => {
    position = positions[++way % positions.length];
    target?.dispatchEvent(new Event('change', { bubbles: true }));
  };
  const edited = ({ detail }: BoardEventMap['positionedit']): void => {
    position = detail.position;
  };
  const fields = (): TemplateResult => html`<p class="muted small">${t('checkPosition')}</p>
    ${keyed(way, html`<fox-geese-board class="table-editor centred" bare .variant=${match.variant} .position=${positions[way % positions.length]} @positionedit=${edited}><fox-geese-editor></fox-geese-editor></fox-geese-board>`)}
    <button type="button" class="button" ?disabled=${positions.length < 2} @click=${turn}>${t('turn')}</button>`;
  if (await openChoices(t('asTheyStand'), fields, t('start')))
    startGame(table, { variant: match.variant, position, computer, clock: match.clock });
}

/** An unfinished game goes on with its moves, players and clock. Of any other, only the position is taken. */
export function bringToTable(table: TableClient, game: GameData | SavedGame): void {
  const { variant } = game;
  if (!('players' in game) || game.outcome || sides.some((side) => game.players[side].kind === 'elsewhere'))
    return void startGame(table, { variant, position: gameOf(game).position, computer: null });
  const { id, position, moves, clock } = game;
  changeTableSettings({ adjourned: [id, ...tableSettings().adjourned].slice(0, 10) });
  const [names, computer] = [namesOf(game), computerOf(game) ?? null];
  startGame(table, { variant, position, moves, names, computer, clock, leftMs: clock?.leftMs });
}
