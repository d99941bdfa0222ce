import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import * as forFetch from '@hookseal/core/fetch';
import * as forNode from '@hookseal/core/node';
import * as forExpress from '@hookseal/express';
import * as forFastify from '@hookseal/fastify';
import * as forHono from '@hookseal/hono';
import * as forKoa from '@hookseal/koa';
import { listen } from '@hookseal/test-support';
import express5 from 'express';
import express4 from 'express4';
import fastify from 'fastify';
import { Hono as Hono5 } from 'hono';
import { Hono as Hono4 } from 'hono4';
import Koa3 from 'koa';
import Koa2 from 'koa2';
import { onTestFinished } from 'vitest';

/** Serves a request listener until the test ends. */
export async function serve(listener) {
  const server = await listen(createServer(listener));
  onTestFinished(server.close);
  return server;
}

/** Serves a Fastify application until the test ends. */
export async function serveFastify(app) {
  await app.ready();
  return serve(app.routing);
}

export const expresses = { 'Express 4': express4, 'Express 5': express5 };
export const koas = { 'Koa 2': Koa2, 'Koa 3': Koa3 };
export const honos = { 'Hono 4': Hono4, 'Hono 5': Hono5 };

// Each adapter mounts a route at /hook, or gateways at /pay/:gateway. `verify` passes the webhook to `next`.
// `headerOf` reads a header from the framework's own request, as an application's functions would.

const expressAdapter = ([name, express]) => ({
  name,
  headerOf: (request, header) => request.get(header),
  handle: (options, handler) => serve(express().post('/hook', forExpress.handleWebhook(options, handler))),
  gateways: (options, handler) =>
    serve(express().post('/pay/:gateway', forExpress.handleGateways(options, handler))),
  verify: (options, next) =>
    serve(
      express().post('/hook', forExpress.verifyWebhook(options), (request, response) => {
        next(request.webhook);
        response.json({ ok: true });
      }),
    ),
});

const koaAdapter = ([name, Koa]) => {
  const app = (...middleware) => {
    const koa = Object.assign(new Koa(), { silent: true });
    for (const each of middleware) koa.use(each);
    return serve(koa.callback());
  };
  return {
    name,
    headerOf: (context, header) => context.get(header),
    handle: (options, handler) => app(forKoa.handleWebhook(options, handler)),
    gateways: (options, handler) => app(forKoa.handleGateways(options, handler)),
    verify: (options, next) =>
      app(forKoa.verifyWebhook(options), (context) => {
        next(context.state.webhook);
        context.body = { ok: true };
      }),
  };
};

const fastifyAdapter = {
  name: 'Fastify 5',
  headerOf: (request, header) => request.headers[header],
  handle: (options, handler) =>
    serveFastify(fastify().register(forFastify.handleWebhook(options, handler), { prefix: '/hook' })),
  gateways: (options, handler) =>
    serveFastify(fastify().register(forFastify.handleGateways(options, handler), { prefix: '/pay' })),
  verify(options, next) {
    const guard = forFastify.verifyWebhook(options);
    return serveFastify(
      fastify().register(async (scope) => {
        scope.register(guard);
        scope.post('/hook', async (request) => {
          next(request.webhook);
          return { ok: true };
        });
      }),
    );
  },
};

const honoAdapter = ([name, Hono]) => {
  const app = (path, ...handlers) => serve(getRequestListener(new Hono().post(path, ...handlers).fetch));
  return {
    name,
    headerOf: (context, header) => context.req.header(header),
    handle: (options, handler) => app('/hook', forHono.handleWebhook(options, handler)),
    gateways: (options, handler) => app('/pay/:gateway', forHono.handleGateways(options, handler)),
    verify: (options, next) =>
      app('/hook', forHono.verifyWebhook(options), (context) => {
        next(context.get('webhook'));
        return context.json({ ok: true });
      }),
  };
};

const nodeAdapter = {
  name: '/node',
  headerOf: (request, header) => request.headers[header],
  handle: (options, handler) => serve(forNode.handleWebhook(options, handler)),
  gateways: (options, handler) => serve(forNode.handleGateways(options, handler)),
};

// Taken before Hono's server replaces it, so that /fetch meets the runtime's own.
const NativeRequest = Request;

const serveFetch = (handler) =>
  serve(async (incoming, outgoing) => {
    const init = {
      method: 'POST',
      headers: incoming.headers,
      body: Readable.toWeb(incoming),
      duplex: 'half',
    };
    const response = await handler(new NativeRequest(`http://127.0.0.1${incoming.url}`, init));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });

const fetchAdapter = {
  name: '/fetch',
  headerOf: (request, header) => request.headers.get(header),
  handle: (options, handler) => serveFetch(forFetch.handleWebhook(options, handler)),
  gateways: (options, handler) => serveFetch(forFetch.handleGateways(options, handler)),
};

export const adapters = [
  ...Object.entries(expresses).map(expressAdapter),
  ...Object.entries(koas).map(koaAdapter),
  fastifyAdapter,
  ...Object.entries(honos).map(honoAdapter),
  nodeAdapter,
  fetchAdapter,
];

/** Each adapter's `handleWebhook`, and its `verifyWebhook` where it has one. */
export const routes = adapters.flatMap((adapter) => [
  { ...adapter, name: `${adapter.name} handleWebhook`, mount: adapter.handle },
  ...(adapter.verify ? [{ ...adapter, name: `${adapter.name} verifyWebhook`, mount: adapter.verify }] : []),
]);
