// What the app asks of the command at home, beyond the table and live games.
import type { HomeStatus } from '@fox-geese/match/home-messages';
import { addressOf, admitScreen } from '../server/guard.ts';
import type { Services } from '../server/server.ts';
import { refuse, sendJson } from '../server/site.ts';
import type { Phone } from './phone.ts';

export const homeRoutes = (phone?: Phone, liveProblem?: string): Services['routes'] => ({
  /** `POST /home?phone=on` also takes an `address` to use, and `port=new`. */
  async '/home'(request, response, policy) {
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
    const status = phone?.status ?? null;
    const shown = status && 'url' in status && !owner ? { ...status, setup: undefined } : status;
    const token = admitted ? policy.token : undefined;
    sendJson(response, 200, { liveProblem, admitted, token, owner, phone: shown } satisfies HomeStatus);
  },
  '/fox-geese.crt'(_, response) {
    const certificate = phone?.authorityCertificate;
    if (!certificate) return refuse(response, 404, 'Choose "Use on a phone" first.');
    response.writeHead(200, { 'content-type': 'application/x-x509-ca-cert', 'cache-control': 'no-store' });
    response.end(certificate);
  },
});
