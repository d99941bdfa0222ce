import { randomBytes, randomUUIDv7 } from 'node:crypto';
import { derivedUuid } from './ids.ts';
import type { Message, Profile } from './profile.ts';
import { isoTime } from './time.ts';

/** Discord refuses an embed whose description is much longer. Counted in code points, to split no pair. */
const DISCORD_DESCRIPTION = /^.{0,4000}/su;

function envelope({ deliveryId, type, data, createdAt }: Message): string {
  const time = `${isoTime(createdAt).slice(0, -5)}+00:00`;
  return `{"id":"${derivedUuid(deliveryId)}","type":${JSON.stringify(type)},"created_at":"${time}","data":${data}}`;
}

function discordMessage({ type, data }: Message): string {
  const description = DISCORD_DESCRIPTION.exec(data)?.[0];
  return JSON.stringify({ embeds: [{ title: `Agovena event: ${type}`, description }] });
}

/** Agovena's outbound webhooks. */
export const agovena: Profile = {
  name: 'agovena',
  newDeliveryId: randomUUIDv7,
  generateSecret: () => randomBytes(32).toString('hex'),
  formats: { http: envelope, discord: discordMessage },
  headers: { 'content-type': 'application/json', accept: 'application/json' },
  signedTime: (_createdAt, now) => Math.floor(now / 1000),
  rotationSecrets: (current, previous) => [current, ...previous],
  classify: (status) => (status === 429 || status >= 500 ? 'retry' : 'final'),
  retry: { delaysSeconds: [60, 300, 1800, 7200] },
  jitter: 0,
  maxRetryAfterSeconds: 0,
  timeouts: { connectMs: 5000, totalMs: 10_000 },
  hasJobId: false,
  needsObjectData: true,
  filtersData: true,
  emptyEventsMeansAll: false,
};
