import type { Game, GameDescription, Side, Variant } from '@fox-geese/rules';
import { copyGame, opponent, sides, variantOf, variantSentence } from '@fox-geese/rules';
import { html, LitElement, type PropertyDeclarations, type TemplateResult, unsafeCSS } from 'lit';
import { artStyles } from './art/palette.ts';
import type { HostGame } from './game-line.ts';
import type { IdleReset } from './idle-reset.ts';
import { checkSettings, isOn, listFrom, orientationOf, playsSide } from './input.ts';
import { lazy } from './lazy.ts';
import { sentence } from './messages.ts';
import type { Opponent } from './opponent/opponent.ts';
import { Stage } from './stage.ts';
import { renderProblems, renderStatus } from './status.ts';
import { boardStyles, commonStyles } from './styles.ts';
import type { Arrow, Mark, TypedListeners } from './types.ts';
import { probeStyles, readPictures, watchPictures } from './view/pictures.ts';
import { SceneView } from './view/view.ts';

/** Whether every move is a step, so that no button or spare piece is ever offered. */
const onlySteps = ({ placement, forces }: Variant): boolean =>
  !placement && forces.every(({ onlyStepper, jumps, passes }) => onlyStepper && !jumps && !passes);

const overlays = lazy('marks', () => import('./view/overlay.ts'));
const offers = lazy('buttons', () => import('./offer.ts'));
const trays = lazy('trays', () => import('./trays.ts'));
const opponents = lazy('computer', () => import('./opponent/opponent.ts'));
const controls = lazy('controls', () => import('./parts/controls.ts'));
const idling = lazy('idle-reset', () => import('./idle-reset.ts'));
const parts = lazy('parts', () => import('./parts/index.ts'));

/**
 * A board that knows the rules of Fox and Geese and its family.
 *
 * @tagname fox-geese-board
 *
 * @slot - Parts, such as `<fox-geese-replay>`, and anything else to show under the board.
 *
 * @fires {CustomEvent<MoveEventDetail>} beforemove - A legal move is about to be made. Cancel it to refuse the move.
 * @fires {CustomEvent<MoveEventDetail>} move - The user, the computer or `play` made a move. Setting `moves` does not fire it.
 * @fires {CustomEvent<ProposalDetail>} proposemove - A legal move is asked of the page's `game`, in place of `beforemove`, `move` and `gameover`.
 * @fires {CustomEvent<GameOverDetail>} gameover - That move ended the game.
 * @fires {CustomEvent<{ position: string, moves: string[] }>} gamechange - The game on show changed, for any reason.
 * @fires {CustomEvent<{ move: string, reason: string } & MessageCode>} illegalmove - The user or `play` tried a move that the rules refuse.
 * @fires {CustomEvent<{ square: string | null }>} pieceselect - The user took up a piece, or let go of it.
 * @fires {CustomEvent<{ attribute: string, message: string } & MessageCode>} badinput - A value is bad. The board shows the same message.
 * @fires {CustomEvent<null>} idle - `idle-reset` has started the board again.
 *
 * @csspart board - The drawing.
 * @csspart coordinates - The letters and numbers.
 * @csspart piece - Each piece.
 * @csspart dragged - The piece under the pointer.
 * @csspart last-move - The last move's highlights.
 * @csspart selected - The selected square's highlight.
 * @csspart target - Each target's dot or ring.
 * @csspart mark - Each mark. Its kind is a part too.
 * @csspart arrow - Each arrow, likewise.
 * @csspart allowed - The arrows or rings that follow a refused move.
 * @csspart trays - The row of `trays`.
 * @csspart status - The turn or the result.
 * @csspart counter - Hens owed, sideways moves left or the score.
 * @csspart offer - The button to pass, leave or stop, or the piece to be placed.
 * @csspart notice - Why a move was refused.
 * @csspart error - The message about bad input.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart choices - The row of `choices`.
 * @csspart field - Each list.
 *
 * @cssprop --fox-geese-fox-image - A `url(…)` that replaces the fox side's pieces, token and all.
 * @cssprop --fox-geese-geese-image - The same for the geese side.
 * @cssprop --fox-geese-dog-image - The same for `d`, such as the thief's dog. By default, the fox's.
 * @cssprop --fox-geese-shepherd-image - The same for `S`. By default, the geese's.
 * @cssprop --fox-geese-board-image - The same for the ground and scenery.
 * @cssprop --fox-geese-frame - The frame.
 * @cssprop --fox-geese-coordinates - The letters and numbers.
 * @cssprop --fox-geese-light-square - The light squares.
 * @cssprop --fox-geese-dark-square - The dark squares.
 * @cssprop --fox-geese-ground - The ground of other boards.
 * @cssprop --fox-geese-line - Their lines.
 * @cssprop --fox-geese-grass - The grass.
 * @cssprop --fox-geese-stone - The fortress.
 * @cssprop --fox-geese-water - The rivers.
 * @cssprop --fox-geese-fox-token - The fox side's tokens.
 * @cssprop --fox-geese-geese-token - The geese side's.
 * @cssprop --fox-geese-last-move - The last move's highlights.
 * @cssprop --fox-geese-target - The selected square and its targets.
 * @cssprop --fox-geese-capture - The ring on a possible victim.
 * @cssprop --fox-geese-focus - The keyboard's focus ring.
 * @cssprop --fox-geese-message - Messages and buttons on the board.
 * @cssprop --fox-geese-message-text - Their text.
 * @cssprop --fox-geese-mark - Marks and arrows. For one kind, set it on `::part(win)`.
 */
