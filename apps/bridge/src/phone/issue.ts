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

/** A certificate and its new key, as PEM. With no `authority` it signs itself. */
async function certify(
  name: string,
  days: number,
  extensions: x509.Extension[],
  authority?: string,
): Promise<string> {
  const { publicKey, privateKey } = await webcrypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);
  const issuer = authority ? new x509.X509Certificate(authority) : undefined;
  const issuerKey = authority && createPrivateKey(authority).export({ type: 'pkcs8', format: 'der' });
  const subject = [{ CN: [name] }];
  const start = Date.now() - BACKDATED_DAYS * DAY_MS;
  const certificate = await x509.X509CertificateGenerator.create({
    subject,
    issuer: issuer?.subjectName ?? subject,
    notBefore: new Date(start),
    notAfter: new Date(start + days * DAY_MS),
    publicKey,
    signingKey: issuerKey
      ? await webcrypto.subtle.importKey('pkcs8', issuerKey, algorithm, false, ['sign'])
      : privateKey,
    signingAlgorithm: algorithm,
    extensions: [
      ...extensions,
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
      await x509.SubjectKeyIdentifierExtension.create(publicKey),
      await x509.AuthorityKeyIdentifierExtension.create(issuer?.publicKey ?? publicKey),
    ],
  });
  return `${certificate.toString('pem')}\n${KeyObject.from(privateKey).export({ type: 'pkcs8', format: 'pem' })}`;
}

/** It is for home networks only, so whoever took its key could pose as no site on the internet. */
export function makeAuthority(name: string): Promise<string> {
  const names = [...privateRanges.map((iPAddress) => ({ iPAddress })), { dNSName: 'local' }];
  const subtrees = names.map((one) => new asn1.GeneralSubtree({ base: new asn1.GeneralName(one) }));
  const constraints = new asn1.NameConstraints({ permittedSubtrees: new asn1.GeneralSubtrees(subtrees) });
  return certify(name, AUTHORITY_DAYS, [
    new x509.BasicConstraintsExtension(true, 0, true),
    new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign | x509.KeyUsageFlags.cRLSign, true),
    new x509.Extension(asn1.id_ce_nameConstraints, true, AsnConvert.serialize(constraints)),
  ]);
}

/** A server's certificate for these addresses and names. */
export function issueCertificate(authority: string, hosts: readonly string[]): Promise<string> {
  const names = hosts.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value }) as const);
  const extensions = [
    new x509.BasicConstraintsExtension(false, undefined, true),
    new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
    new x509.SubjectAlternativeNameExtension(names),
  ];
  return certify('Fox & Geese at home', SERVER_DAYS, extensions, authority);
}
