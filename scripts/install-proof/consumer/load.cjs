// Requires and imports each module that the arguments name, and asks whether subpaths share their errors.
const { WebhookError } = require('@hookseal/core');
const { handleWebhook } = require('@hookseal/core/fetch');
const { handleWebhook: handleInHono } = require('@hookseal/hono');
const { Hono } = require('hono');

const namesIn = (module) =>
  Object.keys(module)
    .filter((name) => name !== '__esModule')
    .sort()
    .join();

async function main() {
  const differing = [];
  for (const name of process.argv.slice(2)) {
    if (namesIn(require(name)) !== namesIn(await import(name))) differing.push(name);
  }

  const isWebhookError = [];
  const onError = (error) => isWebhookError.push(error instanceof WebhookError);
  const options = { scheme: 'github', secret: 'a secret for this check', onError };
  const unsigned = () => new Request('http://localhost/', { method: 'POST', body: '{}' });
  await handleWebhook(options, () => {})(unsigned());
  await new Hono()
    .post(
      '/',
      handleInHono(options, () => {}),
    )
    .fetch(unsigned());

  const sameAsImport = (await import('@hookseal/core')).WebhookError === WebhookError;
  console.log(JSON.stringify({ differing, isWebhookError, sameAsImport }));
}

main();
