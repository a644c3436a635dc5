import { newSecret } from '@fox-geese/match/live-client';
import { LONGEST_NAME } from '@fox-geese/match/schema';
import { gameCount, invalid, newCommand } from './command.ts';
import { parseEntrant, playerHelp, playerOf, playWith, timeOption, timeoutOption } from './players.ts';

const link = '"https://games.example/#/live/ROOM?invite=SECRET"';
const examples = `fox-geese join ${link} "python3 bot.py"`;

function parseInvitation(text: string): Record<'server' | 'room' | 'invitation', string> {
  const [, page, room, query] = /^(https?:[^#]+)#\/live\/([\w-]+)\?(.+)$/i.exec(text.trim()) ?? [];
  const fields = new URLSearchParams(query);
  const invitation = fields.get('invite') ?? '';
  const server = fields.get('server') ?? (URL.canParse('.', page) ? new URL('.', page).href : '');
  if (!/^[\w-]{22,64}$/.test(invitation) || !/^https?:/.test(server) || !URL.canParse(server))
    invalid(`Give the whole invitation in quotes, such as ${link}. A link for watching gives no seat.`);
  return { server: server.replace(/\/*$/, '/'), room, invitation };
}

const parseName = (text: string): string =>
  text.length <= LONGEST_NAME ? text : invalid(`A name holds up to ${LONGEST_NAME} characters.`);

export const joinCommand = newCommand('join', 'let a bot or a level take a live invitation', examples)
  .argument('<invitation>', 'its link, in quotes', parseInvitation)
  .argument('<player>', playerHelp, parseEntrant)
  .addOption(timeOption)
  .addOption(timeoutOption)
  .option('--name <name>', 'the name that the other player sees', parseName)
  .option('--games <number>', 'accept rematches until this many are played', gameCount, 1)
  .option('--seat <secret>', 'come back to the seat that an earlier run took')
  .action(async ({ server, ...invited }, entrant, flags) => {
    const { playLive } = await import('../bots/live.ts');
    // A command line may hold what its owner would not show.
    const usualName = entrant.level === undefined ? 'Bot' : `Computer, level ${entrant.level}`;
    const { name = usualName, seat = newSecret(), games } = flags;
    const player = playerOf(entrant, 'Bot', flags);
    const entry = { type: 'join', ...invited, seat, name } as const;
    await playWith([player], (signal) => playLive({ server, entry, signal }, player, games));
  });
