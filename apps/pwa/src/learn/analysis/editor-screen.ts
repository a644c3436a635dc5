import type { BoardEventMap } from '@fox-geese/board';
import { copyGame, Game, parseSetup, parseSquare, parseVariant, type Side } from '@fox-geese/rules';
import { html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { navigate, unlessLeft } from '../../platform/address.ts';
import { parseStudy, studyAddress } from '../../platform/study-address.ts';
import { attempt } from '../../storage/attempt.ts';
import { button, tool } from '../../ui/controls.ts';
import { toast } from '../../ui/dialog.ts';
import { Screen } from '../../ui/element.ts';
import { nameOf } from '../../ui/game-names.ts';
import { boardFrame } from '../frame.ts';
import { chooseGame } from './analysis-menu.ts';
import { t } from './messages.ts';
import './editor.css';

/** Other options of the same game keep the pieces that the player has set up, where they allow them. */
function carriedOver(from: string, position: string | undefined, to: string): Game {
  const before = parseVariant(from);
  const isEdited = before.game === parseVariant(to).game && position !== before.start;
  return attempt(() => new Game(to, { position: isEdited ? position : undefined })) ?? new Game(to);
}

/** Sets up any position of any game, for the analysis board. */
export class EditorScreen extends Screen {
  /** What the editor was opened on. It keeps its own state from there. */
  @state() private opened!: Game;
  /** The position as edited, while it is one that can be played from. */
  @state() private position?: string;
  /** The squares that a photograph left unclear, until they are edited. */
  @state() private doubtful: string[] = [];
  #orientation?: Side;

  protected override enter(): void {
    const { game, ply, orientation, problem } = parseStudy(this.query);
    if (problem) toast(problem);
    this.#orientation = orientation;
    this.#open(copyGame(game, ply));
  }

  #open(game: Game, doubtful: string[] = []): void {
    this.doubtful = doubtful;
    this.opened = game;
    this.#keep(game.position);
  }

  #keep(position?: string): void {
    this.position = position;
    if (position) this.setAddress(this.#address('editor'));
  }

  #address(screen: 'analysis' | 'editor'): string {
    const game = new Game(this.opened.variant, { position: this.position }).toJSON();
    return studyAddress(screen, { game, orientation: this.#orientation });
  }

  async #readPhotograph(): Promise<void> {
    const { variant } = this.opened;
    const { openPhotoDialog } = await unlessLeft(import('../../table/camera/photo-dialog.ts'));
    const read = this.isShowing && (await openPhotoDialog(variant));
    if (read) this.#open(new Game(variant, { position: read.position }), read.doubtful);
  }

  #edited({ position, problem }: BoardEventMap['positionedit']['detail']): void {
    const piecesIn = (text: string): Map<number, string> =>
      parseSetup(parseVariant(this.opened.variant), text).pieces;
    const [before, now] = [piecesIn(this.opened.position), piecesIn(position)];
    const isUnchanged = (square = -1): boolean => before.get(square) === now.get(square);
    this.doubtful = this.doubtful.filter((name) => isUnchanged(parseSquare(name)));
    this.#keep(problem ? undefined : position);
  }

  protected override render(): TemplateResult {
    const { variant, position } = this.opened;
    const analyse = (): void => navigate(this.#address('analysis'), { replace: true });
    const changeGame = (to: string): void => this.#open(carriedOver(variant, this.position, to));
    const board = html`<fox-geese-board
      bare
      .variant=${variant}
      .position=${position}
      .orientation=${this.#orientation ?? 'geese'}
      .marks=${this.doubtful.map((square) => ({ square, label: '?' }))}
      @positionedit=${({ detail }: BoardEventMap['positionedit']) => this.#edited(detail)}
    ><div class="tools">
      <fox-geese-editor></fox-geese-editor>
      <p class="muted small">${t(this.doubtful.length > 0 ? 'doubtful' : 'editorHelp')}</p>
    </div></fox-geese-board>`;
    return boardFrame({
      variant,
      title: t('editor'),
      subtitle: nameOf(parseVariant(variant)),
      tools: [
        tool('picture', t('photograph'), () => this.#readPhotograph(), { bare: true }),
        tool('games', t('chooseGame'), () => chooseGame(variant, changeGame), { bare: true }),
        button(t('analyse'), !!this.position && analyse, 'primary'),
      ],
      board: keyed(this.opened, board),
    });
  }
}
