import { describePluginContract, processFile, testLimits } from '@satchel/plugin/testing';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { drawColumn, moreProse, createPdf, prose, createScan, drawText } from '../test/pdfs.ts';
import { pdfPlugin } from './index.ts';

const plugin = pdfPlugin();
const pluginWithoutOcr = pdfPlugin({ ocrLanguages: [] });
const extractPages = (...args) => processFile(plugin, createPdf(...args));
const [left, right] = [drawColumn(prose, 50), drawColumn(moreProse, 320)];
const printed = left.join('');

describePluginContract(plugin, [createPdf([drawText('One'), '', drawText('Three')])]);

describe('a text layer', () => {
  const inColumns = [...prose, ...moreProse].join('\n');
  const rows = ['Apples', 'Pears', 'Plums', 'Figs'].map((name, index) => [name, `${index}.50`]);

  test.each([
    ['columns', printed + right.join(''), inColumns],
    [
      'columns that are written row by row',
      left.map((line, index) => line + right[index]).join(''),
      inColumns,
    ],
    ['columns that are written from the right', right.join('') + printed, inColumns],
    ['lines that are written from the bottom', left.toReversed().join(''), prose.join('\n')],
    [
      'a table',
      rows
        .map(
          ([name, price], index) =>
            drawText(name, 50, 700 - 14 * index) + drawText(price, 320, 700 - 14 * index),
        )
        .join(''),
      ['|  |  |', '| --- | --- |', ...rows.map((row) => `| ${row.join(' | ')} |`)].join('\n'),
    ],
    [
      'values that are written after their labels',
      [...drawColumn(['Name:', 'Town:'], 50), ...drawColumn(['Ada', 'Bath'], 150)].join(''),
      'Name: Ada\nTown: Bath',
    ],
    [
      'a word that is split',
      drawColumn(['an inter-', 'national fair'], 50).join(''),
      'an international fair',
    ],
    [
      'a row with a tall word',
      drawText('a', 50) + drawText('b', 70) + drawText('C', 300, 700, 60),
      'a b C',
    ],
    ['an exponent', 'BT /F 12 Tf 72 700 Td (10) Tj /F 8 Tf 5 Ts (6) Tj ET', '10⁶'],
    [
      'letter-spaced capitals',
      'BT /F 12 Tf 72 700 Td 2 Tc (L) Tj 9 0 Td (ARCH LAKE) Tj ET',
      'LARCH LAKE',
    ],
    ['a word with an unknown letter', drawText('e\\016cient'), 'e\ufffdcient'],
    ['text off the page', drawText('Seen') + drawText('Unseen', 900), 'Seen'],
    [
      'figures in a word that runs upwards',
      `0 1 -1 0 760 0 cm ${drawText('W7 M1-W2')}`,
      'W7 M1-W2',
    ],
    [
      'a note that runs up the margin',
      `${printed} 0 1 -1 0 730 0 cm ${drawText('Filed on 3 May')}`,
      [...prose, 'Filed on 3 May'].join('\n'),
    ],
    ['a page on its side', `0 1 -1 0 760 0 cm ${printed}`, prose.join('\n')],
  ])('reads %s', async (_, content, expected) => {
    expect((await extractPages([content])).text).toBe(expected);
  });

  test('gives the pages of long files in order, from any page, also two files at once', async () => {
    const pages = Array.from({ length: 400 }, (_, index) => `This is page ${index + 1}`);
    const file = createPdf(pages.map((page) => drawText(page)));
    const [all, rest] = await Promise.all(
      [1, 301].map((from) => processFile(plugin, file, { from })),
    );
    expect(all.sections.map((section) => section.text)).toEqual(pages);
    expect(rest.sections).toEqual(all.sections.slice(300));
  });

  test('puts form values beside their labels, and comments last', async () => {
    const annotations = [
      '/Subtype/Text/Rect[0 0 9 9]/Contents(Check this)',
      '/Subtype/Widget/FT/Tx/T(f1[0])/V(Ada)/Rect[150 696 250 712]',
      '/Subtype/Widget/FT/Ch/Ff 131072/T(Land)/Opt[[(fr)(France)]]/V(fr)/Rect[150 646 250 662]',
      '/Subtype/Widget/FT/Btn/T(f2[0])/V/Yes/AS/Yes/AP<</N<</Yes 3 0 R>>>>/Rect[55 596 67 612]',
    ];
    const content = drawText('Name') + drawText('Home', 72, 650) + drawText('I agree', 72, 600);
    expect((await extractPages([{ content, annotations }])).text).toBe(
      'Name [Ada]\nHome [Land: France]\n[☒] I agree\n\n[Comment: Check this]',
    );
  });

  test('lists the title and bookmarks, even if they form a cycle', async () => {
    const extra = [
      '<</First 5 0 R>>',
      '<</Title(End)/Dest[1/Fit]/Next 6 0 R>>',
      '<</Title(Log)/Next 5 0 R>>',
    ];
    const { summary } = await extractPages([drawText('a'), drawText('b')], {
      extra,
      catalog: '/Outlines 4 0 R',
      trailer: '/Info 6 0 R',
    });
    expect(summary.metadata).toMatchObject({ pageCount: 2, title: 'Log', hasMore: true });
    expect(summary.metadata.bookmarks[0]).toEqual({ title: 'End', level: 1, page: 2 });
  });
});

