// Writes the product and each library into dist/, as tarballs for `npm install`.
import { mkdirSync, mkdtempDisposableSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, runCommand } from '../setup.ts';
import { compilePackages } from './compile.ts';
import { stageLibraries } from './libraries.ts';
import { stageProduct } from './product.ts';
import { readManifest } from './workspace.ts';

using scratch = mkdtempDisposableSync(join(tmpdir(), 'satchel-package-'));
const [compiled, product] = [join(scratch.path, 'compiled'), join(scratch.path, 'product')];
const dist = join(root, 'dist');

compilePackages(compiled, { types: true });
stageProduct(compiled, product);
const directories = [product, ...(await stageLibraries(compiled, scratch.path))];

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
runCommand('npm', ['pack', ...directories], { cwd: dist, quiet: true });
for (const { name, version } of directories.map((directory) => readManifest(directory))) {
  const stem = name.replace('@', '').replace('/', '-');
  renameSync(join(dist, `${stem}-${version}.tgz`), join(dist, `${stem}.tgz`));
  console.log(`dist/${stem}.tgz`);
}
