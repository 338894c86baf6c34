import {
  collectDefaultMetrics,
  Counter,
  exponentialBuckets,
  Gauge,
  Histogram,
  Registry,
} from '@prometheus-io/client';

export type Metrics = ReturnType<typeof createMetrics>;

/** Prometheus metrics. Label values come from closed sets, and never identify a user or a file. */
export function createMetrics() {
  const registry = new Registry();
  const describeMetric = (name: string, help: string) => ({
    name: `satchel_${name}`,
    help,
    registers: [registry],
  });
  const buckets = exponentialBuckets(0.025, 2, 14);
  let isScraped = false;

  function registerGauge(name: string, help: string, read: () => number | Promise<number>) {
    const metric: Gauge = new Gauge({
      ...describeMetric(name, help),
      collect: async () => metric.set(await read()),
    });
  }

  return {
    registerGauge,
    uploadSeconds: new Histogram({
      ...describeMetric(
        'upload_seconds',
        'From the first byte of an accepted upload to its answer.',
      ),
      labelNames: ['plugin'],
      buckets,
    }),
    uploadBytes: new Counter(
      describeMetric('upload_bytes_total', 'Stored bytes of accepted uploads.'),
    ),
    refusals: new Counter({
      ...describeMetric('refusals_total', 'Requests that were refused or failed.'),
      labelNames: ['reason'],
    }),
    firstOutputSeconds: new Histogram({
      ...describeMetric(
        'reply_first_output_seconds',
        'From a send to the first output of its reply.',
      ),
      buckets,
    }),
    replySeconds: new Histogram({
      ...describeMetric('reply_seconds', 'From a send to the end of its reply.'),
      labelNames: ['status'],
      buckets,
    }),

    async scrape(this: void) {
      // The default metrics sample the process continuously, so they start with the first scrape.
      if (!isScraped) collectDefaultMetrics({ register: registry });
      isScraped = true;
      const headers = { 'content-type': registry.contentType };
      return new Response(await registry.metrics(), { headers });
    },
  };
}
