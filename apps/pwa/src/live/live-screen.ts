import '@fox-geese/board';
import type { BoardEventMap } from '@fox-geese/board';
import { gameOf, type Match, type Offer, stampOf, takebackPly } from '@fox-geese/match';
import { copyGame, type Game, type GameData, opponent, type Side, variantOf } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { navigate } from '../platform/address.ts';
import { here } from '../platform/host.ts';
import { studyAddress } from '../platform/study-address.ts';
import { mayOffer, offerNote } from '../round/parts/offer.ts';
import { type Debt, debtOf } from '../round/parts/owed.ts';
import { describeScore, describeStakes } from '../round/parts/score.ts';
import { seats } from '../round/parts/seats.ts';
import { nextGameLabel } from '../round/players.ts';
import type { RoomAddress } from '../storage/saved-game.ts';
import { settings } from '../storage/settings.ts';
import { messagePage, tool } from '../ui/controls.ts';
import { confirmDialog } from '../ui/dialog.ts';
import { Screen } from '../ui/element.ts';
import { addressOf, titleOf } from '../ui/game-names.ts';
import { icon } from '../ui/icons.ts';
import { openMenu } from '../ui/menu.ts';
import { homeRemedy } from '../ui/use-on-phone.ts';
import { NEW_ROOM } from './invite.ts';
import { LiveSession } from './live-session.ts';
import { roomAddress, roomLink, serverOf } from './server.ts';
import '../ui/move-list.ts';
import { endingSound, moveSound, reviewLink } from '../round/ending.ts';
import { t as play } from '../round/messages.ts';
import { notesPanel, statusPanel } from '../round/panel.ts';
import { describeStatus } from '../round/words.ts';
import { boardRatio } from '../ui/pictures.ts';
import { sendUrl } from '../ui/send.ts';
import { playSound, toggleSound, wakeSoundOn } from '../ui/sounds.ts';
import { plyForKey, stepButtons } from '../ui/stepper.ts';
import { guestPage, hostPage } from './invitation.ts';
import { t } from './messages.ts';
import '../round/play.css';
import './live.css';

const TICK_MS = 200;
const none: never[] = [];

const newGameAddress = (match: Match): string =>
  `#/new/${encodeURIComponent(addressOf(variantOf(gameOf(match))))}`;

/** The game with the player's own move in it, from the moment that they make it. */
function hopedFor({ pending }: LiveSession, match: Match): Game {
  const game = copyGame(gameOf(match));
  try {
    if (pending?.type === 'move') game.play(pending.move);
  } catch {
    // The game has moved on, and the server will refuse it.
  }
  return game;
}

/** A game on a live server, for its two players and its spectators. There is no help from the computer in it. */
@customElement('live-screen')
export class LiveScreen extends Screen {
  /** How many moves the board shows, while someone looks back. */
  @state() private ply?: number;
  @state() private flipped = false;
  #session?: LiveSession;
  #heardFromLine = false;
  #shown?: { key: string; match: Match; data: GameData; debt?: Debt };

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = this;
    const server = serverOf(this.query);
    const room = this.params[0] === NEW_ROOM ? history.state : this.params[0];
    if (!server || !room) return;
    const session: LiveSession = new LiveSession({
      server,
      room,
      signal,
      changed: () => this.#changed(session),
      withdrawn: () =>
        signal.aborted || !session.room || navigate(newGameAddress(session.room.match), { replace: true }),
    });
    this.#session = session;
    wakeSoundOn(this);
    addEventListener('keydown', (event) => this.#onKey(event), { signal });
    const timer = setInterval(
      () => session.online && session.room?.match.clock?.running && this.requestUpdate(),
      TICK_MS,
    );
    signal.addEventListener('abort', () => clearInterval(timer));
  }

  #changed(session: LiveSession): void {
    this.#heardFromLine = true;
    this.requestUpdate();
    const { room, you, address, pending } = session;
    if (!room || !address) return;
    // What is in the address bar may be passed on, so it becomes the watching link.
    if (you && this.address !== roomAddress(address)) this.setAddress(roomAddress(address), null);