export class FoxGeeseBoard extends LitElement {
  /** @internal */
  static override styles = [unsafeCSS(artStyles + probeStyles), commonStyles, boardStyles];

  static override properties: PropertyDeclarations = {
    variant: {},
    description: {},
    position: {},
    moves: { noAccessor: true },
    game: { attribute: false, noAccessor: true },
    ply: {},
    orientation: {},
    movable: {},
    computer: {},
    level: {},
    readonly: { converter: isOn },
    controls: { converter: isOn },
    choices: {},
    idleReset: { attribute: 'idle-reset' },
    bare: { converter: { fromAttribute: isOn, toAttribute: (on) => (isOn(on) ? '' : null) }, reflect: true },
    noCoordinates: { converter: isOn, attribute: 'no-coordinates' },
    trays: { converter: isOn },
    mirrored: { converter: isOn },
    label: {},
    marks: {},
    arrows: {},
  };

  /** The game and its options, such as `classic` or `renard:jumps=multi`. Changing it drops the moves played. */
  variant = 'classic';
  /** [Your own game](adding-a-game.md), as an object or JSON. `variant` then only picks its options. `updateComplete` waits for it. */
  description: GameDescription | string | null = null;
  /** The position to start from, if not the variant's own. Changing it drops the moves played. */
  position: string | null = null;
  /** How many of the moves to show, if not all. */
  ply: number | null = null;
  /** The side at the bottom. By default the geese, unless the computer plays them. */
  orientation: Side | null = null;
  /** The sides that the user may move. */
  movable: Side | 'both' | 'none' = 'both';
  /** The sides that the computer plays. */
  computer: Side | 'both' | 'none' = 'none';
  /** How well the computer plays, from 0 to 6. */
  level = 3;
  /** Makes it a diagram. */
  readonly = false;
  /** Adds buttons to undo, start again and flip. With `readonly`, they step through the moves. */
  controls = false;
  /** Lets the user choose `level`, `side` or `level side`. */
  choices: readonly string[] | string = '';
  /** After so many idle seconds, starts again with the level, side and orientation that the user found. */
  idleReset: number | null = null;
  /** Leaves out the status line and the default width. */
  bare = false;
  /** Leaves out the letters and numbers. */
  noCoordinates = false;
  /** Shows the pieces still to be placed, and those gone. */
  trays = false;
  /** Draws the files from right to left, for a real board whose left corner is light. */
  mirrored = false;
  /** Its name for screen readers, if not the game's. */
  label: string | null = null;
  /** Marked squares, as objects or as text such as `d4 c3:win:12`. */
  marks: readonly (Mark | string)[] | string = '';
  /** Arrows, as objects or as text such as `d8-c7 a1-b2:hint`. */
  arrows: readonly (Arrow | string)[] | string = '';

  /** @ignore */
  declare addEventListener: TypedListeners & HTMLElement['addEventListener'];
  /** @ignore */
  declare removeEventListener: TypedListeners & HTMLElement['removeEventListener'];

  readonly #stage = new Stage(this);
  readonly #line = this.#stage.line;
  readonly #play = this.#stage.play;
  readonly #view = new SceneView(this, (input) => this.#play.take(input));
  /** The description that was last checked. */
  #checked: unknown = null;
  #opponent?: Opponent;
  #idleReset?: IdleReset;
  #everMarked = false;

  /** The moves from the start, as a list or parted by spaces. It grows with play. */
  get moves(): string[] {
    return this.#line.moves;
  }

  set moves(moves: readonly string[] | string | null | undefined) {
    this.#line.setMoves(listFrom(moves).map(String), false);
    this.requestUpdate();
  }

