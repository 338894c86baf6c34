import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { pagesDirectory } from './locations.ts';

/** Serves the built SPA. Its Content-Security-Policy is a meta tag with the inline script's hash. */
export function createPages() {
  const files = { root: pagesDirectory, precompressed: true };
  return new Hono()
    .use(async (c, next) => {
      await next();
      const isImmutable = c.res.ok && c.req.path.startsWith('/_app/immutable/');
      c.header('cache-control', isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache');
      c.header('x-content-type-options', 'nosniff');
      c.header('x-frame-options', 'DENY');
      c.header('referrer-policy', 'same-origin');
    })
    .get('*', serveStatic(files))
    .get('/_app/*', (c) => c.notFound())
    .get('*', serveStatic({ ...files, path: 'index.html' }));
}