describe('a scan', async () => {
  const page = drawColumn([...prose, ...moreProse], 72).join('');
  const image = await createScan(page);
  const mirrored = await createScan(page, (scan) => scan.flop());

  test('is read between pages of text, with its stamp', async () => {
    const { sections } = await extractPages([
      drawText('Cover'),
      { image, content: drawText('Copy 17', 72, 30) },
      '',
    ]);
    expect(sections.map(({ note }) => note)).toEqual([undefined, 'Read by OCR.', undefined]);
    expect(sections[1].text).toBe(['Copy 17', '', ...prose, ...moreProse].join('\n'));
  });

  test('of several pages keeps their order', async () => {
    const short = await createScan(drawColumn(moreProse, 72).join(''));
    const { sections } = await extractPages([
      { image },
      drawText('Between'),
      { image: short },
      drawText('End'),
    ]);
    expect(sections.map((section) => section.text)).toEqual(
      [[...prose, ...moreProse], ['Between'], moreProse, ['End']].map((lines) => lines.join('\n')),
    );
  });

  test.each([90, 180, 270])('is turned upright from %i degrees', async (degrees) => {
    expect((await extractPages([{ image, entries: `/Rotate ${degrees}` }])).text).toContain(
      prose.join('\n'),
    );
  });

  test('is deferred, so that the pages after it do not wait for OCR', async () => {
    const file = createPdf([{ image }, drawText('Second'), { image }]);
    const options = {
      ...testLimits,
      from: 1,
      picturesBefore: 0,
      signal: new AbortController().signal,
    };
    const [, ...sections] = await Array.fromAsync(plugin.process(file, options));
    expect(sections.map(({ deferred, text }) => deferred ?? text)).toEqual([true, 'Second', true]);

    const resumed = await Array.fromAsync(
      plugin.processDeferred(file, { ...options, sections: [3] }),
    );
    expect(resumed).toMatchObject([{ number: 3, text: expect.stringContaining(prose[0]) }]);
  });

  test('skips OCR for a photo, and for the cover of a book', async () => {
    const toJpeg = (pipeline) => pipeline.jpeg().toBuffer({ resolveWithObject: true });
    const photo = await toJpeg(
      sharp({ create: { width: 60, height: 80, channels: 3, background: 'teal' } }),
    );
    const cover = await createScan(`0 0.2 0.6 rg 0 0 612 792 re f 1 g ${page}`);
    const { sections } = await extractPages([
      { image: cover },
      { image: photo },
      ...Array(20).fill(drawText('Text')),
    ]);
    const skipped = { text: '', note: 'This page is a picture.', picture: expect.anything() };
    expect(sections.slice(0, 2)).toMatchObject([skipped, skipped]);
    expect((await extractPages([{ image: cover }])).text).toContain(prose[0]);
  });

  test('of an empty sheet says that it is blank', async () => {
    expect((await extractPages([{ image: await createScan('') }])).sections).toMatchObject([
      { text: '', note: 'This page is blank.' },
    ]);
  });

  test('is turned upright when a dithered picture has more detail than its text', async () => {
    const dots = Array.from({ length: 12_000 }, (_, index) => {
      const [x, y] = [(index * 7919) % 251, (index * 104_729) % 241];
      return `${200 + x} ${200 + y} 1 1 re`;
    });
    const illustrated = await createScan(
      `${drawColumn(prose.slice(0, 2), 72).join('')} ${dots.join(' ')} f`,
    );
    expect((await extractPages([{ image: illustrated, entries: '/Rotate 90' }])).text).toContain(
      prose[0],
    );
  });

  test.each([
    [
      'German',
      ['Die Gebühren für größere Änderungen werden', 'nach der Prüfung jährlich zurückgezahlt.'],
    ],
    [
      'French',
      ['Le garçon a reçu une lettre très brève de', 'son frère, qui habite près de la forêt.'],
    ],
    [
      'Spanish',
      ['El niño pequeño viajará mañana con su tía', 'hasta la estación que está en la montaña.'],
    ],
  ])('in %s keeps its accents', async (_, lines) => {
    const font = '/Encoding/WinAnsiEncoding';
    const { bytes } = await plugin.view(
      createPdf([drawColumn(lines, 72).join('')], { font }),
      testLimits,
    );
    const scan = await sharp(bytes).toBuffer({ resolveWithObject: true });
    expect((await extractPages([{ image: scan }])).text).toBe(lines.join('\n'));
  });

  test('keeps the rows of a table', async () => {
    const rows = [
      ['Item', 'Count', 'Price'],
      ['Oak table', '2', '450.00'],
      ['Chair', '8', '79.50'],
      ['Floor lamp', '1', '120.00'],
      ['Delivery', '1', '35.00'],
    ];
    const cells = rows.flatMap((row, y) =>
      row.map((cell, x) => drawText(cell, 72 + 190 * x, 680 - 22 * y)),
    );
    expect((await extractPages([{ image: await createScan(cells.join('')) }])).text).toContain(
      '| Chair | 8 | 79.50 |',
    );
  });

  test('is read where it lies in a shadow', async () => {
    const input = Buffer.from(
      '<svg width="1545" height="2000"><linearGradient id="g"><stop stop-color="#fff"/><stop offset="1" stop-color="#555"/></linearGradient><rect width="100%" height="100%" fill="url(#g)"/></svg>',
    );
    const shaded = await createScan(printed + right.join(''), (scan) =>
      scan.composite([{ input, blend: 'multiply' }]),
    );
    expect((await extractPages([{ image: shaded }])).text).toContain(moreProse[3]);
  });

  test('that is searchable is not read twice', async () => {
    const { sections } = await extractPages([{ image, content: `3 Tr ${page}` }]);
    expect(sections).toMatchObject([
      { text: [...prose, ...moreProse].join('\n'), note: expect.stringMatching(/picture/) },
    ]);
  });

  test('that is illegible goes as an image', async () => {
    const { sections } = await extractPages([{ image: mirrored }]);
    expect(sections).toMatchObject([{ text: '', unread: true, picture: { height: 2000 } }]);
  });

  test('gives at most ten images, also when reading resumes', async () => {
    const file = createPdf([
      drawText('Cover'),
      ...Array(12).fill({ image }),
      ...Array(10).fill(''),
    ]);
    const listImagePages = async (from, picturesBefore) => {
      const { sections } = await processFile(pluginWithoutOcr, file, {
        from,
        picturesBefore,
        maxSide: 100,
      });
      return sections.filter(({ picture }) => picture).map(({ number }) => number);
    };
    expect(await listImagePages(1, 0)).toHaveLength(10);
    expect(await listImagePages(10, 8)).toEqual([10, 11]);
  });

  test('is refused when OCR is off', async () => {
    await expect(processFile(pluginWithoutOcr, createPdf([{ image }]))).rejects.toMatchObject({
      reason: 'no_text',
    });
  });

  test('stops when the signal aborts', async () => {
    const signal = AbortSignal.timeout(0);
    await expect(processFile(plugin, createPdf([{ image }]), { signal })).rejects.toThrow(
      /timeout/,
    );
  });

  test('replaces a garbled text layer', async () => {
    const map =
      'begincmap 1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <61> <7a> <0044> endbfrange endcmap';
    const extra = [`<</Length ${map.length}>>stream\n${map}\nendstream`];
    const { sections } = await extractPages([page], { font: '/ToUnicode 4 0 R', extra });
    expect(sections).toMatchObject([
      { text: expect.stringContaining(prose[0]), note: 'Read by OCR.' },
    ]);
  });

  test('leaves a text layer that only looks garbled', async () => {
    const codes = Array(6).fill('HTML HTTP SMTP PDFS DHCP TCPX MQTT XKCD');
    expect((await extractPages([drawColumn(codes, 72).join('')])).sections).toMatchObject([
      { text: codes.join('\n'), note: undefined },
    ]);
  });
});

