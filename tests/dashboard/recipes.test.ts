import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { compileFunction } from 'node:vm';
import { getRequestListener } from '@hono/node-server';
import * as dashboard from '@hookseal/dashboard';
import { listen } from '@hookseal/test-support';
import { transformSync } from 'esbuild';
import express from 'express';
import Fastify, { type FastifyRequest } from 'fastify';
import { type Context, Hono } from 'hono';
import Koa from 'koa';
import { expect, it, onTestFinished } from 'vitest';
import { openWorld } from './open-world.ts';

const manual = readFileSync(new URL('../../docs/dashboard.md', import.meta.url), 'utf8');

/** Runs the code under a heading of the manual, given what it declares. */
function runRecipe(heading: string, declared: object) {
  const source = new RegExp(`### ${heading}\\s+\`\`\`ts(.*?)\`\`\``, 's').exec(manual)?.[1] ?? '';
  const scope = { ...declared, module: {}, require: () => dashboard };
  const { code } = transformSync(source, { loader: 'ts', format: 'cjs' });
  compileFunction(code, Object.keys(scope))(...Object.values(scope));
}

type Mount = (declared: object) => void;

const applications: Record<string, (mount: Mount) => Promise<RequestListener>> = {
  async Express(mount) {
    const app = express();
    mount({ app, accountOf: (req: express.Request) => req.get('account') });
    return app;
  },
  async Koa(mount) {
    const app = new Koa();
    mount({ app, accountOf: (ctx: Koa.Context) => ctx.get('account') });
    return app.callback();
  },
  async Fastify(mount) {
    const app = Fastify();
    mount({ app, accountOf: (request: FastifyRequest) => request.headers.account });
    await app.ready();
    return app.routing;
  },
  async Hono(mount) {
    const app = new Hono();
    mount({ app, accountOf: (c: Context) => c.req.header('account') });
    return getRequestListener(app.fetch, { overrideGlobalObjects: false });
  },
};

it.each(Object.entries(applications))(
  "serves a customer with the manual's recipe for %s",
  async (name, build) => {
    const { sender, addEndpoint } = await openWorld();
    await addEndpoint('acme', { description: 'Orders' });
    const server = await listen(
      createServer(await build((declared) => runRecipe(name, { ...declared, sender }))),
    );
    onTestFinished(server.close);
    const url = `${server.url}/webhooks/endpoints`;
    expect(await (await fetch(url, { headers: { account: 'acme' } })).text()).toContain('Orders');
    expect((await fetch(url)).status).toBe(403);
  },
);
