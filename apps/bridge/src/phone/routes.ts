// What the app asks of the command at home, beyond the table and live games.
import type { HomeStatus } from '@fox-geese/match/home-messages';
import { addressOf, admitScreen } from '../server/guard.ts';
import type { PathHandler } from '../server/server.ts';
import { refuse } from '../server/site.ts';
import type { Phone } from './phone.ts';

/** `POST /home?phone=on` also takes an `address` to use, and `port=new`. */
export function homeRoutes(phone?: Phone, liveProblem?: string): Map<string, PathHandler> {
  const home: PathHandler = async (request, response, policy) => {
    const access = admitScreen(request, policy);
    const admitted = 'readonly' in access && !access.readonly;
    // A phone could switch off nothing but its own way in.
    const owner = Boolean(phone) && admitted && !('encrypted' in request.socket);
    if (request.method === 'POST') {
      if (!owner) return refuse(response, 403, 'Only the computer that runs Fox & Geese can do this.');
      const { query } = addressOf(request);
      const choices = { address: query.get('address') ?? undefined, newPort: query.get('port') === 'new' };
      await (query.get('phone') === 'on' ? phone?.switchOn(choices) : phone?.switchOff());
    }
    const token = admitted ? policy.token : undefined;
    const status: HomeStatus = { liveProblem, admitted, token, owner, phone: phone?.status ?? null };
    response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(JSON.stringify(status, (key, value) => (key === 'setup' && !owner ? undefined : value)));
  };
  const authority: PathHandler = (_, response) => {
    const certificate = phone?.authorityCertificate;
    if (!certificate) return refuse(response, 404, 'Choose "Use on a phone" first.');
    response.writeHead(200, { 'content-type': 'application/x-x509-ca-cert', 'cache-control': 'no-store' });
    response.end(certificate);
  };
  return new Map([
    ['/home', home],
    ['/fox-geese.crt', authority],
  ]);
}
