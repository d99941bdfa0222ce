import type { IncomingMessage, ServerResponse } from 'node:http';
import type { VerifyOptions, Webhook, WebhookOf } from '@hookseal/core';
import {
  createGuard,
  fromNode,
  gatewayRoute,
  type HandleGateways,
  type HandleWebhook,
  type Incoming,
  type Only,
  type Route,
  sendToNode,
  webhookRoute,
} from '@hookseal/core/adapter';
import type { Request as ExpressRequest, RequestHandler } from 'express';

declare global {
  namespace Express {
    interface Request {
      /** Set by `verifyWebhook`, on the routes that use it. */
      webhook: Webhook;
    }
  }
}

type Params = Record<string, string>;
type Request = ExpressRequest<Params>;

/** The middleware that {@link verifyWebhook} returns. */
export type WebhookMiddleware<Verified> = RequestHandler<Params> & {
  /** `request.webhook`, with the type that this middleware's options give it. */
  from(request: { webhook: Webhook }): Verified;
};

const FIX = 'Register this route before the parser, or use express.json({ verify: keepRawBody }).';

function incoming(request: Request): Incoming {
  return fromNode(request, { kept: request.body, fix: FIX });
}

function serve(route: Route<Request>): RequestHandler<Params> {
  return (request, response, next) => {
    route(request, Object.assign(incoming(request), { responseStatus: () => response.statusCode }))
      .then((reply) => sendToNode(response, reply))
      .catch(next);
  };
}

/**
 * Middleware that verifies a request, sets `req.webhook` and `req.body`, and calls the next handler.
 *
 * @example
 * app.post('/webhooks', verifyWebhook({ scheme: 'nextpdf', secret }), (req, res) => {
 *   console.log(req.webhook.type);
 *   res.sendStatus(204);
 * });
 */
export function verifyWebhook<const Options extends Only<VerifyOptions<Request>, Options>>(
  options: Options,
): WebhookMiddleware<WebhookOf<Options>>;
export function verifyWebhook(options: VerifyOptions<Request>): WebhookMiddleware<Webhook> {
  const guard = createGuard(options);
  const middleware: RequestHandler<Params> = (request, response, next) => {
    guard(request, incoming(request))
      .then((outcome) => {
        if ('status' in outcome) return sendToNode(response, outcome);
        // Express 4's parsers know by `_body` that they must not wait for a body.
        Object.assign(request, { webhook: outcome, body: outcome.payload, _body: true });
        next();
      })
      .catch(next);
  };
  return Object.assign(middleware, { from: (request: { webhook: Webhook }) => request.webhook });
}

/**
 * A whole route: verifies, drops duplicates, runs the handler and answers.
 *
 * @example
 * app.post('/webhooks', handleWebhook({ scheme: 'agovena', secret }, async (webhook) => {}));
 */
export const handleWebhook: HandleWebhook<Request, RequestHandler<Params>> = (options, handler) =>
  serve(webhookRoute(options, handler));

/** Like {@link handleWebhook}, for several providers. The last segment of the path names the gateway. */
export const handleGateways: HandleGateways<Request, RequestHandler<Params>> = (options, handler) =>
  serve(gatewayRoute(options, handler));

/**
 * Keeps the bytes for us, where a parser has to come first.
 *
 * @example
 * app.use(express.json({ verify: keepRawBody }));
 */
export function keepRawBody(request: IncomingMessage, _response: ServerResponse, rawBody: Uint8Array): void {
  Object.assign(request, { rawBody });
}
