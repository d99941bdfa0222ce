import { isIP, type Socket } from 'node:net';
import { createSecureContext, rootCertificates } from 'node:tls';
import { buildConnector } from 'undici';

/** Starts TLS on an open connection, and checks the certificate against the host name. */
export type Handshake = (socket: Socket, hostname: string, port: number) => Promise<Socket>;

/** A handshake that trusts Node's roots and these PEM certificates, and resumes sessions. */
export function handshakeTrusting(extra: string[]): Handshake {
  const secure = buildConnector({
    secureContext: createSecureContext(extra.length > 0 ? { ca: [...rootCertificates, ...extra] } : {}),
    // Stated, so that NODE_TLS_REJECT_UNAUTHORIZED cannot turn the check off.
    rejectUnauthorized: true,
    // A request that runs out of time ends its connection, so no two may share one.
    allowH2: false,
    timeout: 0,
  });
  return (httpSocket, hostname, port) =>
    new Promise((resolve, reject) => {
      const servername = isIP(hostname) ? '' : hostname.replace(/\.$/, '');
      secure({ protocol: 'https:', hostname, servername, port: String(port), httpSocket }, (error, socket) =>
        error ? reject(error) : resolve(socket),
      );
    });
}
