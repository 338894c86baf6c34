import { Refusal } from '@satchel/plugin';
import { hash } from 'node:crypto';
import { placeholderSection } from '../../db/placeholder-section.ts';
import type { Extraction, StoredEntry } from '../../db/schema/files.ts';
import type { Registry } from '../../plugins/registry.ts';
import { getImageLimits, type Limits } from '../../runtime/limits.ts';
import type {
  ExtractedSection,
  HostSummary,
  OpenOptions,
  SectionBatch,
} from '../../workers/protocol.ts';

/** The inputs that determine an extraction's output, besides the bytes. */
export interface ExtractionRequest {
  pluginId: string;
  mediaType: string;
  encoding?: string;
}

type Settings = { registry: Registry; limits: Limits };

export type ExtractionState = ReturnType<typeof createExtractionState>;

export function hashInputs({ registry, limits }: Settings, request: ExtractionRequest) {
  const { pluginId, mediaType, encoding } = request;
  const readVariables = (names?: readonly string[]) => names?.map((name) => process.env[name]);
  const plugin = registry.getPlugin(pluginId);
  const variables = readVariables(plugin?.environment);
  const inputs: unknown[] = [
    pluginId,
    registry.getVersion(pluginId),
    mediaType,
    encoding,
    variables,
  ];
  // Any plugin may read an entry.
  if (plugin?.readEntries) {
    const { maxContainerDepth, maxContainerEntries, maxInflatedBytes, maxFileBytes } = limits;
    inputs.push(
      registry.accepted.map((type) => [type.mediaType, registry.getVersion(type.pluginId)]),
      readVariables(registry.environment),
      [maxContainerDepth, maxContainerEntries, maxInflatedBytes, maxFileBytes],
    );
  }
  return hash('sha256', JSON.stringify([inputs, getImageLimits(limits)]), 'base64url');
}

/** The key of the table summaries in an extraction's `metadata`. */
export const tablesMetadataKey = 'satchel:tables';
/** The same for the `EntryTables` of a container. */
export const entryTablesMetadataKey = 'satchel:entryTables';

/** The key of a container's `SkippedEntries`. */
export const skippedEntriesMetadataKey = 'satchel:skippedEntries';

/** How many entries are not read, and the first paths, which a composer names without a query. */
export type SkippedEntries = { count: number; paths: string[] };

const maxSkippedPaths = 8;

function summarizeSkipped(entries: StoredEntry[]): SkippedEntries {
  const paths = entries.flatMap(({ path, skipReason }) => (skipReason ? path : []));
  return { count: paths.length, paths: paths.slice(0, maxSkippedPaths) };
}

/** Returns the initial columns of an extraction that has a `summary` and no sections. */
export function createExtractionState(
  settings: Settings,
  request: ExtractionRequest,
  summary: HostSummary,
): Omit<
  Extraction,
  'id' | 'fileId' | 'ownerId' | 'serverId' | 'lastTurnAt' | 'attemptCount' | 'retryAt'
> {
  const { pluginId } = request;
  return {
    pluginId,
    pluginVersion: settings.registry.getVersion(pluginId),
    inputHash: hashInputs(settings, request),
    mediaType: summary.replacement?.mediaType ?? request.mediaType,
    status: 'extracting',
    failure: null,
    unit: summary.unit,
    isViewable: summary.viewable ?? true,
    encoding: summary.encoding ?? null,
    requestedEncoding: request.encoding ?? null,
    notes: summary.notes ?? [],
    metadata: {
      ...summary.metadata,
      ...(summary.tables && { [tablesMetadataKey]: summary.tables }),
      ...(summary.entries && { [skippedEntriesMetadataKey]: summarizeSkipped(summary.entries) }),
      ...(summary.entryTables && { [entryTablesMetadataKey]: summary.entryTables }),
    },
    sectionCount: summary.sectionCount ?? null,
    sectionsRead: 0,
    tokens: 0,
    leadingTokens: null,
    imageSections: [],
    unreadSections: [],
    deferredSections: [],
    entryCount: summary.entries?.length ?? 0,
    entryStarts: [],
  };
}

/** Returns the options that start an extraction, or with `state`, resume it. */
export const getOpenOptions = (limits: Limits, state?: ExtractionState): OpenOptions => ({
  ...getImageLimits(limits),
  from: (state?.sectionsRead ?? 0) + 1,
  picturesBefore: state?.imageSections.length ?? 0,
  encoding: state?.requestedEncoding ?? undefined,
  deferredSections: state?.status === 'deferred' ? state.deferredSections : undefined,
  entryStarts: state?.entryStarts,
});

/** Computes the columns that change when `batch` is added to `state`. */
export function computeProgress(state: ExtractionState, batch: SectionBatch, limits: Limits) {
  const { sections, done, entryStarts } = batch;
  const replacedCount = state.status === 'deferred' ? sections.length : 0;
  const sectionsRead = state.sectionsRead + sections.length - replacedCount;
  if (sectionsRead > limits.maxSections) {
    throw new Refusal(
      'too_complex',
      `It has more than ${limits.maxSections} pages or sections. Split it into smaller files.`,
    );
  }
  const appendNumbers = (numbers: number[], predicate: (section: ExtractedSection) => unknown) =>
    [...numbers, ...sections.filter(predicate).map(({ number }) => number)].sort((a, b) => a - b);
  const deferredSections = appendNumbers(
    state.deferredSections.slice(replacedCount),
    ({ isDeferred }) => isDeferred && !replacedCount,
  );
  if (done && state.status === 'deferred' && deferredSections.length)
    throw new Refusal('unreadable', 'Its plugin left some pages unread.');

  const isFirstPassDone = done || state.status === 'deferred';
  const remainingStatus = deferredSections.length ? 'deferred' : 'done';
  return {
    status: isFirstPassDone ? remainingStatus : 'extracting',
    sectionsRead,
    sectionCount: isFirstPassDone ? sectionsRead : state.sectionCount,
    tokens: sections.reduce(
      (sum, { tokens }) => sum + tokens,
      state.tokens - replacedCount * placeholderSection.tokens,
    ),
    imageSections: appendNumbers(state.imageSections, ({ image }) => image),
    unreadSections: appendNumbers(state.unreadSections, ({ unread }) => unread),
    deferredSections,
    entryStarts,
  } satisfies Partial<Extraction>;
}

export const isComplete = ({ status, failure }: Pick<ExtractionState, 'status' | 'failure'>) =>
  status === 'done' || !!failure;

/** Whether further extraction would add nothing to the first `maxTokens` tokens. */
export const hasPromptContent = (state: ExtractionState, maxTokens: number) =>
  isComplete(state) || (state.leadingTokens ?? state.tokens) > maxTokens;
