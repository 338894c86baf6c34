import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { getRequestText } from '../../../../packages/server/test/provider.ts';
import { createLogText, createPng } from '../../../../packages/server/test/samples.ts';
import { startSatchelForTest } from '../../../../packages/server/test/satchel.ts';
import { createPdf, drawText } from '../../../../plugins/pdf/test/pdfs.ts';
import { runCli, createWorkspace } from '../../test/command.ts';

const maskIds = (text) => text.replace(/[\da-f]{8}-[\da-f-]{27}/g, 'ID');

test('it prints just what a server sends, and stores nothing', async () => {
  const files = {
    'paper.txt': createPdf([drawText('A PDF by another name')]).bytes,
    'log.txt': createLogText(3000),
  };
  const workspace = await createWorkspace(files);
  const { code, stdout } = await runCli(['inspect', 'paper.txt', 'log.txt'], workspace);
  expect(code).toBe(0);
  expect(readdirSync(workspace.cwd)).toHaveLength(2);

  const chat = await (await (await startSatchelForTest()).signUp()).createChat();
  const attachmentIds = [];
  for (const file of Object.entries(files)) attachmentIds.push(await chat.upload(...file));
  await expect.poll(async () => (await chat.getAttachment(attachmentIds[1])).complete).toBe(true);
  const sent = maskIds(getRequestText((await chat.sendAndWait({ attachmentIds })).request, 'user'));
  const blocks = maskIds(stdout).match(/<attachment [^]*?<\/attachment>/g);
  expect(blocks).toEqual([
    expect.stringContaining('application/pdf'),
    expect.stringContaining('Cut here'),
  ]);
  for (const block of blocks) expect(sent).toContain(block);
});

test("the options are the model's traits", async () => {
  const workspace = await createWorkspace({
    'shot.png': await createPng(),
    'log.txt': createLogText(3000),
  });
  const runInspect = async (...args) =>
    JSON.parse((await runCli(['inspect', '--json', ...args], workspace)).stdout);
  expect(await runInspect('--whole', 'shot.png', 'log.txt')).toMatchObject([
    { picturesShown: 1 },
    { isCut: false },
  ]);
  const [shot, log] = await runInspect(
    '--no-vision',
    '--viewer',
    '--context=8000',
    'shot.png',
    'log.txt',
  );
  expect(shot).toMatchObject({ picturesShown: 0, picturesByTool: 1 });
  expect(log.tokens).toBeLessThan(8000);
});

test('a refusal names the file, and the other files are still inspected', async () => {
  const workspace = await createWorkspace({ 'cut.pdf': '%PDF-1.7\n1 0 obj', 'a.txt': 'Readable.' });
  expect(await runCli(['inspect', 'cut.pdf', 'a.txt'], workspace)).toEqual({
    code: 1,
    stdout: expect.stringContaining('Readable.'),
    stderr: expect.stringMatching(/^“cut\.pdf”: /),
  });
});

test('convert prints a whole file as Markdown or as sections', async () => {
  const pdf = createPdf([drawText('First page'), drawText('Second page')]).bytes;
  const workspace = await createWorkspace({ 'paper.pdf': pdf, 'log.txt': createLogText(3000) });
  expect(await runCli(['convert', 'paper.pdf'], workspace)).toMatchObject({
    code: 0,
    stdout: '[Page 1]\n\nFirst page\n\n[Page 2]\n\nSecond page\n',
  });
  const { stdout } = await runCli(['convert', '--json', 'log.txt'], workspace);
  expect(JSON.parse(stdout).sections.at(-1).text).toContain('Day 2999:');
});
