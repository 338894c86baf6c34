import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { getRequestText } from '../../packages/server/test/provider.ts';
import { createTempPath } from '../../packages/server/test/samples.ts';
import { startSatchelForTest } from '../../packages/server/test/satchel.ts';
import { root } from '../setup.ts';
import { findDocExample } from '../test/docs.ts';
import { scaffoldPlugin } from './scaffold.ts';

function createPluginsDirectory() {
  const directory = createTempPath();
  mkdirSync(directory);
  for (const name of ['index.ts', 'package.json'])
    cpSync(join(root, 'plugins', name), join(directory, name));
  return directory;
}

/** Creates a chat on a server with only the plugin in `directory`, and `otherExports`. */
async function createChatWithPlugin(directory, id, otherExports = '') {
  symlinkSync(
    join(root, 'plugins/reader/node_modules'),
    join(directory, 'node_modules'),
    'junction',
  );
  const registry = join(directory, 'registry.ts');
  writeFileSync(
    registry,
    `import { ${id}Plugin } from './src/index.ts'; export const ${id} = ${id}Plugin(); ${otherExports}`,
  );
  const user = await (await startSatchelForTest({ pluginsUrl: pathToFileURL(registry) })).signUp();
  return { ...(await user.createChat()), procedures: user.trpc.attachments[id] };
}

test('a new plugin is registered, and reads, answers and serves as it is', async () => {
  const plugins = createPluginsDirectory();
  scaffoldPlugin(plugins, 'field-notes');
  expect(readFileSync(join(plugins, 'index.ts'), 'utf8')).toMatch(
    /fieldNotesPlugin } from '@satchel\/plugin-field-notes'[^]*const fieldNotes = fieldNotesPlugin\(\)/,
  );
  expect(readFileSync(join(plugins, 'package.json'), 'utf8')).toContain('plugin-field-notes');

  const chat = await createChatWithPlugin(join(plugins, 'field-notes'), 'fieldNotes');
  const attachmentId = await chat.upload('may.field-notes', 'Two herons');
  expect(await chat.procedures.facts.query({ chatId: chat.id, attachmentId })).toEqual({
    words: 2,
  });
  const { reply } = await chat.sendAndWait(
    { attachmentIds: [attachmentId] },
    { tool: 'field_notes_facts', input: { attachmentId } },
  );
  expect(reply.parts).toContainEqual(
    expect.objectContaining({ output: expect.stringContaining('{"words":2}') }),
  );
});

test('the plugin in the guide does what the guide says', async () => {
  const plugins = createPluginsDirectory();
  scaffoldPlugin(plugins, 'todo');
  writeFileSync(
    join(plugins, 'todo/src/index.ts'),
    findDocExample('plugins.md', 'const todoPlugin'),
  );
  const chat = await createChatWithPlugin(join(plugins, 'todo'), 'todo');
  const attachmentId = await chat.upload('week.todo', '[x] Buy milk\r\n[ ] Call the bank\r\n');
  expect(await chat.procedures.open.query({ chatId: chat.id, attachmentId })).toEqual([
    'Call the bank',
  ]);
  const { reply } = await chat.sendAndWait(
    { attachmentIds: [attachmentId] },
    { tool: 'open_tasks', input: { attachmentId } },
  );
  expect(reply.parts).toContainEqual(
    expect.objectContaining({ output: expect.stringContaining('Call the bank') }),
  );
});

test('the container plugin in the guide has its entries read by their own plugins', async () => {
  const plugins = createPluginsDirectory();
  scaffoldPlugin(plugins, 'har');
  writeFileSync(join(plugins, 'har/src/index.ts'), findDocExample('plugins.md', 'const harPlugin'));
  const builtIn = pathToFileURL(join(root, 'plugins/index.ts'));
  const chat = await createChatWithPlugin(
    join(plugins, 'har'),
    'har',
    `export { text, tables } from '${builtIn}';`,
  );
  const entries = [
    ['https://shop.example/stock.csv', { text: btoa('item,count\ntea,7\n'), encoding: 'base64' }],
    ['https://shop.example/logo.png', {}],
  ].map(([url, content]) => ({ request: { url }, response: { content } }));
  const attachmentId = await chat.upload('visit.har', JSON.stringify({ log: { entries } }));
  const { request } = await chat.sendAndWait({ attachmentIds: [attachmentId] });
  expect(getRequestText(request)).toMatch(
    /shop\.example\/logo\.png Not read\. Its body was not recorded[^]*SQL table "?stock[^]*tea,7/,
  );
});

test.each(['', 'My Plugin', '../up', 'a--b', 'pdf', 'send-file', 'class', 'settings'])(
  'the name %j is refused, and nothing is written',
  (name) => {
    const plugins = createPluginsDirectory();
    expect(() => scaffoldPlugin(plugins, name)).toThrow(/short name|already|reserved/);
    expect(readdirSync(plugins)).toEqual(['index.ts', 'package.json']);
  },
);
