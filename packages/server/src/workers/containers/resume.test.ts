import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createZip } from '../../../../../plugins/archive/test/archives.ts';
import * as plugins from '../../../../../plugins/index.ts';
import { createMail } from '../../../../../plugins/mail/test/messages.ts';
import { createLogText, createTempPath } from '../../../test/samples.ts';
import { getOpenOptions } from '../../files/extraction/progress.ts';
import { createRegistry } from '../../plugins/registry.ts';
import { defaultAttachmentLimits as limits } from '../../runtime/limits.ts';
import { createWorkerMethods } from '../methods.ts';

test('a container resumes at any section, as another server would resume it', async () => {
  const zip = createZip({
    'blank.txt': ' ',
    'empty.txt': '',
    'a.log': createLogText(200),
    '.env': 'A=1',
  });
  const mail = createMail('Logs', createLogText(150), {
    'a.zip': zip,
    'b.log': createLogText(300),
  });
  const input = {
    pluginId: 'mail',
    name: 'a.eml',
    mediaType: 'message/rfc822',
    path: createTempPath(),
  };
  writeFileSync(input.path, mail);

  async function extractFrom(from, initialStarts) {
    const methods = createWorkerMethods(plugins, { registry: createRegistry(plugins), limits });
    await methods.open(input, { ...getOpenOptions(limits), from, entryStarts: initialStarts });
    for (const sections = []; ;) {
      const { done, entryStarts, ...batch } = await methods.next(1000);
      sections.push(...batch.sections);
      if (done) return { sections, entryStarts };
    }
  }

  const { sections, entryStarts } = await extractFrom(1, []);
  expect(new Set(sections.map(({ entryPath }) => entryPath)).size).toBe(4);
  for (const { number } of sections) {
    const resumed = await extractFrom(
      number + 1,
      entryStarts.filter((start) => start <= number),
    );
    expect(resumed).toEqual({ sections: sections.slice(number), entryStarts });
  }
});