    const { match } = room;
    const before = this.#shown;
    const key = JSON.stringify([stampOf(match), pending]);
    if (key === before?.key) return;
    const game = hopedFor(session, match);
    const data = game.toJSON();
    const debt = match.outcome ? undefined : debtOf(game, { instruct: game.turn === you });
    this.#shown = { key, match, data, debt };
    this.style.setProperty('--board-ratio', String(boardRatio(match.variant)));
    if (you || before?.match.id !== match.id || data.moves.length <= (this.ply ?? 0)) this.ply = undefined;
    if (before && data.moves.length > before.data.moves.length) playSound(moveSound(game));
    if (before && match.outcome && !before.match.outcome) playSound(endingSound(match, match.outcome.winner));
  }

  #onKey(event: KeyboardEvent): void {
    const length = this.#shown?.data.moves.length;
    const ply = length === undefined ? undefined : plyForKey(event, this.ply ?? length, length);
    if (ply !== undefined) this.#seek(ply);
  }

  #seek(ply: number): void {
    this.ply = ply === this.#shown?.data.moves.length ? undefined : ply;
  }

  protected override render(): TemplateResult {
    const session = this.#session;
    if (!session || session.problem) return messagePage(t('cannotOpen'), session?.problem ?? t('badAddress'));
    const { room, you, address, online } = session;
    if (!room || !address) {
      const remedy = this.#remedy(session);
      const words = t(this.#heardFromLine && !online ? 'unreachable' : 'connecting');
      return messagePage(t('title'), remedy?.text ?? words, remedy?.action);
    }
    const invitation = this.query.get('invite');
    if (room.vacant && you)
      return hostPage(room.match, you, roomLink(address, session.seat?.invitation), online, () =>
        session.withdraw(),
      );
    if (room.vacant && invitation)
      return guestPage(room.match, room.vacant, () => session.join(invitation, settings().name), online);
    return this.#game(session, room.match, address);
  }

  #remedy({ online, room, you }: LiveSession): ReturnType<typeof homeRemedy> {
    const alone = Boolean(you && room && !room.match.outcome && !room.present[opponent(you)]);
    return this.#heardFromLine && serverOf(this.query) === here() ? homeRemedy(online, alone) : undefined;
  }

  #game(session: LiveSession, match: Match, address: RoomAddress): TemplateResult {
    const { you, pending, online, room } = session;
    const near = you ?? 'geese';
    const isLive = this.ply === undefined;
    const debt = isLive ? this.#shown?.debt : undefined;
    const mayMove = isLive && !pending && !match.outcome && gameOf(match).turn === you;
    const presence = !you
      ? 'watching'
      : online && room?.present[opponent(you)]
        ? 'opponentHere'
        : 'opponentAway';
    const propose = ({ detail: { move, ply } }: BoardEventMap['proposemove']): unknown =>
      ply === session.room?.match.moves.length && session.act({ type: 'move', move });
    return html`<div class="board-layout wordy">
      <header>
        <div>
          <h1>${titleOf(variantOf(gameOf(match)))}</h1>
          <p class="muted">${[t(presence), describeScore(match)].filter(Boolean).join(' · ')}</p>
        </div>
        ${tool('menu', play('menu'), () => this.#menu(session, match, address), { bare: true })}
      </header>
      <div class="board-area">
        <fox-geese-board
          bare
          .game=${this.#shown?.data}
          .ply=${this.ply ?? null}
          .orientation=${this.flipped ? opponent(near) : near}
          .movable=${mayMove ? you : 'none'}
          .arrows=${debt?.arrows ?? none}
          .marks=${debt?.marks ?? none}
          @proposemove=${propose}
          @illegalmove=${() => playSound('refused')}
        ></fox-geese-board>
      </div>
      <div class="panel ${match.outcome ? 'over' : ''} ${match.clock ? 'timed' : ''}">
        ${seats(match, { now: online ? Date.now() : session.lostAt })}
        ${statusPanel(match, this.ply, pending?.type === 'move' ? t('sending') : describeStatus(match), this.#actions(session, match))}
        ${notesPanel(
          you
            ? offerNote(
                match,
                (command) => 'kind' in command && session.act({ type: command.type, kind: command.kind }),
              )
            : undefined,
          [
            !online && t(pending ? 'offlinePending' : 'offline'),
            this.#remedy(session)?.text,
            room?.vacant && t('notBegun'),
            this.#shown?.debt?.text,
            (match.outcome || match.moves.length < 2) && describeStakes(match),
          ],
        )}
        <move-list
          class="grow"
          .game=${this.#shown?.data}
          .ply=${this.ply}
          @seek=${({ detail }: CustomEvent<number>) => this.#seek(detail)}
        ></move-list>
        <div class="toolbar">
          ${you && !match.outcome ? this.#playTools(session, match, you) : stepButtons(this.ply ?? match.moves.length, match.moves.length, (ply) => this.#seek(ply))}
        </div>
      </div>
    </div>`;
  }

  #actions(session: LiveSession, match: Match): unknown[] {
    const { you } = session;
    if (!match.outcome)
      return [
        this.#remedy(session)?.action,
        this.ply !== undefined &&
          html`<button class="button" @click=${() => this.#seek(this.#shown?.data.moves.length ?? 0)}>${play('backToGame')}</button>`,
      ];
    if (!you) return [];
    const again = (): unknown => session.act({ type: 'offer', kind: 'rematch' });
    return [
      reviewLink({ ...match, id: session.libraryId(match) }),
      mayOffer(match, you) &&
        html`<button class="button primary" @click=${again}>${icon('again')}${nextGameLabel(match)}</button>`,
    ];
  }

  #playTools(session: LiveSession, match: Match, you: Side): TemplateResult {
    const offer = (kind: Offer['kind']): unknown => session.act({ type: 'offer', kind });
    const disabled = !mayOffer(match, you);
    const resign = async (): Promise<void> => {
      const sure = await confirmDialog(play('resignTitle'), t('resignText'), play('resign'));
      // The dialog may have been left open into the next game.
      if (sure && session.room?.match.id === match.id) session.act({ type: 'resign' });
    };
    return html`${tool('undo', t('askTakeback'), () => offer('takeback'), { disabled: disabled || takebackPly(match, you) === undefined })}
      ${tool('check', play('offerDraw'), () => offer('draw'), { disabled })}
      ${tool('flag', play('resign'), resign)}`;
  }

  async #menu({ you }: LiveSession, match: Match, address: RoomAddress): Promise<void> {
    const variant = variantOf(gameOf(match));
    const game = encodeURIComponent(addressOf(variant));
    const flip = (): void => {
      this.flipped = !this.flipped;
    };
    const analyse = (): void =>
      navigate(studyAddress('analysis', { game: gameOf(match).toJSON(), ply: this.ply }));
    await openMenu(titleOf(variant), [
      ['plus', play('newGame'), () => navigate(newGameAddress(match))],
      ['share', t('watchingLink'), () => sendUrl(roomLink(address))],
      ['flip', play('flipBoard'), flip],
      settings().muted ? ['sound', play('unmute'), toggleSound] : ['mute', play('mute'), toggleSound],
      ['book', play('rules'), () => navigate(`#/rules/${game}`)],
      you !== null && ['plug', t('realBoard'), () => navigate(roomAddress(address, undefined, 'table/live'))],
      match.outcome !== null && ['search', play('analyse'), analyse],
    ]);
  }
}
