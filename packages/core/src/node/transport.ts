import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import type { ConsumedBody, Incoming, UnreadBody } from '../receive/incoming.ts';
import type { Reply } from '../receive/reply.ts';
import { headerText } from '../verify/headers.ts';

/** How long a refused client may go on sending. Closing at once would reset the connection under our answer. */
const LINGER_MS = 5000;

/** A request on which a framework or a host, such as NestJS or Firebase, may have kept the body. */
type NodeRequest = IncomingMessage & { originalUrl?: string; rawBody?: unknown };

function unread(stream: Readable): UnreadBody {
  // Another listener has set it flowing, and what came while a secret is looked up would pass us by.
  if (stream.readableFlowing) stream.pause();
  return {
    pipe(sink) {
      if (stream.destroyed) return sink.fail();
      stream
        .on('data', sink.write)
        .on('end', sink.end)
        .on('error', sink.fail)
        .on('close', sink.fail)
        .resume();
    },
    discard() {
      if (stream.readableEnded || stream.destroyed) return;
      const timer = setTimeout(() => stream.destroy(), LINGER_MS).unref();
      const stop = (): void => clearTimeout(timer);
      stream.once('end', stop).once('close', stop).resume();
    },
  };
}

/**
 * A `node:http` request, for the pipeline. Whether a parser ran is told by the stream, since a parser may set
 * `body` without having read anything.
 *
 * @param consumed What to go on if one did. Bytes in `request.rawBody` are preferred.
 * @param stream The body, where the framework has put another stream in the request's place.
 */
export function fromNode(request: NodeRequest, consumed: ConsumedBody, stream: Readable = request): Incoming {
  const { headers } = request;
  const wasRead = stream.readableDidRead || stream.readableEnded || stream.readableEncoding;
  return {
    url: request.originalUrl ?? request.url ?? '',
    header: (name) => headerText(headers[name]),
    body: wasRead ? { kept: request.rawBody ?? consumed.kept, fix: consumed.fix } : unread(stream),
  };
}

/** Sends a reply, unless the handler has answered through the framework already. */
export function sendToNode(response: ServerResponse, { status, headers, body }: Reply): void {
  if (response.headersSent) return;
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
  response.end(body ?? undefined);
}
