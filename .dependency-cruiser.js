const source = 'packages/server/src';

/** Layers in dependency order. A directory may import only from later entries of `layers`. */
const layers = [
  ['api', 'inspect'],
  ['replies', 'transfer'],
  ['prompt'],
  ['projects', 'usage'],
  ['chats', 'search', 'tool-servers'],
  ['files'],
  ['workers'],
  ['models', 'auth', 'plugins', 'cluster'],
  ['db'],
  ['runtime', 'text'],
];

const layerRules = layers.flatMap((directories, index) =>
  directories.map((directory) => ({
    name: `${directory}-imports-only-lower-layers`,
    severity: 'error',
    from: { path: `^${source}/${directory}/` },
    to: {
      path: `^${source}/`,
      pathNot: `^${source}/(${[directory, ...layers.slice(index + 1).flat()].join('|')})/`,
    },
  })),
);

export default {
  forbidden: [
    ...layerRules,
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'every-directory-has-a-layer',
      severity: 'error',
      from: {},
      to: { path: `^${source}/[^/]+/`, pathNot: `^${source}/(${layers.flat().join('|')})/` },
    },
  ],
  options: {
    includeOnly: `^${source}/`,
    exclude: String.raw`\.test\.ts$`,
    // Includes type-only imports in the dependency graph.
    tsPreCompilationDeps: true,
  },
};
