import type { Webhook } from '../webhook.ts';
import type { Incoming } from './incoming.ts';
import type { VerifyOptions } from './options.ts';
import { createRefuse } from './refusal.ts';
import type { Reply } from './reply.ts';
import { createSource } from './source.ts';

/** Resolves to a verified webhook, or to the reply that ends the request. It never rejects. */
export type Guard<Request> = (request: Request, incoming: Incoming) => Promise<Webhook | Reply>;

/** The pipeline behind `verifyWebhook`. */
export function createGuard<Request>(options: VerifyOptions<Request>): Guard<Request> {
  if ('inbox' in options && options.inbox) {
    throw new TypeError('verifyWebhook cannot drop duplicates: use handleWebhook with an inbox.');
  }
  const { receive, validate } = createSource(options);
  const refuse = createRefuse(options);
  return async (request, incoming) => {
    try {
      const outcome = await receive(request, incoming);
      const valid = 'payload' in outcome ? validate(outcome) : outcome;
      return valid instanceof Promise ? await valid : valid;
    } catch (error) {
      return refuse(error, request, incoming);
    }
  };
}
