// The app without its screens: what they call, behind the same addresses. A `Device` runs it.
import { parseVariant } from '@fox-geese/rules';
import { invite, liveRoom, NEW_ROOM } from '../src/live/rooms.ts';
import { navigate, parseAddress } from '../src/platform/address.ts';
import { yourMoves } from '../src/platform/changes.ts';
import { here } from '../src/platform/home.ts';
import { chosenGame } from '../src/round/choices.ts';
import { findArrival, keepArrival, passOn } from '../src/round/link-games.ts';
import { LocalRound } from '../src/round/local-round.ts';
import { currentGame, findGame, gameAddress, openGame } from '../src/round/start.ts';
import { followGames, waitingGames } from '../src/round/waiting.ts';
import { readArchive, writeArchive } from '../src/storage/archive.ts';
import { restore, withoutOwnSide, withSeat } from '../src/storage/backup.ts';
import { allGames } from '../src/storage/library.ts';
import { makeLink, parseLink } from '../src/storage/link.ts';
import { changeSettings } from '../src/storage/settings.ts';

const engine = { chooseMove: async (game) => game.moves()[0] };
let screen = new AbortController();

async function show() {
  screen.abort();
  screen = new AbortController();
  const { signal } = screen;
  const { name, params, query } = parseAddress(location.hash);
  page.round = undefined;
  if (name === 'live') {
    const room = liveRoom(here(), params[0] === NEW_ROOM ? history.state : params[0]);
    room.lookAt(signal);
    if (query.has('invite')) room.join(query.get('invite'), '');
    page.round = room;
  } else if (name === '' || name === 'play') {
    const saved = await (params[0] ? findGame(params[0]) : currentGame());
    if (!saved || signal.aborted) return;
    if (gameAddress(saved).startsWith('#/live')) return navigate(gameAddress(saved));
    const round = new LocalRound(saved, engine, signal);
    const remember = () =>
      signal.aborted || history.replaceState(round.isSafe ? null : round.match, '', gameAddress(round.match));
    round.subscribe(remember, signal);
    remember();
    page.round = round;
  }
}

export const page = {
  round: undefined,
  navigate,
  gameAddress,
  findGame,
  library: allGames,
  badge: () => yourMoves.count,
  waiting: waitingGames,

  start(variant, choices) {
    changeSettings(choices);
    if (choices.opponent === 'live') invite(parseVariant(variant), here());
    else openGame(chosenGame(parseVariant(variant)));
  },

  sendLink: () => makeLink(passOn(page.round)),

  /** `choice` is the button that is pressed if the link contradicts the library. Says whether it did. */
  async openLink(link, choice) {
    navigate('#/link');
    const arrival = await findArrival(parseLink(link.slice('#/link/'.length)));
    const taken = {
      new: arrival.asNew,
      newer: arrival.saved,
      conflict: choice !== 'saved' && arrival[choice],
    }[arrival.kind];
    const game = taken ? await keepArrival(taken) : arrival.saved;
    navigate(gameAddress(game), { state: game.revision === 0 ? game : null });
    return arrival.kind === 'conflict';
  },

  exportGame: (game) => writeArchive([withoutOwnSide(game)]).text,
  exportAll: async () => writeArchive((await allGames()).map(withSeat)).text,
  import: (text) => restore(readArchive(text).games),
};

addEventListener('hashchange', show);
followGames();
show();
