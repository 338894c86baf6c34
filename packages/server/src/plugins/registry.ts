import {
  Refusal,
  type AcceptedType,
  type ModelTraits,
  type Plugin,
  type ChatTask,
  type WorkerTask,
} from '@satchel/plugin';

/** Plugins by id, as the registry module exports them. */
export type Plugins = Record<string, Plugin>;

export type RegisteredType = AcceptedType & { pluginId: string };

export type Registry = ReturnType<typeof createRegistry>;

/** The plugin that produced an extraction, and the input's media type. */
interface ExtractionSource {
  pluginId: string;
  pluginVersion: number;
  mediaType: string;
}

/** `pattern` is a media type or a wildcard such as `audio/*`. */
const matchesMediaType = (pattern: string, mediaType: string) =>
  listPatterns(mediaType).includes(pattern);

/** Lists the patterns that match `mediaType`, most specific first. */
const listPatterns = (mediaType: string) => [mediaType, mediaType.replace(/\/.*/, '/*'), '*/*'];

const createMissingPluginRefusal = (pluginId: string) =>
  new Refusal(
    'gone',
    `The plugin “${pluginId}”, which reads this file, is no longer installed on the server.`,
  );

export function createRegistry(plugins: Plugins, acceptedMediaTypes?: readonly string[]) {
  const entries = Object.entries(plugins).sort(([a], [b]) => (a < b ? -1 : 1));
  assertUniqueClaims(entries, 'media type', ({ accepts = [] }) =>
    accepts.map((type) => type.mediaType),
  );
  assertUniqueClaims(entries, 'tool', ({ tools = {} }) => Object.keys(tools));
  assertUniqueClaims(entries, 'hook', ({ toolProtocol }) => (toolProtocol ? ['toolProtocol'] : []));
  for (const [id, plugin] of entries) {
    if (plugin.accepts?.length && !plugin.process)
      throw new Error(`The plugin "${id}" accepts files but has no process function.`);
  }

  const types = entries.flatMap(([pluginId, { accepts = [] }]) =>
    accepts.map((type): RegisteredType => ({ ...type, pluginId })),
  );
  const declinedTypes = entries.flatMap(([pluginId, { declines = [] }]) =>
    declines.map((type) => ({ ...type, pluginId, mediaType: type.mediaTypes[0] ?? '' })),
  );
  // Whether `listed` and `claimed` overlap. A catch-all `claimed` is excluded, so that a misspelled
  // type is still reported.
  const haveOverlappingTypes = (listed: string, claimed: string) =>
    matchesMediaType(listed, claimed) || (claimed !== '*/*' && matchesMediaType(claimed, listed));
  for (const listed of acceptedMediaTypes ?? []) {
    if (types.some(({ mediaType }) => haveOverlappingTypes(listed, mediaType))) continue;
    const known = types.map(({ mediaType }) => mediaType).join(', ');
    throw new Error(`No plugin knows the accepted type "${listed}". They know: ${known}.`);
  }
  const matchesAnyAcceptedType = (predicate: (listed: string) => boolean) =>
    acceptedMediaTypes?.some(predicate) ?? true;

  const getPlugin = (id: string) => (Object.hasOwn(plugins, id) ? plugins[id] : undefined);
  const getVersion = (id: string) => getPlugin(id)?.version ?? 1;
  const typesByMediaType = new Map(types.map((type) => [type.mediaType, type]));
  const listMatchingTypes = (mediaType: string) =>
    listPatterns(mediaType).flatMap((pattern) => typesByMediaType.get(pattern) ?? []);
  const findType = (mediaType: string) =>
    typesByMediaType.get(mediaType) ?? listMatchingTypes(mediaType).at(0);

  /**
   * Finds the plugin that would now extract the file: one that claims `mediaType` exactly, or else
   * `pluginId`.
   */
  const findCurrentPluginId = ({ pluginId, mediaType }: ExtractionSource) =>
    types.find((type) => type.mediaType === mediaType)?.pluginId ??
    (getPlugin(pluginId) && pluginId);

  return {
    types,
    findType,
    getPlugin,
    getVersion,
    toolProtocol: entries
      .flatMap(([pluginId, { toolProtocol: protocol }]) => (protocol ? { pluginId, protocol } : []))
      .at(0),
    hasTables: (mediaType: string) => !!findType(mediaType)?.hasTables,
    /** Whether a file of `mediaType` can have tables, of its own or in its entries. */
    mayContainTables(mediaType: string) {
      const type = findType(mediaType);
      return !!type && (!!type.hasTables || !!getPlugin(type.pluginId)?.readEntries);
    },
    /** Whether the plugin `pluginId` reads a file of `mediaType` from its transcript. */
    needsTranscript({ pluginId, mediaType }: Omit<ExtractionSource, 'pluginVersion'>) {
      const type = findType(mediaType);
      return !!type?.needsTranscript && type.pluginId === pluginId;
    },
    /** The type that takes a file of `mediaType` while no transcriber model is set. */
    findTypeWithoutTranscript: (mediaType: string) =>
      listMatchingTypes(mediaType).find((type) => !type.needsTranscript),
    /** The types that remain after `acceptedMediaTypes`. */
    accepted: types.filter(({ mediaType }) =>
      matchesAnyAcceptedType((listed) => haveOverlappingTypes(listed, mediaType)),
    ),
    sniffers: [...types, ...declinedTypes].filter((type) => 'sniff' in type),
    /** The names of the environment variables that are passed to workers. */
    environment: entries.flatMap(([, { environment = [] }]) => environment),
    isListed: (mediaType: string) =>
      matchesAnyAcceptedType((listed) => matchesMediaType(listed, mediaType)),
    getDeclineAdvice: (mediaType: string) =>
      declinedTypes.find(({ mediaTypes }) =>
        mediaTypes.some((pattern) => matchesMediaType(pattern, mediaType)),
      )?.advice,
    getPluginsForModel: (model: ModelTraits) =>
      entries.map(([, plugin]) => plugin).filter((plugin) => plugin.when?.(model) ?? true),

    isOutdated(source: ExtractionSource) {
      const currentId = findCurrentPluginId(source);
      return (
        !!currentId &&
        (currentId !== source.pluginId || getVersion(currentId) > source.pluginVersion)
      );
    },

    requirePluginId(source: ExtractionSource) {
      const currentId = findCurrentPluginId(source);
      if (!currentId) throw createMissingPluginRefusal(source.pluginId);
      return currentId;
    },

    assertInstalled(pluginId: string) {
      if (!getPlugin(pluginId)) throw createMissingPluginRefusal(pluginId);
    },

    /** Returns the names by which a worker finds `task` in its own copy of the registry. */
    locateTask(task: WorkerTask | ChatTask) {
      for (const [pluginId, { tasks = {}, chatTasks = {} }] of entries)
        for (const [taskName, listed] of [...Object.entries(tasks), ...Object.entries(chatTasks)])
          if (listed === task) return { pluginId, taskName };
      throw new Error('A task must be listed in the `tasks` or `chatTasks` of a plugin.');
    },
  };
}

function assertUniqueClaims(
  entries: [string, Plugin][],
  claimKind: string,
  getClaims: (plugin: Plugin) => string[],
) {
  const claimants = new Map<string, string>();
  for (const [id, plugin] of entries) {
    for (const claim of getClaims(plugin)) {
      const other = claimants.get(claim);
      if (other)
        throw new Error(`The plugins "${other}" and "${id}" both claim the ${claimKind} ${claim}.`);
      claimants.set(claim, id);
    }
  }
}
