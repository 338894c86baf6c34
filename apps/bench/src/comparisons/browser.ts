import { setTimeout as sleep } from 'node:timers/promises';
import { withTemporaryChat, openTab } from '../actions.ts';
import { measureDuration } from '../measure.ts';
import type { BenchContext } from '../context.ts';
import { compareWithBaseline } from './compare.ts';

/** Compares attaching a photo in the composer with posting the original from the same page. */
export async function benchmarkBrowserUpload(context: BenchContext) {
  const { product, user, inputs } = context;
  const page = await openTab(context.browser, product, user);
  const network = await page.context().newCDPSession(page);
  const link = { uploadThroughput: 20e6 / 8, downloadThroughput: 20e6 / 8 };
  await network.send('Network.enable');
  await network.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 20,
    ...link,
  });

  const createPickTrial = (openPicker: (chatId: string) => Promise<void>) => () =>
    withTemporaryChat(user, async (chatId) => {
      await page.goto(`${product.url}/chat/${chatId}`);
      await page.locator('textarea').click();
      await sleep(500);
      const [picker] = await Promise.all([page.waitForEvent('filechooser'), openPicker(chatId)]);
      return measureDuration(() =>
        Promise.all([page.waitForResponse(/\/attachments(\?|$)/), picker.setFiles(inputs.photo)]),
      );
    });
  const measureSatchel = createPickTrial(() =>
    page.getByRole('button', { name: 'Attach files' }).click(),
  );
  const measure = createPickTrial((chatId) =>
    page.evaluate((url) => {
      const form = document.createElement('form');
      form.onchange = () => fetch(url, { method: 'POST', body: new FormData(form) });
      const input = Object.assign(document.createElement('input'), {
        type: 'file',
        name: 'file',
      });
      document.body.appendChild(form).appendChild(input).click();
    }, `/api/chat/${chatId}/attachments`),
  );
  await compareWithBaseline(
    context,
    'The photo, picked in a browser at 20 Mbit/s',
    measureSatchel,
    { measure },
  );
  await page.context().close();
}
