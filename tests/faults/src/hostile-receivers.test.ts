import { createSecureServer } from 'node:http2';
import { createServer as createHttpsServer } from 'node:https';
import { createServer as createTcpServer, type Server, type Socket } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { listen } from '@hookseal/test-support';
import { expect, onTestFinished, test } from 'vitest';
import { certificateFor } from './rig/certificates.ts';
import { onBothStores, senderOn } from './rig/databases.ts';
import { eventually } from './rig/outcomes.ts';

const HOST = 'hooks.example';
const [valid, untrusted, misnamed, expired] = await Promise.all([
  certificateFor(HOST),
  certificateFor(HOST),
  certificateFor('other.example'),
  certificateFor(HOST, 30),
]);

/** A server that reads a request over TLS, and then misbehaves. */
const onRequest = (act: (socket: Socket) => void) =>
  createTlsServer(valid, (socket) => socket.on('error', () => {}).once('data', () => act(socket)));

/** Writes a head, and then one piece after another for as long as the sender listens. */
const repeating = (head: string, piece: string, everyMs: number) =>
  onRequest((socket) => {
    socket.write(head);
    const timer = setInterval(() => socket.writableNeedDrain || socket.write(piece), everyMs);
    socket.once('close', () => clearInterval(timer));
  });

const chunked = (status: number) => `HTTP/1.1 ${status} X\r\ntransfer-encoding: chunked\r\n\r\n`;
const flood = `10000\r\n${'a'.repeat(0x10000)}\r\n`;
const showing = (certificate: typeof valid) =>
  createHttpsServer(certificate, (_request, response) => response.end());

const retrying = (failureCode: string, lastError = /./) => ({
  status: 'retrying',
  failureCode,
  lastError: expect.stringMatching(lastError),
});
const delivered = { status: 'delivered', lastStatus: 200 };

const RECEIVERS: Record<string, [() => Server, object]> = {
  'behaves well': [() => onRequest((socket) => socket.end('HTTP/1.1 200 OK\r\n\r\n')), delivered],
  'offers HTTP/2 as well': [
    () =>
      createSecureServer({ ...valid, allowHTTP1: true }, ({ httpVersion }, response) => {
        response.writeHead(httpVersion === '1.1' ? 200 : 505, { connection: 'close' }).end();
      }),
    delivered,
  ],
  'hangs in the handshake': [() => createTcpServer((socket) => socket.resume()), retrying('timeout')],
  'hangs before answering': [() => onRequest(() => {}), retrying('timeout')],
  'drips its headers': [() => repeating('HTTP/1.1 200 OK\r\nx: ', 'a', 50), retrying('timeout')],
  'says for ever that it is processing': [
    () => repeating('', 'HTTP/1.1 102 X\r\n\r\n', 50),
    retrying('timeout'),
  ],
  'drips its body': [() => repeating(chunked(200), '1\r\na\r\n', 50), delivered],
  'sends an endless body': [() => repeating(chunked(200), flood, 1), delivered],
  'sends an endless error page': [() => repeating(chunked(500), flood, 1), retrying('http_status', /500/)],
  'sends endless headers': [
    () => repeating('HTTP/1.1 200 OK\r\nx: ', 'a'.repeat(4096), 1),
    retrying('invalid_response'),
  ],
  'resets in the handshake': [
    () => createTcpServer((socket) => socket.once('data', () => socket.resetAndDestroy())),
    retrying('tls_failure'),
  ],
  'resets after the request': [() => onRequest((socket) => socket.destroy()), retrying('connection_reset')],
  'redirects to itself': [
    () =>
      onRequest((socket) => socket.end('HTTP/1.1 307 X\r\nlocation: /again\r\nconnection: close\r\n\r\n')),
    { status: 'dead_letter', lastStatus: 307, lastError: expect.stringMatching(/never followed/) },
  ],
  'shows an untrusted certificate': [() => showing(untrusted), retrying('tls_failure', /SELF_SIGNED/)],
  "shows another host's certificate": [() => showing(misnamed), retrying('tls_failure', /ALTNAME_INVALID/)],
  'shows an expired certificate': [() => showing(expired), retrying('tls_failure', /CERT_HAS_EXPIRED/)],
};

onBothStores((newDatabase) => {
  test('each hostile receiver costs one bounded attempt, on one connection that is then closed', async () => {
    const ca = [valid.cert, misnamed.cert, expired.cert];
    const sender = senderOn(await newDatabase(), {
      egress: { allow: ['127.0.0.1'], resolve: async () => ['127.0.0.1'], ca },
    });
    const sockets: Record<string, Socket[]> = {};
    for (const [name, [create]] of Object.entries(RECEIVERS)) {
      sockets[name] = [];
      const { port, close } = await listen(
        create().on('connection', (socket) => sockets[name].push(socket.on('error', () => {}))),
      );
      onTestFinished(close);
      await sender.tenant(name).endpoints.create({ url: `https://${HOST}:${port}/private`, events: ['*'] });
      await sender.tenant(name).publish({ type: 'tick', data: {} });
    }

    // Several of these receivers never stop, so this returns only if every attempt is bounded.
    await sender.drain({ timeoutSeconds: 3, concurrency: 256 });

    const { items } = await sender.deliveries.list();
    for (const [name, [, expected]] of Object.entries(RECEIVERS)) {
      expect(
        items.find(({ tenant }) => tenant === name),
        name,
      ).toMatchObject({ ...expected, attempts: 1 });
      expect(sockets[name], name).toHaveLength(1);
    }
    expect(JSON.stringify(await sender.attempts.list())).not.toContain('private');
    await eventually(() =>
      expect(Object.keys(sockets).filter((name) => !sockets[name][0].destroyed)).toEqual([]),
    );
  });
});
