// Two people use two devices and a server at random. What must hold is worked out here, from what they did.
import { setMaxListeners } from 'node:events';
import { Game, opponent, pick, seededRandom, sides } from '@fox-geese/rules';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { buildPage, Device, Server, settle } from '../../testing/world.ts';

const [FIRST_SEED, END_SEED] = (process.env.MODEL_SEEDS ?? '0-2').split('-').map(Number);
const STEPS = 250;
const INCREMENT_MS = 10_000;

let script: string;
let server: Server;
beforeAll(async () => {
  setMaxListeners(0);
  script = await buildPage();
});
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'] });
  server = new Server();
});
afterEach(() => {
  server.close();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const matchOf = ({ id }) => id.replace(/^live-\w+-/, '').replace(/-\w{14}$/, '');
const lineOf = (game) => `${matchOf(game)} ${game.moves.join(' ')}`;
const begins = (game, other) => other.moves.every((move, ply) => game.moves[ply] === move);
const sidesHere = ({ players }) => sides.filter((side) => players[side].kind === 'here');
const played = ({ variant, moves }) => new Game(variant, { moves });
const isDistant = ({ mode }) => mode === 'link' || mode === 'live';

class Model {
  devices = ['Ann', 'Bob'].map((name) => new Device(name, script, server));
  /** By match, the side of the first device. */
  annsSides = new Map();
  /** By match and moves, the most time that each side has had there. */
  mostTime = new Map();
  /** By second game, the first. */
  firstGames = new Map();
  libraries = new Map(this.devices.map((device) => [device, []]));
  /** Links, invitations, records and backups, each with the device that it is for. */
  post = [];
  /** By device, the live rooms in which it holds a seat. */
  seats = new Map(this.devices.map((device) => [device, new Map()]));
  backups = [];
  log = [];
  /** The matches from which this step may take moves, because a player asked for that. */
  rewound = new Set();

  constructor(readonly random) {}

  pick = (items) => pick(items, this.random);
  other = (device) => this.devices.find((one) => one !== device);
  asAnn = (device, side) => (device === this.devices[0] ? side : opponent(side));

  /** Something that the device can do now, by its weight. */
  choose(device) {
    const { page } = device;
    if (!page) return ['launch', () => device.launch()];
    const round = page.round?.match && page.round;
    const post = this.post.filter(({ to }) => to === device);
    const unread = post.find(({ read }) => !read);
    const library = this.libraries.get(device);
    const choices = [
      [round?.you.length ? 30 : 0, 'act', () => this.act(device, round)],
      [
        round?.match.mode === 'link' && round.you.length === 1 ? (round.match.unsent ? 20 : 1) : 0,
        'send',
        () => this.send(device, 'link', page.sendLink()),
      ],
      [library.length < 3 ? 3 : 0.5, 'start', () => this.start(device)],
      [unread ? 20 : 0, 'read', () => this.read(device, unread)],
      [post.length && 2, 'read again', () => this.read(device, this.pick(post))],
      [2, 'Play', () => page.navigate('#/')],
      [
        page.waiting().length && (page.badge() ? 6 : 2),
        'a waiting game',
        () => page.navigate(page.waiting()[Math.floor(this.random() ** 2 * page.waiting().length)].address),
      ],
      [
        library.length && 1.5,
        'a game of the library',
        () => page.navigate(page.gameAddress(this.pick(library))),
      ],
      [1, 'another screen', () => page.navigate('#/more')],
      [1, 'reload', () => device.launch({ reload: true })],
      [1, 'close', () => device.kill()],
      [device.online ? 1 : 6, 'network', () => device.setOnline(!device.online)],
      [4, 'wait', () => this.wait(this.random() * 20_000)],
      [
        round && isDistant(round.match) ? 1 : 0,
        'export',
        () => this.send(device, 'record', page.exportGame(round.match)),
      ],
      [
        0.7,
        'back up',
        async () => this.post.push({ to: device, kind: 'record', text: await page.exportAll(), read: true }),
      ],
      [0.3, 'new device', () => this.replace(device)],
      [0.5, 'back up the server', () => this.backups.push(server.rooms)],
      [this.backups.length && 0.3, 'restore the server', () => this.restoreServer()],
    ];
    let left = this.random() * choices.reduce((sum, [weight]) => sum + weight, 0);
    for (const [weight, ...chosen] of choices) {
      left -= weight;
      if (left < 0) return chosen;
    }
  }

  send(device, kind, text) {
    this.post.push({ to: this.other(device), kind, text });
  }

  async wait(ms) {
    for (let spent = 0; spent < ms; spent += 2500) {
      vi.advanceTimersByTime(2500);
      server.watchClocks();
      await settle();
    }
  }

  async start(device) {
    const opponent = this.pick([
      'friend',
      'computer',
      'link',
      'link',
      ...(device.online ? ['live', 'live'] : []),
    ]);
    const side = this.pick(sides);
    const minutes = opponent === 'computer' ? 0 : this.pick([0, 1, 3]);
    const twoGames = { classic: this.random() < 0.5 };
    device.page.start('classic', { opponent, side, minutes, increment: INCREMENT_MS / 1000, twoGames });
    await settle();
    const { match, seat } = device.page.round;
    this.log.push(`${opponent} ${matchOf(match)}`);
    if (opponent !== 'friend') this.annsSides.set(matchOf(match), this.asAnn(device, side));
    if (!seat) return;
    this.seats.get(device).set(seat.room, side);
    this.send(device, 'invitation', `#/live/${seat.room}?invite=${seat.invitation}`);
  }

  async read(device, letter) {
    const { kind, text } = letter;
    letter.read = true;
    this.log.push(`${kind} ${kind === 'record' ? '' : text}`);
    if (kind === 'invitation') return device.page.navigate(text);
    if (kind === 'record') {
      device.page.navigate('#/library');
      return device.page.import(text);
    }
    const choice = this.pick(['followed', 'followed', 'asNew', 'saved']);
    const asked = await device.page.openLink(text, choice);
    await settle();
    if (asked && choice === 'followed') this.rewound.add(matchOf(device.page.round.match));
  }

  /** A backup with the seats is all that the new device gets. */
  async replace(device) {
    device.page.navigate('#/library');
    await settle();
    const backup = await device.page.exportAll();
    device.wipe();
    device.launch();
    device.page.navigate('#/library');
    await device.page.import(backup);
    const kept = (await device.page.library()).flatMap(({ room }) => room?.room ?? []);
    const goesOn = ({ outcome, offer, pair }) =>
      !outcome || (offer ? offer.status === 'open' : pair?.first === null);
    const open = this.libraries
      .get(device)
      .flatMap((game) => (game.room && goesOn(game) ? game.room.room : []));
    expect(new Set(kept)).toEqual(new Set(open));
    for (const room of this.seats.get(device).keys())
      if (!kept.includes(room)) this.seats.get(device).delete(room);
    this.post = this.post.filter(({ to, kind }) => to !== device || kind === 'link');
  }

  restoreServer() {
    const rooms = this.pick(this.backups);
    // Rooms that are gone cannot come back, and neither can a guest who was never there.
    const kept = rooms.filter(({ seats }) => seats.fox && seats.geese);
    const newer = server.rooms.filter(({ id }) => !kept.some((room) => room.id === id));
    server.restore([...kept, ...newer]);
    this.restored = new Set([...(this.restored ?? []), ...kept.map(({ id }) => id)]);
  }

  async act(device, round) {
    const { match, you } = round;
    const game = played(match);
    const side = this.pick(you);
    const { offer } = match;
    const answer = offer?.status === 'open' &&
      (you.length > 1 || offer.by !== side) && { kind: offer.kind, side: opponent(offer.by) };
    const move = !match.outcome &&
      you.includes(game.turn) && { type: 'move', move: this.pick(game.moves().slice(0, 3)) };
    const commands = [
      ...Array(10).fill(move),
      ...Array(4).fill(answer && { type: this.pick(['accept', 'accept', 'decline']), ...answer }),
      ...Array(3).fill({ type: 'next-game' }),
      { type: 'takeback' },
      { type: 'redo' },
      { type: 'redo' },
      this.random() < 0.5 && { type: 'offer', kind: 'draw', side },
      this.random() < 0.4 && { type: 'resign', side },
    ].filter((command) => command && round.allows(command.type));
    const command = this.pick(commands);
    if (!command) return;
    this.log.push(`${JSON.stringify(command)} in ${lineOf(match)}`);
    if (command.type === 'takeback' && match.mode !== 'live') this.rewound.add(matchOf(match));
    this.movedIn = match.id;
    round.send(command);
    if (match.mode === 'live') return;
    if (command.type === 'move') this.noteMove(match, round.match);
    await settle();
    if (command.type !== 'next-game') return;
    const next = matchOf(device.page.round.match);
    if (match.pair?.first === null) this.firstGames.set(next, matchOf(match));
    if (you.length === 1) this.annsSides.set(next, opponent(this.asAnn(device, side)));
  }

  /** Only a move adds time, and only the increment. */
  noteMove(before, after) {
    if (!after.clock || after.moves.length !== before.moves.length + 1) return;
    const mover = played(before).turn;
    const most = this.mostTime.get(lineOf(after));
    const left = (side) => Math.max(most?.[side] ?? 0, after.clock.leftMs[side]);
    for (const side of sides)
      expect(after.clock.leftMs[side]).toBeLessThanOrEqual(
        before.clock.leftMs[side] + (side === mover ? INCREMENT_MS : 0),
      );
    this.mostTime.set(lineOf(after), { fox: left('fox'), geese: left('geese') });
  }

  mostTimeIn(game) {
    const { moves, clock } = game;
    if (moves.length === 0) return { fox: clock.initialMs, geese: clock.initialMs };
    if (this.mostTime.has(lineOf(game))) return this.mostTime.get(lineOf(game));
    // The computer moves between two steps.
    const most = this.mostTimeIn({ ...game, moves: moves.slice(0, -1) });
    const mover = sides[(moves.length - 1) % 2];
    return { ...most, [mover]: most[mover] + INCREMENT_MS };
  }

  checkClock(game) {
    if (!game.clock) return;
    const most = this.mostTimeIn(game);
    for (const side of sides)
      expect(game.clock.leftMs[side], `a clock has gained time in ${lineOf(game)}`).toBeLessThanOrEqual(
        most[side],
      );
  }

  /** The server has the last word on who is on which side, and a seat stays with the device that took it. */
  checkServer() {
    const before = this.rooms ?? [];
    this.rooms = server.rooms;
    for (const room of this.rooms) {
      const { match, id } = room;
      const earlier = before.find((one) => one.id === id);
      if (earlier?.match.id === match.id && begins(match, earlier.match)) this.noteMove(earlier.match, match);
      if (earlier && !this.annsSides.has(match.id))
        this.annsSides.set(match.id, opponent(this.annsSides.get(earlier.match.id)));
      if (earlier && (!earlier.seats.fox || !earlier.seats.geese) && room.seats.fox && room.seats.geese)
        this.seats
          .get(
            this.devices.find(
              (device) =>
                this.asAnn(device, this.annsSides.get(match.id)) === (earlier.seats.fox ? 'geese' : 'fox'),
            ),
          )
          .set(id);
      this.checkClock(match);
      const running = match.clock?.running?.side;
      if (running)
        expect(match.moves.length, 'a clock runs for someone who has not moved').toBeGreaterThan(
          sides.indexOf(running),
        );
    }
  }

  async checkLibrary(device) {
    const before = this.libraries.get(device);
    const library = await device.page.library();
    const copiesOf = (game) => library.filter((one) => matchOf(one) === matchOf(game));
    this.libraries.set(device, library);

    for (const game of [...library, device.page.round?.match].filter(Boolean)) {
      const annsSide = this.annsSides.get(matchOf(game));
      const hadSide = before.some((one) => one.id === game.id && sidesHere(one).length > 0);
      if (annsSide && (hadSide || sidesHere(game).length > 0))
        expect(sidesHere(game), `${device.name}'s side in ${lineOf(game)}`).toEqual([
          this.asAnn(device, annsSide),
        ]);
      this.checkClock(game);
    }

    for (const was of before) {
      const agreed =
        was.mode === 'live' && copiesOf(was).some(({ id, epoch }) => id === was.id && epoch > was.epoch);
      const withdrawn = (copy) => (copy.withdrawn?.length ?? 0) > (was.withdrawn?.length ?? 0);
      const keeps = (copy) => begins(copy, was) && (!was.outcome || copy.outcome || withdrawn(copy));
      const neverBegan = was.mode === 'live' && was.moves.length === 0 && !was.outcome;
      if (!this.rewound.has(matchOf(was)) && !agreed && !neverBegan)
        expect(copiesOf(was).some(keeps), `${device.name} has lost ${lineOf(was)}`).toBe(true);
    }

    // A player is free to make the same moves in two copies.
    for (const game of library.filter(
      ({ id }) => id !== this.movedIn && !before.some((one) => one.id === id),
    )) {
      const adds = (copy) =>
        copy === game ||
        !begins(copy, game) ||
        (game.outcome && game.outcome.winner !== copy.outcome?.winner);
      expect(copiesOf(game).every(adds), `${device.name} has ${lineOf(game)} twice`).toBe(true);
    }

    for (const second of library) {
      const firsts = library.filter((one) => matchOf(one) === this.firstGames.get(matchOf(second)));
      if (firsts.length === 1)
        expect((await device.page.findGame(second.id)).pair.first.winner, 'the first of two games').toBe(
          firsts[0].outcome?.winner ?? null,
        );
    }
  }

  async checkPlay(device) {
    const waiting = device.page.waiting();
    for (const game of this.libraries.get(device))
      if (game.mode !== 'live' && !game.outcome && sidesHere(game).length > 0)
        expect(
          waiting.map((one) => one.game.id),
          `Play leads ${device.name} to ${lineOf(game)}`,
        ).toContain(game.id);
    expect(device.page.badge()).toBe(waiting.filter(({ due }) => due).length);

    if (!device.online || !this.isCalm) return;
    for (const { id, match, seats } of this.rooms) {
      // A device stops following a room whose games are over, and a restored server may not know that they are.
      if (
        !this.seats.get(device).has(id) ||
        match.outcome ||
        !seats.fox ||
        !seats.geese ||
        this.restored?.has(id)
      )
        continue;
      const isDue = played(match).turn === this.asAnn(device, this.annsSides.get(match.id));
      const shown = waiting.find(({ address }) => address === `#/live/${id}`);
      expect(shown && lineOf(shown.game), `Play leads ${device.name} to the live game`).toBe(lineOf(match));
      expect(shown.due === 'move', `it is ${device.name}'s move in ${lineOf(match)}`).toBe(isDue);
    }
  }

  async step(device) {
    const [name, run] = this.choose(device);
    this.log.push(`\n${device.name}: ${name}`);
    this.rewound.clear();
    await run();
    await settle();
    // After a restart the lines come back by themselves, but not at once.
    this.isCalm = name === 'wait' || (this.isCalm !== false && name !== 'restore the server');
    if (name === 'wait') await this.wait(5000);
    this.checkServer();
    for (const open of this.devices.filter(({ page }) => page)) {
      await this.checkLibrary(open);
      await this.checkPlay(open);
    }
  }
}

const seeds = Array.from({ length: END_SEED - FIRST_SEED }, (_, index) => FIRST_SEED + index);

test.each(seeds)('sides, games and clocks hold through whatever two players do: seed %i', async (seed) => {
  const random = seededRandom(seed);
  vi.spyOn(Math, 'random').mockImplementation(seededRandom(seed));
  const model = new Model(random);
  let device = model.devices[0];
  try {
    for (let step = 0; step < STEPS; step++) {
      if (random() < 0.4) device = model.other(device);
      await model.step(device);
    }
  } catch (error) {
    error.message += `\nAfter:${model.log.slice(-100).join(' ')}`;
    throw error;
  } finally {
    for (const one of model.devices) one.kill();
  }
});