const key = `<${'ab'.repeat(32)}>`;
const encryption = `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`;

test.each([
  ['no_text', createPdf(['', ''])],
  ['password_protected', createPdf([drawText('a')], { trailer: encryption })],
  ['unreadable', { ...createPdf([]), bytes: Buffer.from('%PDF-1.7\n') }],
])('refuses a file as %s', async (reason, file) => {
  await expect(processFile(plugin, file)).rejects.toMatchObject({ reason });
});

test('renders a page within the limits, and no page that is not there', async () => {
  const limits = { ...testLimits, maxSide: 800, maxBytes: 3000 };
  const { bytes, height } = await plugin.view(createPdf([printed]), limits);
  expect(bytes.length).toBeLessThanOrEqual(3000);
  expect(height).toBeLessThanOrEqual(800);
  await expect(plugin.view(createPdf([printed]), { ...limits, section: 2 })).rejects.toMatchObject({
    reason: 'not_found',
  });
});

test('does not start without the data of a language', () => {
  expect(() => pdfPlugin({ ocrLanguages: ['eng', 'rus'] })).toThrow(/rus\.traineddata/);
});

test.each([
  [createPdf([printed]).bytes.toString(), true],
  ['A PDF starts with %PDF-1.7 and 1 0 obj', false],
])('sniffs text (%#)', (content, isPdf) => {
  expect(plugin.accepts[0].sniff({ text: content })).toBe(isPdf);
});
