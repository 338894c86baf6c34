import { isDeepStrictEqual } from 'node:util';
import { mergeFacts, type Restrictions } from './facts.ts';
import { getModelId, type ModelEntry } from './profile.ts';
import { updateSavedSettings, type Setup, type SetupSources } from './setup.ts';

type UnrestrictedEntry = Omit<ModelEntry, 'restrictions'>;

const getBasis = ({ connection, declared, discovered }: UnrestrictedEntry) => ({
  baseUrl: connection.baseUrl,
  ...mergeFacts(discovered, declared),
});

/**
 * Finds the model's restrictions, which are invalidated when its URL, declaration or listing
 * changes.
 */
export function findRestrictions(
  { refusals }: Pick<Setup, 'refusals'>,
  modelEntry: UnrestrictedEntry,
): Restrictions {
  const saved = refusals[getModelId(modelEntry)];
  return saved && isDeepStrictEqual(saved.basis, getBasis(modelEntry)) ? saved.restrictions : {};
}

export const addRestrictions = (
  sources: SetupSources,
  modelEntry: UnrestrictedEntry,
  added: Restrictions,
) =>
  updateSavedSettings(sources, (saved) => ({
    refusals: {
      ...saved.refusals,
      [getModelId(modelEntry)]: {
        basis: getBasis(modelEntry),
        restrictions: { ...findRestrictions(saved, modelEntry), ...added },
      },
    },
  }));
