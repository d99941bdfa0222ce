import { context, metrics, SpanStatusCode, trace } from '@opentelemetry/api';
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks';
import { MeterProvider, MetricReader } from '@opentelemetry/sdk-metrics';
import { InMemorySpanExporter, SimpleSpanProcessor, TracerProvider } from '@opentelemetry/sdk-trace';
import { expect, test } from 'vitest';
import { setUp, sqliteDatabase, until } from './harness.ts';

class Reader extends MetricReader {
  async onForceFlush() {}
  async onShutdown() {}
}

const spans = new InMemorySpanExporter();
const reader = new Reader();
context.setGlobalContextManager(new AsyncLocalStorageContextManager());
trace.setGlobalTracerProvider(
  new TracerProvider({ spanProcessors: [new SimpleSpanProcessor({ exporter: spans })] }),
);
metrics.setGlobalMeterProvider(new MeterProvider({ readers: [reader] }));

test('attempts are traced with a link to their publish, and counted', async () => {
  const { db, acme, endpoint } = await setUp(sqliteDatabase, { answer: ({ data }) => data.answer });
  const request = await trace.getTracer('application').startActiveSpan('request', async (span) => {
    await acme.publishMany([200, 503].map((answer) => ({ type: 'a', data: { answer } })));
    return span;
  });
  db.sender().startWorker({ concurrency: 1 });
  await until(async () => expect((await acme.stats()).counts).toMatchObject({ delivered: 1, retrying: 1 }));

  const [publish, ...attempts] = spans.getFinishedSpans();
  expect(publish).toMatchObject({ name: 'hookseal.publish', parentSpanContext: request.spanContext() });
  const { traceId, spanId } = publish.spanContext();
  const common = { name: 'hookseal.deliver', links: [{ context: { traceId, spanId } }] };
  expect(attempts).toMatchObject([
    { ...common, attributes: { 'hookseal.outcome': 'delivered', 'hookseal.endpoint.id': endpoint.id } },
    { ...common, attributes: { 'http.response.status_code': 503 }, status: { code: SpanStatusCode.ERROR } },
  ]);

  const [scope] = (await reader.collect()).resourceMetrics.scopeMetrics;
  expect(
    Object.fromEntries(scope.metrics.map(({ descriptor, dataPoints }) => [descriptor.name, dataPoints])),
  ).toMatchObject({
    'hookseal.attempts': [
      { value: 1, attributes: { 'hookseal.outcome': 'delivered' } },
      { value: 1, attributes: { 'hookseal.outcome': 'retrying', 'error.type': 'http_status' } },
    ],
    'hookseal.attempt.duration': [{ value: { count: 1 } }, { value: { count: 1 } }],
    'hookseal.backlog': [{ value: 1 }],
    'hookseal.oldest_due.age': [{ value: 0 }],
  });
});
