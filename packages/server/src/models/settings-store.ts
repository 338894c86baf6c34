import type { Orm } from '../db/database.ts';
import { installation } from '../db/schema/cluster.ts';
import type { SetupSources } from './setup.ts';

const selectSettings = (db: Orm) =>
  db.select({ saved: installation.modelSettings }).from(installation);

/** Persists the owner's model settings, which all servers share. */
export const createModelSettingsStore = (db: Orm): SetupSources['store'] => ({
  load: async () => (await selectSettings(db))[0]?.saved,
  update: (change) =>
    db.transaction(async (tx) => {
      const [row] = await selectSettings(tx).for('update');
      await tx.update(installation).set({ modelSettings: change(row?.saved) });
    }),
});
