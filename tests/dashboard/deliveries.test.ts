import { describe, expect, it } from 'vitest';
import { onEachStore } from './stores.ts';
import { BASE } from './world.ts';

const rowsOf = (page: string) => page.match(/(?<=class="row" href="[^"]*\/deliveries\/)[^"?]+/g) ?? [];
const hiddenIn = (page: string) =>
  Object.fromEntries(
    [...page.matchAll(/type="hidden" name="(\w+)" value="([^"]*)"/g)].map((match) => match.slice(1)),
  );

onEachStore((openWorld) => {
  async function mixed() {
    const world = await openWorld();
    const endpoint = await world.addEndpoint('acme');
    const [delivered] = await world.send('acme', 200);
    const [created, paid = ''] = await world.send('acme', 401, ['order.created', 'order.paid']);
    return { world, endpoint, delivered, created, paid, ...world.as('acme') };
  }

  describe('a list', () => {
    it('is filtered by each field', async () => {
      const { world, endpoint, delivered, created, paid, get } = await mixed();
      const other = await world.addEndpoint('acme');
      const rows = async (path: string) => rowsOf((await get(path)).text);
      expect(await rows(`/deliveries?endpoint=${endpoint.id}&since=2020-01-01T00:00`)).toEqual([
        paid,
        created,
        delivered,
      ]);
      expect(await rows('/dead-letters?status=delivered')).toEqual([paid, created]);
      expect(await rows('/deliveries?status=Delivered')).toEqual([delivered]);
      expect(await rows('/deliveries?type=+order.paid+')).toEqual([paid]);
      expect(await rows(`/deliveries?event=${(await world.sender.deliveries.get(paid))?.eventId}`)).toEqual([
        paid,
      ]);
      for (const query of [
        `endpoint=${other.id}`,
        'until=2020-01-01',
        'since=2999-01-01T00:00',
        'event=nonsense',
      ]) {
        expect((await get(`/deliveries?${query}`)).text, query).toContain('Nothing matches');
      }
      expect((await get(`/deliveries?event=${paid}`)).location).toBe(`${BASE}/deliveries/${paid}`);
    });

    it('pages through every match once, keeping the filter', async () => {
      const { world, created, paid, get } = await mixed();
      const ids = await world.send('acme', 500, Array(110).fill('order.paid'));
      const seen: string[] = [];
      for (let path: string | undefined = '/dead-letters?type=order.paid'; path;) {
        const { text }: { text: string } = await get(path);
        seen.push(...rowsOf(text));
        path = /rel="next" href="([^"]+)"/.exec(text)?.[1]?.replaceAll('&amp;', '&').slice(BASE.length);
      }
      expect(seen).toEqual([paid, ...ids].reverse());
      expect(seen).not.toContain(created);
    });

    it.each(['status=lost', 'since=yesterday', 'until=2026-02-30T00:00', 'cursor=nonsense', 'type=%00'])(
      'refuses %s',
      async (query) => {
        const { world, get } = await mixed();
        expect((await get(`/deliveries?${query}`)).status).toBe(400);
        expect(world.errors).toEqual([]);
      },
    );
  });

  describe('a delivery', () => {
    it('gives a plain reason for its failure', async () => {
      const { created, get } = await mixed();
      expect((await get(`/deliveries/${created}`)).text).toMatch(
        /HTTP 401 Unauthorized\. Check that the receiver has the current secret/,
      );
    });

    it('downloads as the bytes that were sent, however much of it is shown', async () => {
      const { world, get } = await mixed();
      const [id] = await world.send('acme', 200, ['report.ready'], { text: 'é<'.repeat(60_000) });
      expect((await get(`/deliveries/${id}`)).text).toContain('The download has all of it');
      const { text, headers } = await get(`/deliveries/${id}/body`);
      expect(text).toBe(world.receiver.requests.at(-1)?.body);
      expect(headers.get('content-disposition')).toMatch(/^attachment/);
    });

    it('is not replayed to a disabled endpoint, and the page says so', async () => {
      const { world, endpoint, created, get, post } = await mixed();
      await world.sender.endpoints.disable(endpoint.id);
      expect((await post(`/deliveries/${created}/replay`)).status).toBe(409);
      expect((await get('/dead-letters/replay')).text).toMatch(/Nothing to replay.*Left out: 2 deliveries/s);
      expect(await world.statusOf(created)).toBe('dead_letter');
    });
  });

  describe('acting on all that match', () => {
    it('does not send again what was delivered, unless asked', async () => {
      const { world, delivered, created, get, post } = await mixed();
      const form = hiddenIn((await get('/deliveries/replay')).text);
      await post('/deliveries/replay', form);
      expect([await world.statusOf(created), await world.statusOf(delivered)]).toEqual([
        'queued',
        'delivered',
      ]);
      expect((await get('/deliveries/replay?status=delivered')).text).toContain('already delivered');
      await post('/deliveries/replay?status=delivered', form);
      expect(await world.statusOf(delivered)).toBe('queued');
    });

    it('deletes only what was counted', async () => {
      const { world, delivered, created, paid, get, post } = await mixed();
      const form = hiddenIn((await get('/dead-letters/clear?type=order.paid')).text);
      await expect.poll(() => Date.now() > Date.parse(form.asOf)).toBe(true);
      const [later] = await world.send('acme', 500, ['order.paid']);
      await post('/dead-letters/clear?type=order.paid', form);
      expect(await Promise.all([delivered, created, paid, later].map(world.statusOf))).toEqual([
        'delivered',
        'dead_letter',
        undefined,
        'dead_letter',
      ]);
    });

    it('deletes nothing if an older delivery has become a dead letter since the count', async () => {
      const { world, get, post } = await mixed();
      await world.sender.tenant('acme').publish({ type: 'order.paid', data: {} });
      const form = hiddenIn((await get('/dead-letters/clear')).text);
      world.receiver.answer = () => 500;
      await world.sender.drain();
      expect((await post('/dead-letters/clear', form)).status).toBe(409);
      expect((await world.sender.deadLetters.list()).items).toHaveLength(3);
    });

    it('does nothing when a condition cannot be read', async () => {
      const { world, get, post } = await mixed();
      const before = await world.snapshot('acme');
      expect(
        (await post('/dead-letters/clear?since=soon', hiddenIn((await get('/dead-letters/clear')).text)))
          .status,
      ).toBe(400);
      expect((await post('/dead-letters/clear')).status).toBe(400);
      expect(await world.snapshot('acme')).toEqual(before);
    });
  });

  it('starts a newcomer off with an endpoint, and says what each empty list is for', async () => {
    const { get } = (await openWorld()).as('acme');
    expect((await get('/')).text).toMatch(/No endpoints yet.*Add endpoint/s);
    expect((await get('/deliveries')).text).toContain('send it a test event');
    expect((await get('/dead-letters')).text).toContain('so that you can replay it');
  });

  it('sums up the deliveries in the overview, for each period', async () => {
    const { world, get } = await mixed();
    await world.sender.tenant('acme').publish({ type: 'order.created', data: {} });
    for (const period of ['1h', '24h', '7d', '30d']) {
      const words = (await get(`/?period=${period}`)).text.replace(/(<[^>]+>|\s)+/g, ' ');
      for (const figure of [
        'Success rate 33.3%',
        'Backlog 1 ',
        'waiting to be sent',
        'Dead letters 2 ',
        '1 delivered 2 failed',
        '1 failing',
      ]) {
        expect(words).toContain(figure);
      }
    }
  });
});
