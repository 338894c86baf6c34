import { Hono } from 'hono';
import type { ApiServices } from '../services.ts';
import { requireUser, type Routes } from './context.ts';
import { limitBodySize } from './input-limits.ts';

/** Serves the caller's files to other programs, if a plugin has a protocol for tools. */
export function createToolRoutes({ registry, replies, limits }: ApiServices) {
  const routes = new Hono<Routes>();
  if (!registry.toolProtocol) return routes;
  const { pluginId, protocol } = registry.toolProtocol;
  return routes.all(`/${pluginId}`, limitBodySize(limits.maxJsonBytes), (c) =>
    protocol.serve(c.req.raw, replies.createServedTools(requireUser(c).id, c.req.raw.signal)),
  );
}
