import { getRequestText } from '../../../packages/server/test/provider.ts';
import { createDocx, createParagraph, createRun } from '../../../plugins/office/test/ooxml.ts';
import { createPdfFile, createImageFile, createTextFile } from './files.ts';
import { expect, test } from './fixtures.ts';
import { expectAccessible, phone } from './accessibility.ts';

test('a citation opens its page, and the panel shows what the model got', async ({
  chat,
  page,
  provider,
}) => {
  const clauses = Array.from({ length: 30 }, (_, index) => `Clause ${index + 1} applies.`);
  const uploaded = page.waitForResponse('**/attachments');
  await chat.attach(createPdfFile('terms.pdf', clauses));
  provider.script.push(`See [page 17](attachment:${(await (await uploaded).json()).id}#17).`);
  await chat.sendAndWait('Which one?');

  await chat.getButton('page 17').click();
  const panel = page.getByRole('region', { name: 'terms.pdf' });
  await expect(panel.getByText('Clause 17 applies.')).toBeInViewport();
  await panel.getByText('Clause 17 applies.').dblclick({ position: { x: 10, y: 5 } });
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe('Clause');
  await panel.getByLabel('Contents').selectOption('Last');
  await expect(panel.getByText('Clause 30 applies.')).toBeInViewport();
  await expect(panel.getByLabel('Page')).toHaveValue('30');
  await expectAccessible(page);

  await chat.getButton('What the model sees').click();
  await expect(panel.getByRole('definition')).toHaveText([/tokens · 30 pages/, 'Nothing']);
  expect(getRequestText(provider.requests[0])).toContain(await panel.locator('pre').textContent());
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(chat.getButton('page 17')).toBeFocused();
});

test('images get a lightbox, tables show as tables, and other files as their sections', async ({
  chat,
  page,
}) => {
  const rtf = String.raw`{\rtf1\ansi Soup of the day\par}`;
  await chat.attach(
    await createImageFile('shot.png'),
    createTextFile('sales.csv', 'city;sum\n"Oslo; west";12\n'),
    createTextFile('menu.rtf', rtf),
  );

  await chat.getButton('Open sales.csv').click();
  await expect(page.getByRole('cell')).toHaveText(['Oslo; west', '12']);
  await expectAccessible(page);
  await chat.getButton('Open menu.rtf').click();
  await expect(page.getByRole('region', { name: 'menu.rtf' })).toContainText('Soup of the day');

  await chat.getButton('Open shot.png').click();
  await expect(page.getByRole('definition')).toHaveText(['640 × 480']);
  await chat.getButton('Enlarge').click();
  await expect(page.getByRole('dialog').getByRole('img', { name: 'shot.png' })).toHaveJSProperty(
    'naturalWidth',
    640,
  );
  await page.keyboard.press('Escape');
  await chat.getButton('What the model sees').click();
  await expect(page.getByRole('figure')).toHaveText('640 × 480');
  await chat.chooseModel('blind');
  await expect(page.getByText('To see it, call look_at_attachment')).toBeVisible();
});

test("a document's list keeps its numbers, and a reply's is numbered in sequence", async ({
  chat,
  page,
  provider,
}) => {
  const { name, mediaType, bytes } = createDocx(
    createParagraph('1. One') + createParagraph('5. Five'),
  );
  await chat.attach({ name, mimeType: mediaType, buffer: bytes });
  provider.script.push('1. One\n1. Two');
  await chat.sendAndWait('List them.');
  await chat.getButton(`Open ${name}`).click();

  const documentItem = page.getByRole('region', { name }).locator('ol > li').last();
  await expect(documentItem).toHaveAttribute('value', '5');
  await expect(chat.replies.locator('ol > li').last()).not.toHaveAttribute('value');
});

test.describe('on a phone', () => {
  test.use({ ...phone, colorScheme: 'dark' });

  test('a tracked change shows its author, and document text stays literal', async ({
    chat,
    page,
  }) => {
    const deletion = '<w:del w:author="Ann"><w:r><w:delText>5,000</w:delText></w:r></w:del>';
    const insertion = `<w:ins w:author="Bo">${createRun('50')}</w:ins>`;
    const { name, mediaType, bytes } = createDocx(
      createParagraph(createRun('$') + deletion + insertion + createRun(' (US$) for 2*3*4 days')),
    );
    await chat.attach({ name, mimeType: mediaType, buffer: bytes });
    await chat.getButton(`Open ${name}`).tap();

    const paragraph = page.getByRole('dialog').locator('.markdown p');
    await expect(paragraph).toHaveText('$5,00050 (US$) for 2*3*4 days');
    const changes = await paragraph
      .locator('del, ins')
      .evaluateAll((elements) =>
        elements.map((element) => [
          element.localName,
          element.textContent,
          getComputedStyle(element, '::after').content,
        ]),
      );
    expect(changes).toEqual([
      ['del', '5,000', '"Ann"'],
      ['ins', '50', '"Bo"'],
    ]);
    await expectAccessible(page);
  });

  test('the sidebar and the panel overlay the chat', async ({ chat, page }) => {
    await expectAccessible(page);
    await chat.attach(
      createPdfFile('a name that is far too long for such a small screen.pdf', ['Small print.']),
    );
    await chat.box.fill('Read');
    await chat.box.press('Enter');
    await expect(chat.box).toHaveValue('Read\n');
    await chat.getButton('Send').tap();
    await chat.messages.getByRole('button', { name: /^Open/ }).tap();
    await expect(page.getByRole('dialog').getByText('Small print.')).toBeInViewport();
    await chat.getButton('Close').tap();
    await expectAccessible(page);

    await chat.getButton('Show the sidebar').tap();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Settings' }).tap();
    await expect(page.getByLabel('Theme')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});

test("a removed file's thumbnail is not served from the browser's cache", async ({
  chat,
  page,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  await chat.attach(await createImageFile('shot.png'));
  const thumbnail = chat.chips.locator('img[src*="/view"]');
  await expect(thumbnail).toHaveJSProperty('naturalWidth', 160);
  const url = await thumbnail.getAttribute('src');
  await chat.getButton('Remove shot.png').click();
  const fetchStatus = async (url) => (await fetch(url, { cache: 'force-cache' })).status;
  await expect.poll(() => page.evaluate(fetchStatus, url)).toBe(404);
});
