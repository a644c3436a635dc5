import { copyGame, type GameData, type Side, sharedLength } from '@fox-geese/rules';
import type { AnnotatedLine } from '@fox-geese/rules/records';
import {
  addMoves,
  annotationsFit,
  lineThrough,
  type MoveNode,
  type MovePath,
  nodesAlong,
  treeOf,
} from '@fox-geese/rules/tree';
import { type Study, studyAddress, viewFields } from '../../platform/study-address.ts';
import { type FileListener, GameFile } from '../../storage/game-file.ts';
import { unsaved } from '../../storage/games.ts';
import { newSavedGame, type SavedGame } from '../../storage/saved-game.ts';

/** A game that somebody played keeps its moves and its result, whatever is written around them. */
const isFreeToChange = ({ mode, outcome }: SavedGame): boolean =>
  mode === 'study' || (mode === 'imported' && !outcome);

/** What the player must be told of a change: it made a study of a game that was played, or no record could hold it. */
type Aside = 'copied' | 'tooDeep';

/** The tree on the analysis board and the place in it. Once it is in the library, every change is stored. */
export class OpenStudy {
  line!: AnnotatedLine;
  /** The main line. */
  game: GameData;
  tree!: MoveNode;
  /** The moves on the board. */
  path: MovePath = [];
  orientation: Side;
  /** A line that is being stepped through without being in the tree, and the ply at which it leaves it. */
  trial?: { moves: MovePath; from: number };
  file?: GameFile;
  readonly #sharedName?: string;

  constructor(
    { game, name, annotations = [], ply, branch = [], orientation = 'geese' }: Study,
    private readonly listener: FileListener = {},
    saved?: SavedGame,
  ) {
    this.game = game;
    this.#sharedName = name;
    this.orientation = orientation;
    this.file = saved && new GameFile(saved, listener);
    this.show({ moves: game.moves, annotations: [...annotations] }, [...game.moves.slice(0, ply), ...branch]);
  }

  /** What it is called in the library, or else in the link that it came by. */
  get name(): string | undefined {
    const name = this.file ? this.file.saved.tags?.Event : this.#sharedName;
    // Records write ? for what is not known.
    return name === '?' ? undefined : name;
  }

  get shown(): GameData {
    return { ...this.game, moves: [...this.path] };
  }

  /** The node of the last move shown, unless that belongs to a trial. */
  get node(): MoveNode | undefined {
    return nodesAlong(this.tree, this.path)[this.path.length];
  }

  /** What the step buttons run along. */
  get route(): MovePath {
    return this.trial?.moves ?? lineThrough(this.tree, this.path);
  }

  /** The ply at which the board left the main line, which is all of them if it has not. */
  get mainPly(): number {
    return sharedLength(this.path, this.line.moves);
  }

  get address(): string {
    const { game, name, line, path, mainPly: ply, orientation } = this;
    const study = { game, name, annotations: line.annotations, ply, branch: path.slice(ply), orientation };
    if (!this.file) return studyAddress('analysis', study);
    const view = new URLSearchParams({ ...viewFields(study), orientation });
    return `#/analysis/${encodeURIComponent(this.file.saved.id)}?${view}`;
  }

  /** Shows a tree, at as much of a path as it has. Nothing is stored. */
  show(line: AnnotatedLine, path = this.path): void {
    this.line = line;
    this.game = { ...this.game, moves: line.moves };
    this.tree = treeOf(line);
    this.goTo(path);
  }

  goTo(path: MovePath): void {
    this.trial = undefined;
    this.path = path.slice(0, nodesAlong(this.tree, path).length - 1);
  }

  seek(ply: number): void {
    const path = this.route.slice(0, ply);
    if (ply > (this.trial?.from ?? Infinity)) this.path = path;
    else this.goTo(path);
  }

  /** Goes to the next or the previous of the moves that may be played in place of the last one. */
  switchVariation(step: 1 | -1): void {
    const { node, path } = this;
    const choices = nodesAlong(this.tree, path)[path.length - 1]?.next ?? [];
    const other = node && choices[choices.indexOf(node) + step];
    if (other) this.goTo([...path.slice(0, -1), other.move]);
  }

  /** Steps into a line that starts after the first `from` of the moves on the board. */
  tryLine(moves: MovePath, from: number): void {
    this.trial = { moves: [...this.path.slice(0, from), ...moves], from };
    this.path = this.trial.moves.slice(0, from + 1);
  }

  play(move: string): Aside | undefined {
    return this.reach([...this.path, move]);
  }

  /** Goes to the end of some moves, which join the tree if they are new. */
  reach(path: MovePath): Aside | undefined {
    if (sharedLength(path, this.route) === path.length) this.seek(path.length);
    else if (nodesAlong(this.tree, path).length > path.length) this.goTo(path);
    else return this.change(addMoves(this.line, path), path);
    return undefined;
  }

  /** Shows and stores a changed tree. */
  change(line: AnnotatedLine, path = this.path): Aside | undefined {
    if (!annotationsFit({ ...this.game, moves: line.moves }, line.annotations)) return 'tooDeep';
    this.show(line, path);
    const { file } = this;
    if (!file) return undefined;
    if (line.moves.join() === file.saved.moves.join()) file.change({ annotations: line.annotations });
    else if (isFreeToChange(file.saved)) file.change({ ...line, outcome: copyGame(this.game).result });
    else this.saveAsStudy(file.saved.tags);
    return this.file === file ? undefined : 'copied';
  }

  /** What is on the board, as a new study. */
  asStudy(tags: SavedGame['tags']): SavedGame {
    const { game, line, orientation } = this;
    const outcome = copyGame(game).result;
    return newSavedGame({ ...game, ...line, outcome, mode: 'study', orientation, tags });
  }

  /** Resolves with whether storage took it. */
  async saveAsStudy(tags?: SavedGame['tags']): Promise<boolean> {
    const study = this.asStudy(tags);
    this.file = new GameFile(study, this.listener);
    await this.file.change({});
    return !unsaved.has(study.id);
  }
}
