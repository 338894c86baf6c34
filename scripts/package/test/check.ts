// Installs the tarballs of `npm run package` into empty projects, and tests them as a consumer.
// Given a git URL, tests the product as installed from that URL.
import assert from 'node:assert/strict';
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { findFreePort } from '../../../apps/web/test/server-process.ts';
import { postJson, signUp } from '../../../packages/server/test/user.ts';
import { startProvider, getRequestText } from '../../../packages/server/test/provider.ts';
import { createPdf, createScan, drawText } from '../../../plugins/pdf/test/pdfs.ts';
import { root, resolveBin } from '../../setup.ts';
import { findDocExample } from '../../test/docs.ts';
import { readManifest } from '../workspace.ts';

const [gitUrl] = process.argv.slice(2);
const getTarballPath = (name) => join(root, `dist/${name}.tgz`);
const phrase = 'The harbour opens in March';
const report = createPdf([drawText(phrase)]).bytes;

await using cleanup = new AsyncDisposableStack();
const scratch = cleanup.use(mkdtempDisposableSync(join(tmpdir(), 'satchel-installed-'))).path;
const provider = cleanup.adopt(await startProvider(), ({ close }) => close());
const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, HOME: scratch };

const runShell = (command, options) =>
  promisify(exec)(command, options).then(
    ({ stdout }) => stdout,
    ({ message, stdout }) => assert.fail(message + stdout),
  );

async function installProject(name, packages, files) {
  console.log(`Installing the ${name} …`);
  const cwd = join(scratch, name);
  mkdirSync(cwd);
  for (const [path, content] of Object.entries({
    'package.json': '{ "type": "module" }',
    ...files,
  }))
    writeFileSync(join(cwd, path), content);
  const quoted = packages.map((one) => `"${one}"`).join(' ');
  await runShell(`npm install --no-audit --no-fund --prefer-offline ${quoted}`, { cwd });
  return { cwd, run: (command) => runShell(command, { cwd, env }) };
}

/** Starts a server, and returns its URL and an API key of its owner. */
async function startServer({ cwd }, args) {
  const PORT = findFreePort();
  const child = spawn(process.execPath, args, { cwd, env: { ...env, PORT } });
  const exited = once(child, 'exit');
  cleanup.defer(() => child.kill() && exited);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  for (let waits = 0; !/join#\S+\s/.test(output); await sleep(100))
    assert.ok(child.exitCode === null && waits++ < 1800, `The server did not start.\n${output}`);
  const url = `http://127.0.0.1:${PORT}`;
  const { headers } = await signUp({ url }, { invitation: /join#(\S+)/.exec(output)[1] });
  const response = await postJson(`${url}/api/auth/api-key/create`, { name: 'check' }, headers);
  return { SATCHEL_URL: url, SATCHEL_API_KEY: (await response.json()).key };
}

const typeCheck = ({ run: runCommand }, options) =>
  runCommand(
    `"${resolveBin('tsc')}" --noEmit --strict --module nodenext --target esnext --types node ${options}`,
  );

const product = await installProject('product', [gitUrl ?? getTarballPath('satchel')], {
  '.env': 'SATCHEL_MODELS=models.json',
  'models.json': JSON.stringify(provider.models),
  'report.pdf': report,
  'sales.csv': 'region,amount\nNorth,5.10\nSouth,9.20\n',
  'scan.pdf': createPdf([
    { image: await createScan(drawText('The ferry leaves at noon', 72, 700, 24)) },
  ]).bytes,
});
const bin = join('node_modules/.bin/satchel');
assert.match(await product.run(`${bin} inspect report.pdf`), new RegExp(phrase));
const manifest = readManifest(product.cwd, 'node_modules/satchel');
Object.assign(
  env,
  await startServer(product, [join('node_modules/satchel', manifest.bin.satchel), 'serve']),
);
assert.match(await (await fetch(env.SATCHEL_URL)).text(), /_app\/immutable/);
assert.equal(await product.run(`${bin} ask "When?" report.pdf scan.pdf`), 'Done.\n');
assert.match(getRequestText(provider.requests.at(-1)), new RegExp(`${phrase}[^]*ferry leaves`));

const spec = { mark: 'bar', encoding: { x: { field: 'region' } } };
provider.script.push([
  { tool: 'query_tables', input: { sql: 'SELECT sum(amount) FROM sales', saveAs: 'sum.xlsx' } },
  { tool: 'plot_chart', input: { sql: 'FROM sales', spec } },
]);
await product.run(`${bin} ask "How much?" sales.csv`);
assert.match(getRequestText(provider.requests.at(-1), 'tool'), /14\.30[^]*sum\.xlsx[^]*chart\.png/);

if (!gitUrl) {
  const client = await installProject(
    'client',
    [getTarballPath('satchel-client'), '@types/node@26'],
    {
      'report.pdf': report,
      'example.ts': findDocExample('api.md', 'client.reply('),
      'types.ts': `import { createSatchelClient } from '@satchel/client';
      export * as composer from '@satchel/client/composer';
      export * as labels from '@satchel/client/labels';
      const { query } = createSatchelClient({ url: '' }).attachments.pdf.outline;
      // @ts-expect-error The count is a number.
      export const count: string = (await query({ chatId: '', attachmentId: '' })).pageCount;`,
    },
  );
  await typeCheck(client, 'example.ts types.ts');
  assert.equal((await client.run('node example.ts')).trim(), 'Done.');
  for (const name of ['@satchel/server', 'sharp', 'svelte', 'drizzle-orm', 'ai'])
    assert.ok(!existsSync(join(client.cwd, 'node_modules', name)), `The client installs ${name}.`);

  const libraries = [
    'plugin',
    'storage',
    'server',
    'quotes',
    'directories',
    'layout',
    'ocr',
    'plugin-pdf',
  ].map((name) => getTarballPath(`satchel-${name}`));
  const host = await installProject(
    'libraries',
    [...libraries, '@hono/node-server', '@types/node@26'],
    {
      'plugins.ts': findDocExample('api.md', '// plugins.ts'),
      'server.ts': findDocExample('api.md', '// server.ts'),
    },
  );
  await typeCheck(host, '--skipLibCheck --allowImportingTsExtensions server.ts');
  env.SECRET = 'a secret that is only used in this check';
  Object.assign(env, await startServer(host, ['server.ts']));
  assert.match(await client.run('node example.ts'), /report\.pdf/);
}
console.log('The packages work.');
