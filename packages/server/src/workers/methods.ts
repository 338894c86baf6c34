import type { Plugin } from '@satchel/plugin';
import { placeholderSection } from '../db/placeholder-section.ts';
import { sanitizeJson, sanitizeText } from '../text/sanitize.ts';
import { buildTsvector } from '../text/terms.ts';
import type { ContainerSettings } from './containers/list-entries.ts';
import { loadFile } from './load-file.ts';
import type { HostSection, WorkerInput, WorkerMethods, WorkerSection } from './protocol.ts';
import { createChatTaskMethods } from './chat-tasks.ts';
import { startProcess } from './start-process.ts';

// These limits keep each write short.
const batchSections = 200;
const batchMs = 100;

const loadContainers = () => import('./containers/index.ts');

interface OpenFile {
  items: AsyncIterator<HostSection>;
  abort: AbortController;
  storedBytes: Uint8Array;
  /** Sections before this number are already stored. */
  from: number;
  /** Grows as the extraction of a container reaches each entry. */
  entryStarts: number[];
  getExpectedNumber(): number | undefined;
}

/** The worker's side of the protocol. */
export function createWorkerMethods(
  plugins: Record<string, Plugin>,
  settings: ContainerSettings,
): WorkerMethods {
  let openFile: OpenFile | undefined;

  function getHook<Name extends keyof Plugin>({ pluginId }: WorkerInput, name: Name) {
    const plugin = plugins[pluginId];
    if (!plugin?.[name]) throw new Error(`The plugin ${pluginId} has no ${name}.`);
    return plugin as Required<Pick<Plugin, Name>>;
  }

  return {
    ...createChatTaskMethods(plugins),

    async open(input, { isStored, deferredSections, entryStarts = [], ...rest }) {
      const [file, abort] = [await loadFile(plugins, input), new AbortController()];
      const options = { ...rest, signal: abort.signal };
      const containerOptions = { ...options, entryStarts };
      const state = { abort, storedBytes: file.bytes, from: options.from, entryStarts };
      const root = { plugin: getHook(input, 'process'), file };
      if (deferredSections) {
        const output = entryStarts.length
          ? (await loadContainers()).extractDeferredContainer(
              settings,
              root,
              deferredSections,
              containerOptions,
            )
          : getHook(input, 'processDeferred').processDeferred(file, {
              ...options,
              sections: deferredSections,
            });
        const remaining = [...deferredSections];
        const items = output[Symbol.asyncIterator]();
        openFile = { ...state, items, from: 1, getExpectedNumber: () => remaining.shift() };
        return undefined;
      }
      const own = await startProcess(root.plugin, file, options);
      const { summary, sections: items } = own.summary.hasEntries
        ? await (await loadContainers()).openContainer(settings, root, own, containerOptions)
        : own;
      const replacement = isStored ? undefined : summary.replacement;
      let nextNumber = options.from;
      const storedBytes = replacement?.bytes ?? file.bytes;
      openFile = { ...state, items, storedBytes, getExpectedNumber: () => nextNumber++ };
      return { ...sanitizeJson({ ...summary, replacement: undefined }), replacement };
    },

    async next(maxBytes) {
      if (!openFile) throw new Error('no file is open');
      const { entryStarts } = openFile;
      const sections: WorkerSection[] = [];
      const deadline = performance.now() + batchMs;
      for (let byteCount = 0; byteCount < maxBytes && sections.length < batchSections;) {
        const item = await openFile.items.next();
        if (item.done) return { sections, done: true, entryStarts };
        if (item.value.kind === 'section' && item.value.number < openFile.from) continue;
        if (item.value.kind !== 'section' || item.value.number !== openFile.getExpectedNumber())
          throw new Error('a plugin must yield sections in order, with no gaps');
        const section = deriveColumns(item.value, openFile.storedBytes);
        sections.push(section);
        byteCount += Buffer.byteLength(section.text);
        if (performance.now() > deadline) break;
      }
      return { sections, done: false, entryStarts };
    },

    async close() {
      openFile?.abort.abort();
      await openFile?.items.return?.();
      openFile = undefined;
    },

    preload: async () => {
      for (const plugin of Object.values(plugins)) await plugin.preload?.();
    },

    readBytes: async (input) => (await loadFile(plugins, input)).bytes,

    view: async (input, options) =>
      getHook(input, 'view').view(await loadFile(plugins, input), options),

    recognizeText: async (input, options) =>
      sanitizeText(
        await getHook(input, 'recognizeText').recognizeText(
          await loadFile(plugins, input),
          options,
        ),
      ),

    runTask: async (input, taskName, taskInput) =>
      getHook(input, 'tasks').tasks[taskName]?.run(await loadFile(plugins, input), taskInput),
  };
}

function deriveColumns(section: HostSection, storedBytes: Uint8Array): WorkerSection {
  const { number, picture, unread = false, deferred: isDeferred = false } = section;
  const label = sanitizeText(section.label);
  const common = {
    number,
    entryPath: section.entryPath ?? null,
    entrySummary: sanitizeJson(section.entrySummary ?? null),
    label,
    headingPath: sanitizeJson(section.headingPath ?? []),
    isDeferred,
  };
  if (isDeferred) return { ...common, ...placeholderSection, terms: '' };

  const text = sanitizeText(section.text);
  const note = section.note ? sanitizeText(section.note) : null;
  const isFile = !!picture && !Buffer.compare(picture.bytes, storedBytes);
  return {
    ...common,
    text,
    note,
    unread,
    terms: buildTsvector(text, common.headingPath),
    image: picture
      ? {
          mediaType: picture.mediaType,
          width: picture.width,
          height: picture.height,
          size: picture.bytes.length,
          isFile,
        }
      : null,
    imageBytes: isFile ? undefined : picture?.bytes,
  };
}
