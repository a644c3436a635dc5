// What a game's description cannot tell: captions of chosen diagrams, tips, history and sources.
import type { Variant } from '@fox-geese/rules';
import { canSay, catalogue, type Sentence } from '@fox-geese/text';

/** What is written about a game under each of some keys, as far as anything is. */
export const notesOn = ({ game }: Variant, ...keys: string[]): Sentence[] =>
  keys.map((key) => ({ code: `guide.${game.id}.${key}` })).filter(canSay);

/** Games that share a board, a goal or a history. Each game in a group links to the others. */
const groups = [
  ['classic', 'polish', 'koti-keliya', 'diamond'],
  ['classic', 'cross'],
  ['classic', 'jeu-de-renard'],
  ['schapendief', 'buffalo', 'asalto'],
  ['diamond', 'hare-and-hounds'],
  ['cross', 'renard', 'asalto', 'two-foxes'],
  ['renard', 'jeu-de-renard'],
  ['cross', 'catch-the-hare'],
  ['catch-the-hare', 'adugo', 'bagh-chal'],
  ['bagh-chal', 'aadu-puli-attam'],
];

export const relatedTo = (game: string): string[] =>
  [...new Set(groups.filter((group) => group.includes(game)).flat())].filter((other) => other !== game);

catalogue('guide.classic', {
  'setUp.caption': 'The fox heads down. The geese set off to meet it.',
  'f.caption': 'The fox has four ways to go, and can always turn back.',
  'G.caption': 'Move a goose, then the fox. Now try to bring the goose back.',
  'fox.caption': 'The geese have left a gap, and the fox slips through.',
  'geese.caption': 'The fox is driven to the top row and shut in.',
  'option.start.caption': 'Place the fox, then move it.',
  'option.far-row.caption': 'With “Lose”, the last goose arrives and the geese are stuck.',
  'G.tip': 'A goose can never come back, so once the fox is behind it, it is of no more use.',
  'geese.tip': 'The edge of the board helps the geese to pen the fox.',
  'option.far-row.tip':
    'Normally, geese that all reach the top row have won. The commoner rule elsewhere is harsher: they have run out of moves, so they lose.',
  fair: 'In practice, one careless step is enough to let the fox through.',
  'history.1':
    'This is perhaps the simplest game of the family. It goes by many names: Fox and Hounds, Wolf and Sheep, Devil and Tailors and, in Sweden, Vargen och Fåren.',
  'history.2':
    'It shares its English name with an older game on a cross-shaped board, which you will find here as Old Fox and Geese.',
  sources: 'Pentagames (1990), as retold on the web; Wikipedia; Fred Horn’s article at abstractgames.org',
});

catalogue('guide.polish', {
  fair: 'It takes them 36 moves.',
  'option.start.caption': 'Place the fox, then move it.',
  'history.1':
    'In France the game is played on the board of Polish draughts, with a fifth goose to fill the row.',
  sources: 'Pentagames (1990), as retold on the web',
});

catalogue('guide.koti-keliya', {
  'option.start.caption': 'Place the leopard, then move it.',
  'option.reach.caption': 'Up to two squares, unless a goose is in the way.',
  'setUp.tip': 'We call the six pieces geese, as in the other games.',
  'option.reach.tip': 'The longer move is in the form that Parker described in 1909.',
  fair: 'It takes them 52 moves. We worked this out ourselves, and have found no published result. It is for the one-square leopard only.',
  'history.1':
    'Koti Keliya, “the Leopard Game”, comes from Sri Lanka. H. Parker described it in 1909. In his account the six pieces are cattle or dogs, and the leopard may move two squares.',
  sources:
    'Pentagames (1990), as retold on the web; H. Parker, Ancient Ceylon (1909), as quoted by the Ludii portal',
});

