import { once } from 'node:events';
import { connect, isIP } from 'node:net';
import type { Connector, EgressOptions } from './options.ts';
import type { Handshake } from './tls.ts';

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

/** Checks `ca`, and returns a handshake that trusts it. */
export function createHandshake(ca: EgressOptions['ca']): Handshake {
  const extra = [ca ?? []].flat().map((pem) => Buffer.from(pem).toString());
  if (!extra.every((pem) => pem.includes('-----BEGIN '))) {
    throw new TypeError('egress.ca takes the text of PEM certificates. If you have a path, read the file.');
  }
  // Loading undici and parsing the roots take tens of milliseconds, which a process that only publishes is spared.
  let loading: Promise<Handshake> | undefined;
  return async (socket, hostname, port) => {
    loading ??= import('./tls.ts').then(({ handshakeTrusting }) => handshakeTrusting(extra));
    return (await loading)(socket, hostname, port);
  };
}
