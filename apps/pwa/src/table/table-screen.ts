import { type GameData, parseVariant, RulesError } from '@fox-geese/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { LiveRoom } from '../live/live-room.ts';
import { startByHand } from '../round/start.ts';
import { rememberName } from '../storage/house-rules.ts';
import { Screen } from '../ui/element.ts';
import { icon } from '../ui/icons.ts';
import { keepAwake } from '../ui/keep-awake.ts';
import { toast } from '../ui/toast.ts';
import { cameraSetUp, cameraWay, sensorWay } from './connect-page.ts';
import { TableConnection } from './connection.ts';
import { bringToTable, chooseNewGame, isUnderWay } from './dialogs.ts';
import { savedMatch } from './local-table.ts';
import { t } from './messages.ts';
import { addressWith, backToRoom, noticesOf, openRound, roomOf } from './open-round.ts';
import { button } from './prompts.ts';
import type { TableClient } from './table-client.ts';
import { diagram, type TableRoundView, tablePanel } from './table-layout.ts';

/** The game on a real board, and the ways to connect one. */
@customElement('table-screen')
export class TableScreen extends Screen {
  /** The rules that the address or the player asks for, until a table has been given them. */
  @state() private wanted?: string;
  /** The table that the player has left for the ways of connecting. Choosing any of those follows another. */
  @state() private left?: TableClient;
  #connection!: TableConnection;
  #room?: LiveRoom;
  /** Once a table has had a board, its game stays on the screen though the board goes away. */
  #shown?: TableRoundView;

  /** A game that another screen has sent here, until a table has been given it. */
  get #brought(): GameData | undefined {
    return this.isShowing ? history.state?.atTable : undefined;
  }

  /** A printed code opens `#/table?game=<variant>`, and the computer's code `#/table/camera?game=<variant>`. */
  override connectedCallback(): void {
    super.connectedCallback();
    const game = this.query.get('game');
    try {
      this.wanted = game ? parseVariant(game).id : undefined;
      if (this.wanted) rememberName({ variant: this.wanted, name: this.query.get('name') ?? '' });
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      toast(t('unknownRules', { reason: error.sentence }));
    }
    this.#room = roomOf(this);
    this.#room?.lookAt(this.signal);
    this.#connection = new TableConnection(['games', 'provisional', 'positions'], this.signal, () =>
      this.#changed(),
    );
    const saved = savedMatch();
    if (this.params[0] === 'camera' && isSecureContext) this.#connection.choose('camera');
    else this.#connection.resume(saved && isUnderWay(saved) ? undefined : ['board', 'camera']);
  }

  #changed(): void {
    const { table, source } = this.#connection;
    const view = table?.view;
    this.requestUpdate();
    if (this.#shown?.round.table !== table) this.#shown = undefined;
    if (!table || !view) return;
    if (source || view.board) this.#startWanted(table);
    if (
      this.#shown ||
      !(view.board || view.match.moves.length > 0 || source === 'camera' || source === 'taps')
    )
      return;
    this.#shown = openRound(this, table, this.#room, [['plug', t('connection'), () => this.#chooseAgain()]]);
    keepAwake(table.signal);
  }

  #startWanted(table: TableClient): void {
    const [wanted, brought, view] = [this.wanted, this.#brought, table.view];
    if (!view || !(wanted || brought)) return;
    this.wanted = undefined;
    this.setAddress('#/table', null);
    const { variant, position, outcome } = view.match;
    if (brought) bringToTable(table, brought);
    else if (wanted && isUnderWay(view) && wanted !== variant) chooseNewGame(table, wanted);
    else if (wanted && !isUnderWay(view) && (outcome || position || view.distant || wanted !== variant))
      bringToTable(table, { variant: wanted, moves: [] });
  }

  #chooseAgain(): void {
    if (this.#connection.source === 'camera') this.#connection.choose(undefined);
    this.left = this.#connection.table;
    this.requestUpdate();
  }

  #connectPage(): TemplateResult {
    const [connection, room, brought, saved] = [this.#connection, this.#room, this.#brought, savedMatch()];
    const game = room?.match?.variant ?? brought?.variant ?? this.wanted ?? saved?.match.variant ?? 'classic';
    const useTaps = (): void => {
      if (room) backToRoom(room);
      else if (brought || (saved && isUnderWay(saved) && saved.match.variant === game))
        connection.choose('taps');
      else startByHand(parseVariant(game));
    };
    return html`<div class="page narrow">
      <h1>${t('connectTitle')}</h1>
      ${cameraWay(connection, game, useTaps, room || brought ? undefined : (id) => (this.wanted = id))}
      ${sensorWay(connection)}
      <div class="row">
        ${this.#shown ? button([icon('previous'), t('backToGame')], () => (this.left = undefined)) : nothing}
        <a class="button" href=${addressWith(room, 'simulator')}>${icon('board')}${t('trySimulator')}</a>
      </div>
    </div>`;
  }

  protected override render(): TemplateResult {
    const [shown, room, connection] = [this.#shown, this.#room, this.#connection];
    if (!shown || this.left === shown.round.table) return this.#connectPage();
    const { table, view } = shown.round;
    const chooseAgain = (label: string): unknown => button([icon('plug'), label], () => this.#chooseAgain());
    if (connection.source === 'camera' && !view.board)
      return cameraSetUp(view, [
        view.match.moves.length > 0
          ? button([icon('edit'), t('useTaps')], () => connection.choose('taps'))
          : nothing,
        room ? nothing : button([icon('plus'), t('newGame')], () => chooseNewGame(table)),
        chooseAgain(t('otherWay')),
        button([icon('menu'), t('menu')], () => shown.withMenu((menu) => menu.openGameMenu(shown))),
      ]);
    const extra = view.simulated
      ? html`<a class="button" href=${addressWith(room, 'simulator')}>${t('moveSimulated')}</a>`
      : view.board || table.offline
        ? nothing
        : chooseAgain(t('connect'));
    return html`<div class="table-layout">${diagram(shown)}${tablePanel(shown, noticesOf(room), extra)}</div>`;
  }
}
