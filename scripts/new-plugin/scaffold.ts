import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { renderTemplate } from './template.ts';

/**
 * Built-in attachment procedures, tRPC's reserved keys, and the `process` global that the registry
 * uses.
 */
const reservedIds = /^(check|get|list|preview|sections|settings|usage|apply|call|then|process)$/;

/** Writes a plugin into the `plugins` directory and registers it. Returns the written paths. */
export function scaffoldPlugin(plugins: string, name: string) {
  if (!/^[a-z][a-z\d]*(-[a-z][a-z\d]*)*$/.test(name) || name.length > 40)
    throw new Error('Give a short name in lower case, as in: npm run new-plugin -- shopping-list');
  const id = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const readPluginFile = (path: string) => readFileSync(join(plugins, path), 'utf8');
  const registry = readPluginFile('index.ts');
  const isTaken = new RegExp(String.raw`(const|as|\{) ${id}(Plugin)?\b`).test(registry);
  if (isTaken || existsSync(join(plugins, name)))
    throw new Error(`There is already a plugin "${name}".`);
  if (reservedIds.test(id) || !isIdentifier(id))
    throw new Error(`"${name}" is reserved. Choose another name.`);

  const manifest = JSON.parse(readPluginFile('package.json')) as {
    dependencies: Record<string, string>;
  };
  const dependencies = Object.entries({
    ...manifest.dependencies,
    [`@satchel/plugin-${name}`]: 'workspace:*',
  });
  manifest.dependencies = Object.fromEntries(dependencies.sort(([a], [b]) => (a < b ? -1 : 1)));
  const imported = registry.replace(
    /^(?=import )/m,
    `import { ${id}Plugin } from '@satchel/plugin-${name}';\n`,
  );

  return Object.entries({
    ...Object.fromEntries(
      Object.entries(renderTemplate(name, id)).map(([path, text]) => [join(name, path), text]),
    ),
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'index.ts': `${imported}export const ${id} = ${id}Plugin();\n`,
  }).map(([relative, text]) => {
    const path = join(plugins, relative);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  });
}

function isIdentifier(id: string) {
  try {
    return !!new Script(`'use strict'; async () => { let ${id}; }`);
  } catch {
    return false;
  }
}
