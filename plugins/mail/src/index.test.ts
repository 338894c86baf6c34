import { describePluginContract, processFile, sampleOf } from '@satchel/plugin/testing';
import { describe, expect, test } from 'vitest';
import { createOutlookMessage } from '../test/messages.ts';
import { mailPlugin } from './index.ts';

const plugin = mailPlugin();
const extractFile = (file) => processFile(plugin, file);
const listEntries = ({ entries }) =>
  entries.map(({ path, bytes }) => [path, String(Buffer.from(bytes))]);

const createMail = (...lines) => ({
  name: 'a.eml',
  mediaType: 'message/rfc822',
  bytes: Buffer.from(['From: ann@example.com', ...lines].join('\r\n'), 'latin1'),
});
const createMultipartMail = (kind, ...parts) =>
  createMail(
    `Content-Type: multipart/${kind}; boundary=b`,
    '',
    ...parts.flatMap((part) => ['--b', part]),
    '--b--',
  );
const createOutlookFile = (...parameters) => ({
  name: 'a.msg',
  mediaType: 'application/vnd.ms-outlook-message',
  bytes: createOutlookMessage(...parameters),
});
const outlookFile = createOutlookFile(
  { '0037001F': 'Keys', '1000001F': 'Café at 9' },
  { 'a.txt': 'Hook 12' },
);
const separator = 'From ann@example.com Mon Jan  4 09:00:00 2027\n';
const mailbox = {
  name: 'a.mbox',
  mediaType: 'application/mbox',
  bytes: Buffer.from(
    `${separator}Subject: =?UTF-8?Q?Caf=C3=A9?= 1/2\n\n>From me\nFrom you\n\n${separator}To: bo\n\nYes\n`,
  ),
};

describePluginContract(plugin, [createMail('', 'Hi'), outlookFile, mailbox]);

const received = 'Received: by a\r\n\tfor b\r\nFrom: ann@example.com\r\n\r\nHi';

test.each([
  ['message', received, 'Mail'],
  ['original.txt', received, 'Mail'],
  ['note.txt', 'From: Ann\nTo: Bo\nSubject: Lunch\n\nNoon?', undefined],
  ['headers.yaml', 'from: a\nmessage-id: 1\n', undefined],
  [
    'export.doc',
    'MIME-Version: 1.0\nContent-Type: multipart/related;\n\tboundary=b\n\n--b',
    'MHTML',
  ],
  ['Inbox', String(mailbox.bytes), 'MBOX'],
  ['fix.patch', String(mailbox.bytes), undefined],
  ['message.bin', outlookFile.bytes, 'Outlook message'],
])('%s is detected by its content', async (name, content, label) => {
  const matches = await Promise.all(
    plugin.accepts.map(({ sniff }) => sniff(sampleOf(name, content))),
  );
  expect(plugin.accepts[matches.indexOf(true)]?.label).toBe(label);
});

describe('a mail', () => {
  const html =
    'Content-Type: text/html\r\n\r\n<style>p{}</style><p>Your order <b>42</b> has left the shop.';

  test.each([
    [
      'encoded headers',
      createMail('Subject: =?UTF-8?Q?Gr=C3=BC=C3=9Fe?=', 'X-Spam: no', '', 'Hi'),
      '\nSubject: Grüße\n\nHi',
    ],
    [
      'a legacy charset',
      createMail('Content-Type: text/plain; charset=koi8-r', '', '\xe4\xc1'),
      '\n\nДа',
    ],
    [
      'no charset',
      createMail('', 'Meet me at the caf\xe9 on the corner.'),
      '\n\nMeet me at the café on the corner.',
    ],
    ['an empty HTML body', createMail('Content-Type: text/html', '', '<p>&nbsp;</p>'), ''],
    ['only HTML', createMail(html), '\n\nYour order **42** has left the shop.'],
    [
      'both versions',
      createMultipartMail('alternative', '\r\nOrder 42 has left the shop.', html),
      '\n\nOrder 42 has left the shop.',
    ],
    [
      'a stub for plain text',
      createMultipartMail('alternative', '\r\nSee HTML', html),
      '\n\nYour order **42** has left the shop.',
    ],
  ])('is read with %s', async (_, file, text) => {
    expect((await extractFile(file)).text).toBe(`From: ann@example.com${text}`);
  });

  test('is decoded in the chosen encoding, whatever it declares', async () => {
    const file = createMail('Content-Type: text/plain; charset=koi8-r', '', '\xc4\xe0');
    expect((await processFile(plugin, file, { encoding: 'cp1251' })).text).toMatch(/Да$/);
  });

  test('is sent as text when it is no mail', async () => {
    expect((await extractFile({ ...createMail(), bytes: Buffer.from('Dear Bo,') })).text).toBe(
      'Dear Bo,',
    );
  });
});

test('attachments, inline images and forwarded messages are entries, and styles are not', async () => {
  const extraction = await extractFile(
    createMultipartMail(
      'related',
      'Content-Type: text/html\r\n\r\n<p>See <img src="cid:dent">',
      'Content-Type: image/png\r\nContent-ID: <dent>\r\n\r\npixels',
      'Content-Type: message/rfc822\r\n\r\nSubject: Earlier',
      'Content-Type: text/css\r\n\r\np{}',
    ),
  );
  expect(extraction.text).toMatch(
    /Attachments: attachment-1.png, attachment-2.eml\n\nSee \[Attached image attachment-1.png\]$/,
  );
  expect(listEntries(extraction).map(([, text]) => text.trim())).toEqual([
    'pixels',
    'Subject: Earlier',
  ]);
});

test('a mailbox is split into its messages', async () => {
  expect(listEntries(await extractFile(mailbox))).toEqual([
    ['1 Café 1_2.eml', expect.stringMatching(/\n\nFrom me\nFrom you\n\n$/)],
    ['2.eml', 'To: bo\n\nYes\n'],
  ]);
});

test('an Outlook message is read from Unicode, from its code page and from HTML inside RTF', async () => {
  const extraction = await extractFile(outlookFile);
  expect(extraction.text).toBe('Subject: Keys\nAttachments: a.txt\n\nCafé at 9');
  expect(listEntries(extraction)).toEqual([['a.txt', 'Hook 12']]);

  const codePageProperty = Buffer.from(
    new Uint32Array([...Array(8).fill(0), 0x3ffd0003, 0, 1251, 0]).buffer,
  );
  const ansiFile = createOutlookFile(
    { '1000001E': Buffer.from('c4e0', 'hex') },
    {},
    codePageProperty,
  );
  expect((await extractFile(ansiFile)).text).toBe('Да');

  const rtf = String.raw`{\rtf1\ansi\ansicpg1252\fromhtml1{\*\htmltag <b>}Caf\'e9{\*\htmltag </b>}}`;
  const uncompressedHeader = new Uint32Array([rtf.length + 12, rtf.length, 0x414c454d, 0]);
  const rtfFile = createOutlookFile({
    10090102: Buffer.concat([Buffer.from(uncompressedHeader.buffer), Buffer.from(rtf)]),
  });
  expect((await extractFile(rtfFile)).text).toBe('**Café**');
});
