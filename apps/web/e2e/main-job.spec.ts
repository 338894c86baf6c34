import { writeFileSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { getRequestImages, getRequestText } from '../../../packages/server/test/provider.ts';
import { createImageFile, createPdfFile, createTextFile } from './files.ts';
import { expect, test } from './fixtures.ts';
import { expectHighlight } from './highlights.ts';

async function tabTo(page, locator) {
  await expect(locator).toBeVisible();
  for (let count = 0; count < 40; count++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Shift+Tab');
  }
  throw new Error(`Tab does not reach ${locator}.`);
}

/** Writes a photo, a PDF and a CSV file, and returns their paths. */
async function writeFiles(testInfo) {
  const files = [
    await createImageFile('photo.jpg', { width: 3000, height: 1500, noisy: true }),
    createPdfFile('lease.pdf', ['Lease', 'The rent is 900 euros.']),
    createTextFile('sales.csv', 'city,sum\nOslo,12\n'),
  ];
  for (const { name, buffer } of files) writeFileSync(testInfo.outputPath(name), buffer);
  return files.map(({ name }) => testInfo.outputPath(name));
}

/** Asserts that the last request has all three files, and scripts a reply that cites the PDF. */
function scriptCitation(provider) {
  const request = provider.requests.at(-1);
  const prompt = getRequestText(request, 'user');
  expect(prompt).toMatch(/900 euros[^]*Oslo[^]*Summarise/);
  expect(getRequestImages(request)).toHaveLength(1);
  const [, id] = /id="(\S+)" name="lease.pdf"/.exec(prompt);
  provider.script.push(`It is in [the lease](attachment:${id}#2 "rent is 900 euros").`);
}

test('a user asks about files and checks a citation, by keyboard', async ({
  chat,
  page,
  provider,
}, testInfo) => {
  const paths = await writeFiles(testInfo);
  const chooser = page.waitForEvent('filechooser');
  await expect(chat.box).toBeFocused();
  await page.keyboard.type('Summarise');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await (await chooser).setFiles(paths);
  await expect(chat.chips).toHaveCount(3);
  await page.keyboard.press('Enter');
  await expect(chat.replies).toContainText('Done.');

  scriptCitation(provider);
  await page.keyboard.type('And the rent?');
  await page.keyboard.press('Enter');
  const chip = chat.getButton('the lease · verified');
  await tabTo(page, chip);
  await expect(page.getByRole('tooltip')).toContainText('The quotation is in the file.');
  await page.keyboard.press('Enter');
  await expectHighlight(page, 'rent is 900 euros');
  await page.keyboard.press('Escape');
  await expect(chip).toBeFocused();
});

// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
test('the same job works in Firefox', async ({ app, account, provider }, testInfo) => {
  const executablePath = process.env.FIREFOX_PATH;
  test.skip(!executablePath, 'FIREFOX_PATH is not set.');
  await using browser = await launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const expectText = (text) =>
    expect.poll(() => page.evaluate(() => document.body.innerText)).toContain(text);

  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(`${app.url}/sign-in`);
  await page.locator('[type=email]').fill(account.email);
  await page.locator('[type=password]').fill(account.password);
  await page.keyboard.press('Enter');
  await page.locator('[aria-label="Attach files"]').wait();
  // A headless Firefox cancels its file dialog at once, which would remove the input.
  await page.evaluate(() => (HTMLInputElement.prototype.click = () => {}));
  await page.click('[aria-label="Attach files"]');
  await (await page.waitForSelector('[type=file]')).uploadFile(...(await writeFiles(testInfo)));
  await expectText('sales.csv');
  await page.type('textarea', 'Summarise\n');
  await expectText('Done.');

  scriptCitation(provider);
  await page.type('textarea', 'And the rent?\n');
  await page.locator('.chip.verified').hover();
  await expectText('The quotation is in the file.');
  await page.click('.chip.verified');
  await expectHighlight(page, 'rent is 900 euros');
  expect(errors).toEqual([]);
});