catalogue('guide.diamond', {
  'sideways.caption': 'One sideways move is left. Use it, then try another.',
  'fox.caption': 'Every hound has gone too far to turn back.',
  'geese.caption': 'The fox is chased back into its own corner.',
  'fox.tip': 'The hounds’ own tip is its only goal. No other square counts.',
  reconstructed:
    'We could not see the source’s diagram, so the set-up is ours. So is the limit on sideways moves, without which one hound could sit on a1 for ever.',
  fair: 'Without the hound on a1 they would lose, which is why we chose four.',
  'history.1':
    'A cousin of Fox and Geese on the same board, in which the fox has a single square to aim for.',
  sources: 'Pentagames (1990), as retold on the web',
});

catalogue('guide.renard', {
  'penalty.caption': 'The fox walks away, so the hens place one and then move.',
  'fox.caption': 'One jump, and the fox is in the henhouse.',
  'geese.caption': 'Every way out is blocked, and no hen can be jumped.',
  'option.fox.caption': 'This fox may jump along a diagonal, but not step along one.',
  'option.jumps.caption': 'Two hens in one move.',
  fair: 'That holds under every option. We proved this ourselves, and have found no published result.',
  'history.1':
    '“The Fox and the Hens” is a French form of the game on the cross, also called Marelle Quintuple. Our rules follow Moulidars, whose account our source dates to 1840.',
  sources:
    'the Ludii portal, ruleset 988. Where its program and its written rules differ, we follow the writing',
});

catalogue('guide.cross', {
  'G.caption': 'With thirteen geese, a goose may even go back.',
  'fox.caption': 'Six geese are left, and one is loose.',
  'geese.caption': 'The goose on d5 matters: without it the fox could jump out.',
  'option.geese.caption': 'Seventeen geese, which may not use the diagonals.',
  'option.start.caption': 'Place the fox, then move a goose.',
  'G.tip': 'The geese win by weight of numbers.',
  'fox.tip': 'Getting past the geese is not enough.',
  'option.geese.tip': 'More geese come at the price of less freedom.',
  fair: 'That holds whether there are 13, 15 or 17 geese. We proved this ourselves.',
  'history.1':
    'A fox game is mentioned in the Icelandic saga of Grettir, which is thought to have been written after 1300. The household accounts of Edward IV of England (1461–83) record two foxes and twenty-six hounds of gilded silver, enough for two sets.',
  'history.2': 'Later players raised the flock to seventeen, and took away its backward move.',
  sources:
    'Wikipedia; setupgroup.com; R. C. Bell, Board and Table Games from Many Civilizations, as quoted on the web',
});

catalogue('guide.asalto', {
  'captures.caption': 'Try a quiet step first. Only the double jump is allowed.',
  'geese.caption': 'The officers are outside, and one point is left to fill.',
  'fox.caption': 'Nine soldiers become eight.',
  'option.start.caption': 'Place both officers.',
  'f.tip': 'The officers may leave the fortress.',
  'captures.tip': 'Soldiers can use this to lure the officers out.',
  'history.1':
    'Asalto is a late form of the old game on the cross. It is also known as German Tactics and, since the Indian rebellion against British rule, as Officers and Sepoys.',
  'history.2':
    'Accounts differ on the details, and these rules are what they have in common. At the table, an officer who missed a capture was “huffed” off the board. Here the capture is simply compulsory.',
  sources:
    'Wikipedia; setupgroup.com; R. C. Bell, Board and Table Games from Many Civilizations, as quoted on the web',
});

catalogue('guide.schapendief', {
  'G.caption': 'One step more, and then out to safety.',
  'd.caption': 'The sheep on c4 is just two squares away.',
  'S.caption': 'This dog is bait: taking it costs the shepherd dearly.',
  'score.caption': 'The count is level, so the last sheep decides it.',
  'option.start.caption': 'Place the three dogs.',
  'option.rules.caption': 'The sheep are safe from the thief. The shepherd is not.',
  'setUp.tip': 'The flock is bound for the grasslands, beyond the far edge.',
  'd.tip': 'A dog never leaves its row.',
  'option.rules.tip': 'The usual captures here are Fred Horn’s completion of the rules.',
  reconstructed:
    'We could not see the source’s diagram. The numbers of pieces, the six rows and the dogs’ rows come from the source. The width of the board and the starting squares are ours. A careful thief nearly always wins here, so play twice, swapping sides, and compare the counters.',
  'history.1':
    '“The Sheep Thief” is a Dutch game by B. Jacobs of Groningen, from 1900. Fred Horn later filled the gaps in its rules.',
  'history.2':
    'Alex Randolph’s Buffalo, from 1975, is remarkably like it: in both, a man and his dogs try to stop a herd from crossing the board. The two games are thought to have been invented independently.',
  sources: 'Fred Horn’s article on De Schapendief and Buffalo, at abstractgames.org',
});

