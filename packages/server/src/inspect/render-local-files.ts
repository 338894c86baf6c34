import { Refusal, type ModelTraits } from '@satchel/plugin';
import { basename } from 'node:path';
import { describeForPlugins, snapshotProgress } from '../files/attachments/describe.ts';
import { sanitizeFileName } from '../files/file-names.ts';
import { nameBranchTables } from '../files/tables.ts';
import { describeRenderedFile } from '../prompt/describe-rendered-file.ts';
import { renderMessageFiles } from '../prompt/message-files.ts';
import { isBlindToImages } from '../prompt/resolve-file.ts';
import { buildPromptSettings } from '../prompt/settings.ts';
import { addFileName, requireRow } from '../runtime/refusals.ts';
import { extractLocalFile, type InspectContext } from '../files/extract-local-file.ts';

export interface RenderOptions {
  model: ModelTraits & { contextTokens: number };
  /** Includes each file in full, up to the context window. */
  whole?: boolean;
}

const modelDefaults = {
  id: 'inspect/model',
  label: 'Model',
  maxOutputTokens: 8192,
  maxImages: 20,
  reasoningEfforts: [],
  supportsToolResultImages: false,
};

/** Returns a result for each of `paths`: its prompt content, or its `refusal`. */
export async function renderLocalFiles(
  context: InspectContext,
  paths: string[],
  { model, whole }: RenderOptions,
) {
  const { limits, registry } = context;
  const settings = buildPromptSettings(context, { ...modelDefaults, ...model }, '');
  const maxTokens = whole ? settings.tokenBudget : limits.maxFileTokens;

  async function loadFile(path: string, index: number) {
    // Derives `id` from `index`, so that the output is deterministic.
    const id = `00000000-0000-4000-8000-${String(index + 1).padStart(12, '0')}`;
    const name = sanitizeFileName(basename(path), limits.maxNameLength);
    try {
      const options = { maxTokens, recognizeText: isBlindToImages(model) };
      const { extraction, sections, entries, size } = await extractLocalFile(
        context,
        { path, name },
        options,
      );
      const { mediaType, notes } = extraction;
      const info = describeForPlugins(registry, {
        id,
        name,
        mediaType,
        size,
        ownerId: id,
        madeByModel: false,
        extraction,
      });
      return {
        info,
        notes,
        entries,
        sections,
        extraction,
        extractionId: id,
        read: snapshotProgress(extraction),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { reason, message } = addFileName(error, name);
      return { name, refusal: { reason, message } };
    }
  }

  const results = await Promise.all(paths.map(loadFile));
  const files = results.filter((result) => !result.refusal);
  const parts = files.map(({ info, read, extractionId }) => ({
    type: 'attachment' as const,
    ...info,
    extractionId,
    read,
    whole,
  }));
  const extracted = files.map(({ info, extraction }) => ({ ...info, extraction }));
  const tablesById = nameBranchTables(registry, extracted, extracted);
  const rendered = renderMessageFiles(
    settings,
    new Map(files.map((file) => [file.info.id, { ...file, ...tablesById.get(file.info.id) }])),
    { parts, tokens: 0 },
  );
  return results.map((result) => {
    if (result.refusal) return { name: result.name, refusal: result.refusal };
    const { id, name, mediaType, size, unit } = result.info;
    const { pluginId, sectionCount, failure } = result.extraction;
    const description = describeRenderedFile(
      settings,
      requireRow(rendered.filter(({ info }) => info.id === id)),
    );
    return { name, mediaType, size, pluginId, unit, sectionCount, failure, ...description };
  });
}
