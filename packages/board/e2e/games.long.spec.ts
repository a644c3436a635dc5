import { Game, pick, seededRandom, variants } from '@fox-geese/rules';
import { boardTag, expect, movesOf, part, speech, test } from './fixtures.ts';
import { inputs, playerOf } from './players.ts';

test.use({ reducedMotion: 'reduce' });

/** The shortest of many random games. */
function shortGame(variant: string) {
  const random = seededRandom(1);
  let shortest: Game | undefined;
  for (let tries = 0; tries < 300; tries++) {
    const game = new Game(variant);
    const limit = shortest?.history.length ?? Number.POSITIVE_INFINITY;
    for (let ply = 0; ply < limit && !game.result; ply++) game.play(pick(game.moves(), random));
    if (game.result) shortest = game;
  }
  return shortest;
}

/** These boards meet the keyboard in the last test. */
const TAP_ONLY = ['two-foxes', 'jeu-de-renard', 'hare-and-hounds', 'catch-the-hare', 'adugo', 'bagh-chal'];

for (const { id: variant } of variants) {
  for (const input of TAP_ONLY.includes(variant) ? (['tap'] as const) : (['tap', 'keyboard'] as const))
    test(`${variant} is played to its end by ${input}`, async ({ open, events }) => {
      const { history: moves, result } = shortGame(variant);
      const board = await open(boardTag(`variant="${variant}" style="width:320px"`));
      const play = await playerOf(board, input);
      for (const move of moves) await play(move);

      expect(await movesOf(board)).toEqual(moves);
      const [over, ...more] = await events('gameover');
      expect([over.winner, more]).toEqual([result.winner, []]);
      await expect(part(board, 'status')).toContainText(over.message);
      await expect(speech(board)).toContainText(over.message);
      expect(await events('illegalmove')).toEqual([]);
    });
}

const loop = '7/7/7/2fG3/2G1G2/3G3/7 f';
const specialMoves: Record<string, [variant: string, position: string, moves: string]> = {
  'placing the fox': ['classic:start=free', '', '@b8 b8-a7 a1-b2'],
  'placing dogs': ['schapendief:start=free', '', '@i3 @a4 @e5'],
  'placing on any point': ['cross:start=free', '', '@e7'],
  'an owed hen': ['renard', '7/7/7/3f3/3G3/7/7 f', 'd4-d5 @e1 d3-d4'],
  'a chain': ['cross', '7/7/7/3f3/GGGGGG1/2G1G2/2GGG2 f', 'd4xd2xb4'],
  'a chain stopped early': ['cross', '7/7/7/3f3/GGGGGG1/2G1G2/2GGG2 f', 'd4xd2'],
  'a chain back to its start': ['renard:jumps=multi', loop, 'c4xe4xe2xc2xc4'],
  'a compulsory chain': ['asalto', '7/2f1f2/2G4/7/GGGGGGG/7/2GGG2 f', 'c6xc4xc2'],
  'leaving the board': ['schapendief', 'G3f3S/9/9/9/9/G8 g', 'a6-out e6-e5 i6-out'],
  'a forced pass': ['renard', '2GGG2/7/7/3f3/7/7/7 g', 'pass d4-d3'],
  'a long line in the den': ['adugo', 'f1G2/5/5/5/5/GGGGG/GGGGG f', 'a7xe7'],
  'placing from a reserve': ['bagh-chal', '', '@c3 a1-b2'],
  'a narrow board': ['hare-and-hounds', '', 'b2-b3 b1-b2'],
  'a huffed step': ['house:setup=7.2f1f2.2G4.7.GGGGGGG.7.7,capture=huff', '', 'c6-c7'],
  'the tilted board': ['diamond', '', 'h8-g7 b2-c3'],
};

for (const input of inputs)
  test(`every kind of move is made by ${input}, from either side of the board`, async ({ open }) => {
    for (const [index, [name, [variant, position, text]]] of Object.entries(specialMoves).entries()) {
      const moves = text.split(' ');
      expect(new Game(variant, { position: position || undefined, moves }).history).toEqual(moves);
      const orientation = index % 2 ? 'fox' : 'geese';
      const board = await open(
        boardTag(
          `variant="${variant}" position="${position}" orientation="${orientation}" style="width:320px"`,
        ),
      );
      const play = await playerOf(board, input);
      for (const move of moves) await play(move);
      expect(await movesOf(board), name).toEqual(moves);
    }
  });
