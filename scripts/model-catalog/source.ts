import { mkdtempDisposableSync, globSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand } from '../setup.ts';

export const sourcePackage = '@earendil-works/pi-ai';

/** A model entry of one provider. The source lists only models that support tool calls. */
export interface SourceModel {
  id: string;
  provider: string;
  type: string;
  input: string[];
  contextWindow: number;
  maxTokens: number;
  reasoning: boolean;
  /** A null value marks a level that the model does not support. */
  thinkingLevelMap?: Record<string, string | null>;
}

const readJson = <Value>(path: string) => JSON.parse(readFileSync(path, 'utf8')) as Value;

/** Downloads the latest release of `sourcePackage`, and reads its data without running its code. */
export function downloadSource() {
  using directory = mkdtempDisposableSync(join(tmpdir(), 'satchel-model-catalog-'));
  const options = { cwd: directory.path, quiet: true };
  runCommand('npm', ['pack', `${sourcePackage}@latest`], options);
  runCommand('tar', ['-xzf', ...globSync('*.tgz', { cwd: directory.path })], options);

  const cwd = join(directory.path, 'package');
  const models = globSync('dist/providers/data/*.json', { cwd })
    .flatMap((path) =>
      Object.values(readJson<Record<string, Record<string, SourceModel>>>(join(cwd, path))),
    )
    .flatMap((modelsById) => Object.values(modelsById))
    .filter(({ type }) => type === 'chat');
  return { version: readJson<{ version: string }>(join(cwd, 'package.json')).version, models };
}
