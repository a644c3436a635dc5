// The computer's own authority, and the server's certificate from it. Both are kept: a phone trusts the one, and
// remembers having been let past the other.
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { attempt, Failure } from '../failure.ts';
import { localName } from '../server/addresses.ts';
import { readText, writeDurably } from '../storage/files.ts';

const RENEWAL_MS = 30 * 86_400_000;
const OWNER_ONLY = 0o600;
/** The most that a certificate's common name may hold. */
const LONGEST_NAME = 64;
/** How many earlier addresses a new certificate still covers. */
const EARLIER_HOSTS = 20;

export interface KeptCertificate {
  /** With its key. */
  pem: string;
  certificate: X509Certificate;
}

export const authorityFileIn = (folder: string): string => join(folder, 'authority.crt');

const parse = (pem: string): KeptCertificate => ({ pem, certificate: new X509Certificate(pem) });

/** Undefined if it is missing or damaged. */
function read(file: string): KeptCertificate | undefined {
  const pem = readText(file) ?? '';
  const kept = attempt(() => parse(pem));
  return attempt(() => kept?.certificate.checkPrivateKey(createPrivateKey(pem))) ? kept : undefined;
}

function keep(file: string, pem: string): KeptCertificate {
  writeDurably(file, pem, OWNER_ONLY);
  return parse(pem);
}

export async function keptAuthority(folder: string): Promise<KeptCertificate> {
  const file = join(folder, 'authority.pem');
  let authority = read(file);
  // A new one would silently lock out every phone that trusts the old.
  if (!authority && existsSync(file))
    throw new Failure(`${file} is damaged. Restore it, or delete it and have each phone trust the new one.`);
  if (!authority || Date.parse(authority.certificate.validTo) < Date.now()) {
    const name = `Fox & Geese on ${localName().replace(/\.local$/, '')}`.slice(0, LONGEST_NAME);
    authority = keep(file, await (await import('./issue.ts')).makeAuthority(name));
  }
  writeDurably(authorityFileIn(folder), authority.certificate.toString());
  return authority;
}

/** Whether it is for all of these, and current. A computer with no clock of its own may have made it in the future. */
export function covers({ certificate }: KeptCertificate, hosts: readonly string[]): boolean {
  const [from, to] = [certificate.validFrom, certificate.validTo].map(Date.parse);
  const has = (host: string): unknown =>
    isIP(host) ? certificate.checkIP(host) : certificate.checkHost(host);
  return from < Date.now() && Date.now() < to - RENEWAL_MS && hosts.every(has);
}

export async function keptServerCertificate(
  folder: string,
  authority: KeptCertificate,
  hosts: readonly string[],
): Promise<KeptCertificate> {
  const file = join(folder, 'server.pem');
  const kept = read(file);
  if (kept?.certificate.verify(authority.certificate.publicKey) && covers(kept, hosts)) return kept;
  // A VPN that comes and goes must not bring a new certificate, and with it a new warning, each time.
  const earlier = kept?.certificate.subjectAltName?.match(/(?<=IP Address:)[\d.]+/g) ?? [];
  const all = [...new Set([...hosts, ...earlier.slice(0, EARLIER_HOSTS)])];
  return keep(file, await (await import('./issue.ts')).issueCertificate(authority.pem, all));
}