catalogue('guide.buffalo', {
  'G.caption': 'The buffalo on c3 is held up by the dog.',
  'd.caption': 'Tap the dog to see how far it can run.',
  'f.caption': 'The dogs hold the herd. Only the chief can thin it.',
  'geese.caption': 'Nobody may stand beyond the river, so only the chief could stop it now.',
  'fox.caption': 'Two are held by the dogs, and the chief takes the third.',
  'setUp.tip': 'A river cuts off the first row of the prairie, and another the last.',
  'G.tip': 'Anything in front of a buffalo stops it.',
  'd.tip': 'The dogs move like chess queens, and the chief like a king.',
  'geese.tip': 'One buffalo across the far river is enough.',
  'history.1':
    'Alex Randolph’s game came out first as Prairie (Pelikan, 1975), then as Trespass (Lakeside, 1979) and Buffalo (Piatnik, 1999).',
  'history.2':
    'It is remarkably like De Schapendief, a Dutch game from 1900. The two are thought to have been invented independently: the older one was known only in the Netherlands.',
  sources:
    'Fred Horn’s article on De Schapendief and Buffalo, at abstractgames.org; geekyhobbies.com for the editions; theboardgamejournal.com and brettspiele.digital for the set-up',
});

catalogue('guide.two-foxes', {
  'history.1':
    'El Zorro was recorded on La Palma, in the Canary Islands. Its goal is that of Asalto, but the hens are fewer and the foxes need not jump.',
  'history.2':
    'Two rulings are ours, since the source lets play go on to no end: the foxes win at eight hens, who cannot fill nine points, and lose if they have no move.',
  sources: 'Espinel Cejas and González García (1994), as given by the Ludii portal',
});

catalogue('guide.jeu-de-renard', {
  'history.1':
    'Mallet described this French game in 1668. It needs only a draughts set: twelve men of one colour, and one of the other.',
  'history.2': 'That hens with no move lose is our ruling, since the source does not say.',
  sources: 'Mallet (1668), as given by the Ludii portal',
});

catalogue('guide.hare-and-hounds', {
  'history.1':
    'In France this was the Jeu Militaire, or Military Game. Lucas wrote about it in 1887. It has the smallest board of all the games here.',
  'history.2':
    'That a stalled game goes to the hare is our ruling. Without it the hounds could shuffle sideways for ever.',
  sources: 'Lucas (1887), as given by the Ludii portal',
});

catalogue('guide.catch-the-hare', {
  'history.1':
    'Cercar la Liebre is in the book of games that was made for Alfonso X of Castile in 1283. It is one of the earliest hunt games whose rules are known, and it shares its board with the game of alquerque.',
  sources: 'Alfonso X (1283), as given by the Ludii portal',
});

catalogue('guide.adugo', {
  'history.1':
    'The Bororo and other peoples of Brazil play this game. The triangle at the top is the jaguar’s den. Along its top line, a7, c7 and e7 are neighbours, although they are drawn far apart.',
  sources: 'Lima (2004), as given by the Ludii portal',
});

catalogue('guide.bagh-chal', {
  'option.repetition.caption': 'The tiger steps out and back. Now try to bring the goat back too.',
  'history.1':
    'Bagh Chal comes from Nepal. Its board is that of Catch the Hare, but its goats start off the board.',
  sources: 'Murray (1951), as given by the Ludii portal',
});

catalogue('guide.aadu-puli-attam', {
  'history.1':
    'This game of goats and tigers comes from south India, where it is also called Pulijudam and Puli Meka. It plays as Bagh Chal does, on a triangle crossed by a rectangle. No jump passes through the apex.',
  sources: 'classic-board-games.com and aruguatalu.com',
});
