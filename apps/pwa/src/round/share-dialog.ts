import { boardPicture, pictureUrl } from '@fox-geese/board/art';
import { bySide } from '@fox-geese/match';
import { matchTags, recordOf } from '@fox-geese/match/record';
import { copyGame, type Game, type GameData, type Side, variantOf } from '@fox-geese/rules';
import { taggedPlayer } from '@fox-geese/rules/notes';
import { catalogue } from '@fox-geese/text';
import { exportGame } from '../library/transfer.ts';
import { navigate } from '../platform/address.ts';
import { linkTo, makeLink } from '../storage/link.ts';
import { isOpen, type SavedGame } from '../storage/saved-game.ts';
import { t as app, explained } from '../ui/controls.ts';
import { type MenuItem, openMenu } from '../ui/dialog.ts';
import { copyText, saveFile, sendUrl } from '../ui/send.ts';
import { board, iframeSnippet, scriptTag, tag } from '../ui/snippet.ts';
import { sharedGame } from './link-games.ts';
import { t as common } from './messages.ts';
import { describeOccasion, playerName } from './players.ts';

const t = catalogue('share', {
  game: 'Link to the game',
  gameHelp: 'Every move is in the link.',
  gameToAnswerHelp: 'Every move is in the link. A friend can move and send it back.',
  position: 'Link to this position',
  positionHelp: 'Just the board as it stands now.',
  picture: 'Save a picture',
  pictureHelp: 'The board as a PNG file.',
  record: 'Export the record',
  recordHelp: 'A PDN text file, to keep or to import.',
  print: 'Print the game',
  printHelp: 'The moves and diagrams, on paper or as a PDF.',
  embed: 'Copy an embed snippet',
  embedHelp: 'HTML that puts this board on your own page.',
  frame: 'Copy an iframe',
  frameHelp: 'For a site that allows frames but no scripts.',
});

const PICTURE_WIDTH = 1200;

async function savePicture(game: Game, orientation: Side): Promise<void> {
  const image = new Image();
  const { variant, position } = game;
  image.src = pictureUrl(boardPicture(variant, { position, orientation, coordinates: true }));
  await image.decode();
  const canvas = document.createElement('canvas');
  canvas.width = PICTURE_WIDTH;
  canvas.height = Math.round((PICTURE_WIDTH * image.height) / image.width);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && saveFile(png, `${variantOf(game).game.id}.png`));
}

/** HTML that shows a game with replay buttons, as it is on the screen, or a position to play from. */
function embedSnippet(saved: SavedGame, orientation: Side, ply = saved.moves.length): string {
  const { variant, position, moves, outcome, annotations } = saved;
  const script = scriptTag(new URL('fox-geese-board.js', document.baseURI).href);
  const view = { orientation: orientation === 'fox' && orientation };
  // Only a record can hold comments, or an ending that the moves do not show.
  if (annotations?.length || (outcome && !copyGame(saved).result)) {
    const written = recordOf(saved, { tags: saved.tags, annotations });
    const record = written.trim().replace(/\s*\n\s*/g, ' ');
    return `${script}\n${board({ ply: String(ply), ...view }, tag('fox-geese-replay', { record }))}`;
  }
  const game = { variant, position, moves: moves.join(' '), ply: ply < moves.length && String(ply) };
  return `${script}\n${board({ ...game, readonly: moves.length > 0, controls: true, ...view })}`;
}

/** The game goes in the address, as in a link, since it may not be in the library. */
function printAddress(saved: SavedGame, orientation: Side, ply = saved.moves.length): string {
  const names = bySide((side) => playerName(saved, side));
  const link = makeLink({ ...saved, match: { id: saved.id, names } });
  const query = new URLSearchParams({ orientation, ply: String(ply), occasion: describeOccasion(saved) });
  // An imported record has its own date, which is part of its occasion.
  if (saved.mode !== 'imported') query.set('date', String(saved.createdAt));
  return `${link.replace('#/link/', '#/print-game/')}?${query}`;
}

/** What the board shows, for the position, the picture and the embedded boards. */
interface ShareView {
  ply?: number;
  orientation?: Side;
  /** The game up to a place off its main line. */
  shown?: GameData;
}

const way = (name: 'position' | 'picture' | 'record' | 'print' | 'embed' | 'frame'): unknown =>
  explained(t(name), t(`${name}Help`));

/** The ways to share a game. */
export async function openShare(saved: SavedGame, view: ShareView): Promise<void> {
  const { ply, orientation = 'geese' } = view;
  const whole = copyGame(saved);
  const { outcome } = saved;
  const annotations = isOpen(saved) ? undefined : saved.annotations;
  const study = saved.mode === 'study' || annotations?.length ? { name: saved.tags?.Event ?? '' } : undefined;
  const game = { ...sharedGame(saved), annotations, study };
  const shown = view.shown ? copyGame(view.shown) : copyGame(whole, ply);
  const position = copyGame({ variant: shown.variant, position: shown.position, moves: [] }).toJSON();
  const gameHelp = t(game.match?.side && !outcome ? 'gameToAnswerHelp' : 'gameHelp');
  const embed = (): unknown => copyText(embedSnippet(saved, orientation, ply), app('snippet'));
  const tags = { ...saved.tags, ...matchTags(saved) };
  const ending = { ...bySide((side) => taggedPlayer(tags, side)), ...(whole.result ? {} : outcome) };
  const frame = (): unknown =>
    copyText(iframeSnippet({ game: whole.toJSON(), annotations, ply, orientation }, ending), app('snippet'));
  const items: MenuItem[] = [
    ['link', explained(t('game'), gameHelp), () => sendUrl(linkTo(game))],
    ['target', way('position'), () => sendUrl(linkTo(position))],
    ['picture', way('picture'), () => savePicture(shown, orientation)],
    ['download', way('record'), () => exportGame(saved)],
    ['print', way('print'), () => navigate(printAddress(saved, orientation, ply))],
    ['code', way('embed'), embed],
    ['code', way('frame'), frame],
  ];
  await openMenu(common('share'), items, 'ways');
}
