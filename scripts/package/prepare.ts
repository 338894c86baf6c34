// npm runs this in its own clone when it installs from a git URL, and then packs the root's `files`.
import { join, relative } from 'node:path';
import { buildWebApp, ensureDependencies, root, runCommand } from '../setup.ts';

// An install inside the checkout also runs `prepare`, and must skip this.
const { INIT_CWD = root, npm_config_user_agent: installer = '' } = process.env;
if (installer.startsWith('npm/') && /^\.\.|:/.test(relative(root, INIT_CWD))) {
  // These settings belong to the outer npm install, and must not affect the nested one.
  for (const name of ['global', 'location', 'prefix', 'local_prefix', 'omit'])
    delete process.env[`npm_config_${name}`];
  ensureDependencies();
  buildWebApp();
  runCommand(process.execPath, [join(root, 'scripts/package/install-in-place.ts')], {
    quiet: true,
  });
}
