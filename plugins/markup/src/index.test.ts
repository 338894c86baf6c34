import { describePluginContract, processFile } from '@satchel/plugin/testing';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { markupPlugin } from './index.ts';

const plugin = markupPlugin();
const extractFile = (file) => processFile(plugin, file);

const createPage = (html) => ({ name: 'a.html', mediaType: 'text/html', bytes: Buffer.from(html) });
const createNotebook = (json) => ({
  name: 'a.ipynb',
  mediaType: 'application/x-ipynb+json',
  bytes: Buffer.from(json),
});
const createNotebookWithOutput = (output) =>
  createNotebook(
    JSON.stringify({
      metadata: { language_info: { name: 'python' } },
      cells: [{ cell_type: 'code', source: ['a = 1\n', 'a'], outputs: [output] }],
    }),
  );

const base64 = 'QUJD'.repeat(5000);
const largePage = createPage(
  `<script>track()</script><h1>Shop</h1>${'<div class="item">Green tea</div>'.repeat(900)}`,
);

describePluginContract(plugin, [largePage, createNotebookWithOutput({ text: '1' })]);

describe('a page', () => {
  test('is sent as source when it is small', async () => {
    const html = '<h1 class="a">Hi</h1>\n<script>go()</script>';
    expect(await extractFile(createPage(html))).toMatchObject({
      text: html,
      summary: { notes: [] },
    });
  });

  test('is sent as Markdown when it is large, and says so', async () => {
    const { text, summary } = await extractFile(largePage);
    expect(text.replace(/\s+Green tea/g, '.')).toBe(`# Shop${'.'.repeat(900)}`);
    expect(summary.notes).toEqual([expect.stringContaining('Converted from HTML')]);
  });

  test('is sent as source when it is all script', async () => {
    const html = `<script>draw("data:image/png;base64,${base64}", "needle")</script>`;
    const { text, summary } = await extractFile(createPage(html));
    expect(text).toContain('needle');
    expect(text).not.toContain('QUJD');
    expect(summary.notes).toEqual([expect.stringContaining('shown as source')]);
  });

  test.each(['<div>', '<font>'])(
    'keeps its text after thousands of unclosed %s tags',
    async (tag) => {
      expect((await extractFile(createPage(`${tag.repeat(20_000)} needle`))).text).toBe('needle');
    },
  );

  test('is decoded in the chosen encoding', async () => {
    const reading = await processFile(plugin, createPage(Buffer.of(0xc4, 0xe0)), {
      encoding: 'cp1251',
    });
    expect(reading).toMatchObject({ text: 'Да', summary: { encoding: 'windows-1251' } });
  });
});

describe('a notebook', () => {
  test.each([
    ['a progress bar', { text: ['10%\r', '100%\n'] }, '```\n100%\n```'],
    [
      'an error',
      { ename: 'E', traceback: ['\x1b[31mKeyError\x1b[0m: a'] },
      '```\nKeyError: a\n```',
    ],
    ['a result', { data: { 'text/plain': '1', 'text/html': '<b>1</b>' } }, '```\n1\n```'],
    ['HTML', { data: { 'text/plain': '<HTML object>', 'text/html': '<b>1</b>' } }, '**1**'],
    [
      'a corrupt plot',
      { data: { 'text/plain': '<Figure>', 'image/png': base64 } },
      '[Image left out]',
    ],
    ['a widget', { data: { 'application/vnd.plotly.v1+json': { data: [] } } }, '[Widget left out]'],
  ])('gives a cell with %s', async (_, output, text) => {
    const cell = 'Cell 1:\n\n```python\na = 1\na\n```';
    expect((await extractFile(createNotebookWithOutput(output))).text).toBe(
      `${cell}\n\nOutput:\n\n${text}`,
    );
  });

  test('sends a plot as an image, after its cell', async () => {
    const create = { width: 200, height: 100, channels: 3, background: 'red' };
    const png = await sharp({ create }).png().toBuffer();
    const file = createNotebookWithOutput({ data: { 'image/png': png.toString('base64') } });
    expect((await extractFile(file)).sections).toMatchObject([
      { text: expect.stringMatching(/Output:\n\n\[Image 1\]$/) },
      { label: 'Image 1', picture: { width: 200, height: 100 } },
    ]);
  });

  test('is sent as text without its base64 when it is not valid', async () => {
    const { text, summary } = await extractFile(
      createNotebook(`<<<<<<< HEAD\n"image/png": "${base64}\\n",`),
    );
    expect(text).toBe('<<<<<<< HEAD\n"image/png": "[Data left out]",');
    expect(summary.notes).toEqual([expect.stringContaining('not a valid notebook')]);
  });
});