  /** Reads as a copy of the game on show. Set it to a `Game` or `{ variant, position, moves }`, and the board shows that and only proposes moves, until it is `null`. */
  get game(): Game {
    return copyGame(this.#line.resolve().game);
  }

  set game(game: HostGame | null | undefined) {
    this.#line.hostGame = game ?? undefined;
    this.requestUpdate();
  }

  /** Makes a move for either side, and says whether it was made, or proposed. If it is illegal, `illegalmove` says why. */
  play(move: string): boolean {
    return this.#play.play(String(move), 'script');
  }

  /** Takes back the last move. Against the computer or a puzzle, it goes back to the user's last turn. */
  undo(): void {
    const { game } = this;
    const { puzzle } = this.#stage;
    const replier = puzzle ? opponent(puzzle.turn) : this.computer;
    while (game.undo() && game.turn === replier);
    // Taking back the computer's opening move would only make it move again.
    const isTooFar = game.turn === replier || game.history.length < (puzzle?.history.length ?? 0);
    if (!isTooFar) this.#play.setPlayed(game.history);
  }

  /** Goes back to the start of the game, or of the puzzle. */
  reset(): void {
    this.#play.setPlayed(this.#stage.puzzle?.history ?? []);
  }

  /** The board with its marks and arrows, as a PNG `width` pixels wide. */
  async toImage({ width = 1200 }: { width?: number } = {}): Promise<Blob> {
    readPictures(this.#stage);
    return (await import('./view/snapshot.ts')).snapshot(this, width);
  }

  /** Moves the keyboard's focus onto the board. */
  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) this.#view.focus(options);
  }

  /** Waits for a description to be checked, and so does `updateComplete`. */
  protected override async scheduleUpdate(): Promise<void> {
    // It may have been changed again by then.
    while ((this.description || null) !== this.#checked) {
      const stage = this.#stage;
      const given = this.description || null;
      this.#checked = given;
      stage.loading = true;
      this.#line.ownId = await import('./own-game.ts').then(
        ({ defineOwnGame }) => defineOwnGame(given, stage),
        () => void stage.report('description', sentence('notLoaded', { name: 'description' })),
      );
      stage.loading = false;
    }
    super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    const stage = this.#stage;
    this.#line.dropStaleMoves();
    const line = this.#line.resolve();
    const { game } = line;
    const variant = variantOf(game);
    const readonly = isOn(this.readonly) || stage.locked || stage.problems.has('description');
    // An editor hears of another game only after this update.
    if (stage.hand?.variant !== variant) stage.hand = undefined;
    stage.readLanguage();
    checkSettings(stage);

    const userMayMove =
      !(readonly || line.refusal || game.result || playsSide(this.computer, game.turn)) &&
      playsSide(this.movable || 'both', game.turn);
    const step = this.#play.follow(game, userMayMove);
    this.#view.show({
      variant,
      orientation: orientationOf(this),
      coordinates: !isOn(this.noCoordinates),
      mirrored: isOn(this.mirrored),
      pictures: stage.pictures,
      hand: stage.hand ?? this.#play.entry,
      label: this.label || stage.words(variantSentence(variant)),
      words: stage.words,
      readonly,
      lastMove: stage.hand ? undefined : this.#play.lastMove,
      step,
    });

    if ([...this.querySelectorAll('*')].some(({ localName }) => localName.startsWith('fox-geese-')))
      parts(stage)?.defineParts();
    const computer = sides.some((side) => playsSide(this.computer, side)) && opponents(stage);
    if (computer) this.#opponent ??= new computer.Opponent(stage);
    const idle = this.idleReset && idling(stage);
    if (idle) this.#idleReset ??= new idle.IdleReset(stage);
  }

  protected override firstUpdated(): void {
    watchPictures(this.#stage, this.renderRoot.querySelector('.speech') as Element);
  }

  protected override render(): TemplateResult {
    const stage = this.#stage;
    const { game, refusal } = this.#line.resolve();
    const { geometry } = this.#view.layout;
    const { entry } = this.#play;
    this.#everMarked ||=
      listFrom(this.marks).length + listFrom(this.arrows).length + entry.allowed.length > 0;
    const overlay = this.#everMarked ? overlays(stage)?.overlayOf(stage, geometry) : undefined;
    const accept = (): void => {
      // The button is about to go, and would take the focus with it.
      this.#view.refocus();
      if (entry.offer) this.#play.play(entry.offer.text, 'user');
    };
    return html`<div class="frame ${refusal || stage.problems.has('description') ? 'faulty' : ''}" .style=${`aspect-ratio:${geometry.width}/${geometry.height}`}>
        ${this.#view.render(overlay)}
        ${stage.hand || !entry.enabled || onlySteps(entry.variant) || (entry.spare && isOn(this.trays)) ? '' : offers(stage)?.renderOffer(entry, geometry, stage.words, accept)}
        ${stage.notice && overlays(stage)?.renderNotice(stage.notice, stage)}
        ${renderProblems(stage)}
      </div>
      ${isOn(this.trays) && !stage.hand ? html`<div class="trays">${trays(stage)?.renderTrays(game, stage.words)}</div>` : ''}
      ${isOn(this.bare) || stage.hand ? '' : renderStatus(game, stage, playsSide(this.computer, game.turn))}
      ${isOn(this.controls) ? html`<div part="controls" class="controls">${controls(stage)?.renderControls(stage)}</div>` : ''}
      ${listFrom(this.choices).length ? html`<div part="choices" class="controls">${controls(stage)?.renderChoices(stage)}</div>` : stage.report('choices')}
      <slot @slotchange=${() => this.requestUpdate()}></slot>
      <div class="speech unseen" role="status" .textContent=${stage.speech}></div>`;
  }
}
