import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import { createSecureContext, rootCertificates } from 'node:tls';
import { buildConnector } from 'undici';
import type { Connector, EgressOptions } from './options.ts';

/** The default connector. It tries the checked addresses in turn, and never asks DNS. */
export const dial: Connector = async ({ addresses, port, signal }) => {
  const pinned = addresses.map((address) => ({ address, family: isIP(address) }));
  const socket = connect({
    // Any name will do: it makes Node call `lookup`, which it skips for an IP literal.
    host: 'pinned.invalid',
    lookup: (_name, _options, done) => process.nextTick(done, null, pinned),
    port,
    signal,
    noDelay: true,
    autoSelectFamily: true,
    // Node abandons an address after 250 ms, which is less than a round trip between some continents.
    autoSelectFamilyAttemptTimeout: 1000,
  });
  await once(socket, 'connect');
  return socket;
};

/** Starts TLS on an open connection, and checks the certificate against the host name. */
export type Handshake = (socket: Socket, hostname: string, port: number) => Promise<Socket>;

/** A handshake that trusts Node's roots and `ca`, and resumes sessions. */
export function createHandshake(ca: EgressOptions['ca']): Handshake {
  const extra = [ca ?? []].flat().map((pem) => Buffer.from(pem).toString());
  if (!extra.every((pem) => pem.includes('-----BEGIN '))) {
    throw new TypeError('egress.ca takes the text of PEM certificates. If you have a path, read the file.');
  }
  // Parsing the roots takes tens of milliseconds, which a process that only publishes need not spend.
  let secure: buildConnector.connector | undefined;

  return (httpSocket, hostname, port) =>
    new Promise((resolve, reject) => {
      secure ??= buildConnector({
        secureContext: createSecureContext(extra.length > 0 ? { ca: [...rootCertificates, ...extra] } : {}),
        // Stated, so that NODE_TLS_REJECT_UNAUTHORIZED cannot turn the check off.
        rejectUnauthorized: true,
        // A request that runs out of time ends its connection, so no two may share one.
        allowH2: false,
        timeout: 0,
      });
      const servername = isIP(hostname) ? '' : hostname.replace(/\.$/, '');
      secure({ protocol: 'https:', hostname, servername, port: String(port), httpSocket }, (error, socket) =>
        error ? reject(error) : resolve(socket),
      );
    });
}
