import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withTemporaryChat } from '../actions.ts';
import { generateDocx, generatePdf, readFileObject } from '../inputs/documents.ts';
import { generateRepository } from '../inputs/repository.ts';
import { generateSalesCsv } from '../inputs/sales.ts';
import { measureDuration } from '../measure.ts';
import { model } from '../provider.ts';
import type { FeatureSession } from './session.ts';

/** Times an upload until it is ready. The terminal cannot upload without sending a message too. */
function measureUpload(session: FeatureSession, feature: string, path: string) {
  const { client, page, user } = session;
  const file = readFileObject(path);

  return session.measureRepeatedly(feature, {
    Browser: () =>
      withTemporaryChat(user, async (chatId) => {
        await session.openPage(`/chat/${chatId}`);
        const choosing = page.waitForEvent('filechooser');
        await page.getByRole('button', { name: 'Attach files' }).first().click();
        const chooser = await choosing;
        return measureDuration(async () => {
          await chooser.setFiles(path);
          await page.getByRole('button', { name: `Open ${file.name}` }).waitFor();
        });
      }),
    HTTP: session.createNewChatTrial((chatId) =>
      session.postFile(`/api/chat/${chatId}/attachments`, file),
    ),
    'Typed client': session.createNewChatTrial((chatId) => client.upload({ chatId, file })),
    Terminal: session.createNewChatTrial((chatId) =>
      session.runCli('ask', '--chat', chatId, '--model', model, 'Read it.', path),
    ),
  });
}

export async function measureUploads(session: FeatureSession) {
  const { browser, client, scale } = session;
  await using scratch = await mkdtempDisposable(join(tmpdir(), 'satchel-bench-'));
  const inputs = [
    ['a PDF of 40 pages', 'report.pdf', await generatePdf(browser, 40 * scale)],
    ['a DOCX of 40 chapters', 'report.docx', generateDocx(40 * scale)],
    ['a CSV of 2.5 MB', 'sales.csv', generateSalesCsv(2.5e6 * scale)],
    ['a ZIP of 200 files', 'repository.zip', generateRepository(200 * scale)],
  ] as const;
  for (const [description, name, content] of inputs) {
    await writeFile(join(scratch.path, name), content);
    await measureUpload(session, `Attach ${description}`, join(scratch.path, name));
  }

  const pdfPath = join(scratch.path, 'report.pdf');
  const file = readFileObject(pdfPath);
  await session.measureRepeatedly('Convert that PDF to text', {
    HTTP: () => session.postFile('/api/extract', file),
    'Typed client': () => client.extract({ file, name: file.name }),
    Terminal: () => session.runCli('convert', pdfPath),
  });
}
