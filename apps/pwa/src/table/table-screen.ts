import type { TableView } from '@fox-geese/match/table-messages';
import { type GameData, orRefusal, parseVariant, RulesError } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { roomAddress } from '../live/server.ts';
import { t as common } from '../round/messages.ts';
import { startByHand } from '../round/start.ts';
import { rememberName } from '../storage/house-rules.ts';
import { action, messagePage } from '../ui/controls.ts';
import { toast } from '../ui/dialog.ts';
import { keepAwake } from '../ui/keep-awake.ts';
import { cameraSetUp, cameraWay, sensorWay } from './connect-page.ts';
import { bringToTable, chooseNewGame, isUnderWay } from './dialogs.ts';
import { savedMatch } from './local-table.ts';
import { t } from './messages.ts';
import { TableRoundScreen } from './round-screen.ts';
import type { TableClient } from './table-client.ts';
import { diagram, tablePanel } from './table-layout.ts';

/** The game on a real board, and the ways to connect one. */
export class TableScreen extends TableRoundScreen {
  /** The rules that the address or the player asks for, until a table has been given them. */
  @state() private wanted?: string;
  /** The table that the player has left for the ways of connecting. Choosing any of those follows another. */
  @state() private left?: TableClient;

  /** A game that another screen has sent here, until a table has been given it. */
  get #brought(): GameData | undefined {
    return this.isShowing ? history.state?.atTable : undefined;
  }

  /** A printed code opens `#/table?game=<variant>`, and the computer's code `#/table/camera?game=<variant>`. */
  protected override enter(): void {
    const game = this.query.get('game');
    const variant = game ? orRefusal(() => parseVariant(game)) : undefined;
    if (variant instanceof RulesError) toast(t('unknownRules', { reason: variant.sentence }));
    else this.wanted = variant?.id;
    if (this.wanted) rememberName({ variant: this.wanted, name: this.query.get('name') ?? '' });
    this.connect();
    const saved = savedMatch();
    if (this.params[0] === 'camera' && isSecureContext) this.connection.choose('camera');
    else this.connection.resume(saved && isUnderWay(saved) ? undefined : ['board', 'camera']);
  }

  protected heard(table: TableClient, view: TableView): void {
    const { source } = this.connection;
    if (source || view.board) this.#startWanted(table, view);
    if (this.shown || !(view.board || view.match.moves.length > 0 || (source && source !== 'board'))) return;
    this.open(table, ['plug', t('connection'), () => this.#chooseAgain()]);
    keepAwake(table.signal);
  }

  /** With the same seat, if there is one. */
  get #simulator(): string {
    return this.room?.address ? roomAddress(this.room.address, undefined, 'simulator/live') : '#/simulator';
  }

  #startWanted(table: TableClient, view: TableView): void {
    const [wanted, brought] = [this.wanted, this.#brought];
    if (!wanted && !brought) return;
    this.wanted = undefined;
    this.setAddress('#/table', null);
    const { variant, position, outcome } = view.match;
    if (brought) bringToTable(table, brought);
    else if (wanted && isUnderWay(view) && wanted !== variant) chooseNewGame(table, wanted);
    else if (wanted && !isUnderWay(view) && (outcome || position || view.distant || wanted !== variant))
      bringToTable(table, { variant: wanted, moves: [] });
  }

  #chooseAgain(): void {
    if (this.connection.source === 'camera') this.connection.choose(undefined);
    this.left = this.connection.table;
    this.requestUpdate();
  }

  #connectPage(): TemplateResult {
    const [connection, room, brought, saved] = [this.connection, this.room, this.#brought, savedMatch()];
    const game = room?.match?.variant ?? brought?.variant ?? this.wanted ?? saved?.match.variant ?? 'classic';
    const useTaps = (): void => {
      if (room) this.backToRoom();
      else if (brought || (saved && isUnderWay(saved) && saved.match.variant === game))
        connection.choose('taps');
      else startByHand(game);
    };
    return html`<div class="page narrow">
      <h1>${t('connectTitle')}</h1>
      ${cameraWay(connection, game, useTaps, room || brought ? undefined : (id) => (this.wanted = id))}
      ${sensorWay(connection)}
      <div class="row">
        ${this.shown ? action('previous', common('backToGame'), () => (this.left = undefined)) : nothing}
        ${action('board', t('trySimulator'), this.#simulator)}
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { shown, room, connection } = this;
    // No way of connecting can work while another tab has the table.
    if (connection.source && connection.table?.offline)
      return messagePage(t('connectTitle'), connection.table.advice.join(' '));
    if (!shown || this.left === shown.round.table) return this.#connectPage();
    const { table, view } = shown.round;
    const chooseAgain = (label: string): unknown => action('plug', label, () => this.#chooseAgain());
    if (connection.source === 'camera' && !view.board)
      return cameraSetUp(view, [
        view.match.moves.length > 0 ? action('edit', t('useTaps'), () => connection.choose('taps')) : nothing,
        room ? nothing : action('plus', t('newGame'), () => chooseNewGame(table)),
        chooseAgain(t('otherWay')),
        action('menu', common('menu'), shown.opener('openGameMenu')),
      ]);
    const connect = view.board || table.offline ? nothing : chooseAgain(t('connect'));
    const extra = view.simulated ? action('board', t('moveSimulated'), this.#simulator) : connect;
    return html`<div class="table-layout">${diagram(shown)}${tablePanel(shown, this.notices, extra)}</div>`;
  }
}
