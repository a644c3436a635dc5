// Checks Bagh Chal's table against the rules, through `Game` alone. It imports nothing from the engine, and reads
// the file by the description in docs/proof.md.
import { gunzipSync } from 'node:zlib';
import { Game, type Winner } from '@fox-geese/rules';

const POINTS = [...Array(25).keys()];
const choose = (count: number, chosen: number): number =>
  chosen ? (choose(count - 1, chosen - 1) * count) / chosen : 1;

/** A board is a letter for each point, along each rank from a1. These are its eight images. */
const imagesOf = (board: string): string[] =>
  [...Array(8).keys()].map((way) =>
    POINTS.map((point) => {
      const [file, rank] = way & 4 ? [Math.floor(point / 5), point % 5] : [point % 5, Math.floor(point / 5)];
      return board[(way & 1 ? 4 - file : file) + 5 * (way & 2 ? 4 - rank : rank)];
    }).join(''),
  );

export class EndgameFile {
  readonly rounding: number;
  private readonly codes: Buffer;
  /** The number of each board of tigers that comes before its images. */
  private readonly arrangements = new Map<string, number>();

  constructor(bytes: Buffer) {
    if (bytes.toString('latin1', 0, 5) !== 'FGEG\x01') throw new Error('This is not an endgame of version 1');
    this.rounding = bytes[5];
    this.codes = gunzipSync(bytes.subarray(7, -4));
    const arrange = (start: string, tigers: number): void => {
      for (let gap = 0; tigers && start.length + gap < 25; gap++)
        arrange(`${start}${'.'.repeat(gap)}f`, tigers - 1);
      const board = start.padEnd(25, '.');
      if (!tigers && imagesOf(board).every((image) => image <= board))
        this.arrangements.set(board, this.arrangements.size);
    };
    arrange('', 4);
  }

  /** What the file says of a game with the tigers to move: who wins, and within how many roundings. */
  claim(game: Game): { winner: Winner; rounds: number } {
    const ranks = game.position.split(' ')[0].split('/').reverse();
    const images = imagesOf(ranks.map((rank) => rank.replace(/\d/g, (gap) => '.'.repeat(+gap))).join(''));
    const board = images.find((image) => this.arrangements.has(image.replaceAll('G', '.'))) as string;
    let [index, goats] = [0, 0];
    for (const [place, letter] of [...board.replaceAll('f', '')].entries())
      if (letter === 'G') index += choose(place, ++goats);
    index += (this.arrangements.get(board.replaceAll('G', '.')) as number) * choose(21, goats);
    for (let fewer = 16; fewer < goats; fewer++) index += this.arrangements.size * choose(21, fewer);
    const code = this.codes[index];
    return { winner: code === 0 ? 'draw' : code % 2 ? 'fox' : 'geese', rounds: Math.ceil(code / 2) };
  }
}

/** Whether a test is passed after one of `side`'s moves or, if it is the other's turn, after every move. */
const follows = (game: Game, side: Winner, test: (move: string) => boolean): boolean =>
  game.moves()[game.turn === side ? 'some' : 'every']((move) => {
    game.play(move);
    const passed = test(move);
    game.undo();
    return passed;
  });

/**
 * Throws unless a position's claim follows from the others. Each side can keep away from the other's wins for a
 * round, unless it is said to lose. A winner can force the end, a capture or a nearer win within one rounding.
 */
export function verifyPosition(file: EndgameFile, position: string): void {
  const game = new Game('bagh-chal', { position });
  const { winner, rounds } = file.claim(game);
  const keeps = (side: Winner, isGood: (next: Winner) => boolean): boolean =>
    game.result
      ? isGood(game.result.winner)
      : game.turn === 'fox' && game.history.length > 0
        ? isGood(file.claim(game).winner)
        : follows(game, side, () => keeps(side, isGood));

  const known = new Map<string, boolean>();
  function advances(plies: number): boolean {
    if (game.result) return game.result.winner === winner;
    const claim = game.turn === 'fox' && file.claim(game);
    if (claim && (claim.winner !== winner || claim.rounds !== rounds))
      return claim.winner === winner && claim.rounds < rounds;
    const key = `${game.position} ${plies}`;
    const next = (move: string): boolean =>
      move.includes('x') ? keeps(winner, (to) => to === winner) : advances(plies - 1);
    if (!known.has(key)) known.set(key, plies > 0 && follows(game, winner, next));
    return known.get(key) as boolean;
  }

  const holds =
    winner === 'draw'
      ? keeps('fox', (next) => next !== 'geese') && keeps('geese', (next) => next !== 'fox')
      : advances(file.rounding);
  if (!holds)
    throw new Error(`The table gives ${winner} for ${position}, which does not follow from its moves`);
}

/** A position with the tigers to move and all goats placed, for each count of goats taken in turn. */
export function* samplePositions(count: number, random: () => number): Generator<string> {
  for (let index = 0; index < count; index++) {
    const taken = index % 5;
    const pieces = [...`ffff${'G'.repeat(20 - taken)}`.padEnd(25, '1')];
    const board = POINTS.map(() => pieces.splice(random() * pieces.length, 1)).join('');
    yield `${board.replace(/.{5}(?=.)/g, '$&/').replace(/1+/g, (gap) => String(gap.length))} f taken=${taken}`;
  }
}
