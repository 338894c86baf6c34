// A registry whose `faulty` plugin performs the action that the uploaded file specifies.
import {
  attachmentProcedure,
  definePlugin,
  defineTask,
  defineTool,
  Refusal,
} from '@satchel/plugin';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';

export { image, reader, sendFile, text } from '@satchel/plugins';

const createSection = (number, text) => ({
  kind: 'section',
  number,
  label: `Page ${number}`,
  text,
});

const parseInstructions = (bytes) =>
  JSON.parse(Buffer.from(bytes).subarray('FAULTY'.length).toString());

async function waitForPath(path) {
  while (path && !existsSync(path)) await sleep(10);
}

const measure = defineTask(async ({ bytes }, { hang }) => {
  while (hang);
  return { byteCount: bytes.length, pid: process.pid };
});

export const faulty = definePlugin({
  accepts: [
    {
      mediaType: 'application/x-faulty',
      label: 'Faulty',
      extensions: [],
      sniff: ({ text }) => text?.startsWith('FAULTY'),
    },
  ],

  async *process({ bytes }, { from, encoding }) {
    const { act, mark, gate, path } = parseInstructions(bytes);
    if (mark) writeFileSync(mark, String(process.pid));
    if (act === 'hang') for (;;);
    if (act === 'crash') process.abort();
    if (act === 'throw') throw new Error(`Cannot parse "${bytes}"`);
    if (act === 'hog') for (const kept = []; ;) kept.push(Buffer.alloc(2 ** 24, 1));
    if (act === 'leak') globalThis.leaked = Buffer.alloc(450e6 - process.memoryUsage.rss(), 1);
    if (act === 'import') await import(path);
    if (encoding === 'wrong') throw new Refusal('bad_request', 'That is no encoding.');
    yield { kind: 'summary', unit: 'page', sectionCount: 2, encoding };
    if (act === 'steal') return yield createSection(1, readFileSync(path, 'utf8'));
    if (act === 'decode') return yield createSection(1, `Decoded as ${encoding}.`);
    if (act === 'image') {
      const picture = { mediaType: 'image/png', bytes, width: 10, height: 10 };
      return yield { ...createSection(1, ''), picture };
    }
    if (act === 'defer')
      return yield* [
        { ...createSection(1, ''), deferred: true },
        createSection(2, 'A text layer.'),
      ];
    if (act === 'tell') return yield createSection(1, JSON.stringify(process.env));
    if (from === 1) {
      // A 150 ms delay ends the current batch, which simulates OCR of one page.
      await sleep(150);
      yield createSection(1, 'The first page.');
    }
    await waitForPath(gate);
    if (act === 'fail-late') throw new Refusal('unreadable', 'The second page is torn.');
    yield createSection(2, `The second page, read from ${from}.`);
  },

  async *processDeferred({ bytes }, { sections }) {
    await waitForPath(parseInstructions(bytes).gate);
    for (const number of sections) yield createSection(number, 'A scanned page.');
  },

  recognizeText: async () => `Words in the image, read by ${process.pid} at ${performance.now()}.`,

  tasks: { measure },

  procedures: {
    stall: attachmentProcedure.query(() => new Promise(() => {})),
    measure: attachmentProcedure
      .input(z.object({ hang: z.boolean() }))
      .query(({ ctx, input }) => ctx.files.runTask(measure, ctx.attachment.id, input)),
  },

  tools: {
    spin: defineTool({
      description: 'Blocks the event loop.',
      input: z.object({}),
      run() {
        for (;;);
      },
    }),
    stall: defineTool({
      description: 'Never answers.',
      input: z.object({}),
      run: () => new Promise(() => {}),
    }),
  },
});
