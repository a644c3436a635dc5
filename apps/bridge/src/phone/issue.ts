// Making certificates. The library is large, so this is loaded only when one is due.
import 'reflect-metadata';
import { createPrivateKey, KeyObject, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import { privateRanges } from '@fox-geese/match/home-network';
import { AsnConvert } from '@peculiar/asn1-schema';
import * as asn1 from '@peculiar/asn1-x509';
import * as x509 from '@peculiar/x509';
import { DAY_MS } from '../live/limits.ts';

const AUTHORITY_DAYS = 20 * 365;
/** Apple refuses one that lasts over 825 days. */
const SERVER_DAYS = 800;
/** A phone's clock may be behind the computer's. */
const BACKDATED_DAYS = 2;

const algorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const forServersOnly = new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]);

const newKeys = (): Promise<webcrypto.CryptoKeyPair> =>
  webcrypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);

function lasting(days: number): { notBefore: Date; notAfter: Date } {
  const start = Date.now() - BACKDATED_DAYS * DAY_MS;
  return { notBefore: new Date(start), notAfter: new Date(start + days * DAY_MS) };
}

function pemOf(certificate: x509.X509Certificate, key: webcrypto.CryptoKey): string {
  return `${certificate.toString('pem')}\n${KeyObject.from(key).export({ type: 'pkcs8', format: 'pem' })}`;
}

/** Whoever took the key could pose as no site on the internet. */
function homeNetworksOnly(): x509.Extension {
  const names = [...privateRanges.map((iPAddress) => ({ iPAddress })), { dNSName: 'local' }];
  const permittedSubtrees = new asn1.GeneralSubtrees(
    names.map((name) => new asn1.GeneralSubtree({ base: new asn1.GeneralName(name) })),
  );
  const constraints = AsnConvert.serialize(new asn1.NameConstraints({ permittedSubtrees }));
  return new x509.Extension(asn1.id_ce_nameConstraints, true, constraints);
}

/** A new authority's certificate and key, as PEM. */
export async function makeAuthority(name: string): Promise<string> {
  const keys = await newKeys();
  const certificate = await x509.X509CertificateGenerator.createSelfSigned({
    name: [{ CN: [name] }],
    ...lasting(AUTHORITY_DAYS),
    keys,
    signingAlgorithm: algorithm,
    extensions: [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
      forServersOnly,
      homeNetworksOnly(),
      await x509.SubjectKeyIdentifierExtension.create(keys.publicKey),
    ],
  });
  return pemOf(certificate, keys.privateKey);
}

/** A server's certificate for these addresses and names, and its key, as PEM. */
export async function issueCertificate(authority: string, hosts: readonly string[]): Promise<string> {
  const issuer = new x509.X509Certificate(authority);
  const issuerKey = createPrivateKey(authority).export({ type: 'pkcs8', format: 'der' });
  const keys = await newKeys();
  const certificate = await x509.X509CertificateGenerator.create({
    subject: [{ CN: ['Fox & Geese at home'] }],
    issuer: issuer.subjectName,
    ...lasting(SERVER_DAYS),
    publicKey: keys.publicKey,
    signingKey: await webcrypto.subtle.importKey('pkcs8', issuerKey, algorithm, false, ['sign']),
    signingAlgorithm: algorithm,
    extensions: [
      new x509.BasicConstraintsExtension(false, undefined, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      forServersOnly,
      new x509.SubjectAlternativeNameExtension(
        hosts.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value })),
      ),
      await x509.AuthorityKeyIdentifierExtension.create(issuer.publicKey),
    ],
  });
  return pemOf(certificate, keys.privateKey);
}
