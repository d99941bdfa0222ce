// Usage: node tests/dashboard/screenshots.ts <folder>
// Sends a day of sample events to a loopback receiver, and pictures every page: light, dark, on a phone and empty.
// dashboard.png is the one in docs/images.
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContextOptions } from 'playwright-core';
import { launch, openTab } from './browser.ts';
import { createWorld, type World } from './world.ts';

const folder = process.argv[2] ?? '.';
const STEP_MS = 1_800_000;
const ENDPOINTS = [
  ['initech', 'Accounting export', 'books.initech.example/in', ['invoice.paid']],
  ['globex', 'Order sync', 'api.globex.example/webhooks', ['order.created', 'order.paid']],
  ['acme', 'Production', 'hooks.acme.example/orders', ['*']],
  ['acme', 'Warehouse', 'wms.acme.example/events', ['order.paid']],
] as const;
const TYPES = ['order.created', 'order.paid', 'invoice.paid'];

// Every name leads to the loopback receiver.
const world: World = await createWorld({
  egress: {
    resolve: async () => ['127.0.0.1'],
    async connect() {
      const socket = connect(Number(new URL(world.receiverUrl).port), '127.0.0.1');
      await once(socket, 'connect');
      return socket;
    },
  },
});
const empty = await createWorld();
const { sender } = world;

const realNow = Date.now;
let stepsAgo = 48;
Date.now = () => realNow() - stepsAgo * STEP_MS;
for (const [tenant, description, address, events] of ENDPOINTS) {
  await sender
    .tenant(tenant)
    .endpoints.create({ url: `http://${address}`, description, events, retry: { delaysSeconds: [0, 0] } });
}
let requests = 0;
world.receiver.answer = async (path) => {
  const number = ++requests;
  await sleep(10 + (number % 40));
  if (path === '/events' && stepsAgo < 3) return 503;
  return (path === '/webhooks' && stepsAgo > 17 && stepsAgo < 22 && number % 2) || number % 97 === 0
    ? 502
    : 200;
};
for (; stepsAgo >= 0; stepsAgo--) {
  const length = Math.round(20 + 11 * Math.sin(stepsAgo / 6.5) + ((stepsAgo * 7) % 5));
  for (const tenant of ['initech', 'globex', 'acme']) {
    const events = Array.from({ length }, (_, index) => ({
      type: TYPES[index % TYPES.length] as string,
      data: {
        order_id: 48_000 + requests + index,
        total: 12_950,
        currency: 'EUR',
        gift: false,
        lines: [{ sku: 'MUG-01', quantity: 2 }],
      },
    }));
    await sender.tenant(tenant).publishMany(events);
  }
  for (let round = 0; round < 3; round++) await sender.drain();
}
Date.now = realNow;
// Nothing more is sent, so the URLs can now read as real ones do.
for (const { id, url } of (await sender.endpoints.list()).items) {
  await sender.endpoints.update(id, { url: url?.replace('http:', 'https:'), retry: null });
}
await sender.tenant('acme').publishMany(TYPES.map((type) => ({ type, data: {} })));

const [letter] = (await sender.deadLetters.list({ limit: 1 })).items;
const endpoint = `/endpoints/${letter?.endpointId}`;
const lists = {
  overview: '/',
  endpoints: '/endpoints',
  deliveries: '/deliveries',
  'dead-letters': '/dead-letters',
};
const pages = {
  ...lists,
  tenants: '/tenants?tenant=acme',
  delivery: `/deliveries/${letter?.id}`,
  endpoint,
  new: '/endpoints/new',
  rotate: `${endpoint}/rotate`,
  replay: '/dead-letters/replay',
  missing: '/nowhere',
};
const desktop = { viewport: { width: 1200, height: 900 } };
const looks: [string, World, string, BrowserContextOptions][] = [
  ['light', world, 'operator', desktop],
  ['dark', world, 'operator', { ...desktop, colorScheme: 'dark' }],
  ['phone', world, 'operator', { viewport: { width: 390, height: 1000 }, isMobile: true }],
  ['empty', empty, 'acme', desktop],
];

const browser = await launch();
for (const [look, shown, user, options] of looks) {
  const { page, visit } = await openTab(browser, shown.origin, user, options);
  for (const [name, path] of Object.entries(shown === empty ? lists : pages)) {
    await visit(path);
    await page.screenshot({ path: join(folder, `${look}-${name}.png`) });
    if (look === 'light' && name === 'overview')
      await page.screenshot({ path: join(folder, 'dashboard.png'), fullPage: true });
  }
  if (shown === empty) continue;
  await visit(pages.rotate);
  await page.getByRole('button').click();
  await page.locator('#secret').waitFor();
  await page.screenshot({ path: join(folder, `${look}-secret.png`) });
}
await browser.close();
await Promise.all([world.close(), empty.close()]);
