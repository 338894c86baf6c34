import { onTestFinished } from 'vitest';
import { createLog } from '../../src/runtime/log.ts';
import { createModelCatalog } from '../../src/models/catalog.ts';
import { startMock } from './mock.ts';

export async function startMockForTest(dialect) {
  const mock = await startMock(dialect);
  onTestFinished(mock.close);
  return mock;
}

export function createMemoryStore() {
  const store = {
    json: 'null',
    load: async () => JSON.parse(store.json),
    update: async (change) => void (store.json = JSON.stringify(change(JSON.parse(store.json)))),
  };
  return store;
}

export const createTestCatalog = (
  config,
  { store = createMemoryStore(), secret = 'the secret' } = {},
) =>
  createModelCatalog({
    config: { connections: [], ...config },
    secret,
    store,
    log: createLog('silent'),
  });
