// A plugin registry with a slow, fallible and versioned format. Files in a directory control it.
import { definePlugin, Refusal } from '@satchel/plugin';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export { reader, text } from '../../../plugins/index.ts';

const isFlagSet = (name) => existsSync(join(process.env.SCAN_FLAG_DIRECTORY, name));
const version = isFlagSet('upgraded') ? 2 : 1;

function createPage(number, text) {
  return { kind: 'section', number, label: `Page ${number}`, text };
}

export const scan = definePlugin({
  version,
  environment: ['SCAN_FLAG_DIRECTORY'],
  accepts: [
    {
      mediaType: 'application/x-scan',
      label: 'Scan',
      extensions: [],
      sniff: ({ text }) => text?.startsWith('SCAN'),
    },
  ],

  async *process() {
    yield { kind: 'summary', unit: 'page', sectionCount: 3 };
    yield createPage(1, `Cover, read by version ${version}.`);
    for (const number of [2, 3]) yield { ...createPage(number, ''), deferred: true };
  },

  async *processDeferred(_, { sections }) {
    for (const number of sections) {
      while (isFlagSet(`block-${number}`)) await sleep(10);
      if (isFlagSet('fail')) throw new Refusal('unreadable', 'The scanner is jammed.');
      yield createPage(number, `Scanned page ${number}.`);
    }
  },
});
