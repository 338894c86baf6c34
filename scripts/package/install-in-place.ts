// For a git URL, npm reads dependencies from the root manifest, which lists none. So the product is
// installed here, on the target machine, and packed together with its dependencies.
import { mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root, runCommand } from '../setup.ts';
import { compilePackages } from './compile.ts';
import { stageProduct } from './product.ts';
import { readManifest } from './workspace.ts';

using scratch = mkdtempDisposableSync(join(tmpdir(), 'satchel-package-'));
const [compiled, product] = [join(scratch.path, 'compiled'), join(scratch.path, 'product')];

compilePackages(compiled, { types: false });
stageProduct(compiled, product);
runCommand('npm', ['pack', product], { cwd: scratch.path });
const tarball = join(scratch.path, `satchel-${readManifest(product).version}.tgz`);
runCommand('npm', [
  'install',
  '--no-save',
  '--no-audit',
  '--prefix',
  join(root, 'dist/installed'),
  tarball,
]);
