import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createFaultFile, createTempPath, faultInjectionPlugins } from '../../test/samples.ts';
import { startSatchelForFile } from '../../test/satchel.ts';

const server = startSatchelForFile({
  pluginsUrl: faultInjectionPlugins,
  limits: { firstAnswerMs: 1 },
});

async function killWorker(mark) {
  await expect.poll(() => readFileSync(mark, 'utf8')).toMatch(/\d/);
  const id = Number(readFileSync(mark, 'utf8'));
  rmSync(mark);
  process.kill(id, 'SIGKILL');
}

// Windows does not report a termination signal.
test.skipIf(process.platform === 'win32')(
  'a file is not blamed when its worker is killed',
  async () => {
    const chat = await server.user.createChat();
    const [mark, gate] = [createTempPath(), createTempPath()];
    const interrupted = chat.tryUpload('first', createFaultFile('hang', { mark }));
    await killWorker(mark);
    expect(await interrupted).toMatchObject({ status: 422, reason: 'too_complex' });

    const id = await chat.upload('second', createFaultFile('read', { mark, gate }));
    await killWorker(mark);
    await expect
      .poll(() => server.logs.join())
      .toContain('a background extraction was interrupted');
    writeFileSync(gate, '');
    await expect
      .poll(() => chat.getAttachment(id))
      .toMatchObject({ complete: true, sectionsRead: 2, failure: null });
  },
);
