import { createDocx, createParagraph, createRun } from '../../../plugins/office/test/ooxml.ts';
import {
  createPdf,
  createScan,
  drawColumn,
  drawText,
  moreProse,
  prose,
} from '../../../plugins/pdf/test/pdfs.ts';
import { expectAccessible, phone } from './accessibility.ts';
import { createTextFile } from './files.ts';
import { expect, test } from './fixtures.ts';
import { expectHighlight } from './highlights.ts';

async function attachFile(chat, page, name, content) {
  const uploaded = page.waitForResponse('**/attachments');
  await chat.attach(createTextFile(name, content));
  return (await (await uploaded).json()).id;
}

const createContract = (paragraphs) =>
  createDocx(paragraphs.map((text) => createParagraph(createRun(text))).join('')).bytes;
const clauses = Array.from({ length: 60 }, (_, index) => `Clause ${index + 1} binds both parties.`);

test('chips show the status, and open a PDF or a scan at the quotation', async ({
  chat,
  page,
  provider,
}) => {
  const pdf = createPdf([
    drawText('Lease of the flat'),
    drawText('The rent is due monthly.') +
      drawColumn(['The deposit is 2,400', 'euros, payable with the rent.'], 72, 90).join(''),
    { image: await createScan(drawColumn([...prose, ...moreProse], 72).join('')) },
  ]);
  const id = await attachFile(chat, page, 'lease.pdf', pdf.bytes);
  provider.script.push(
    [
      `[true](attachment:${id}#2 "The deposit is 2,400 euros")`,
      `[scan](attachment:${id}#1 "a wind came off the hills")`,
      `[false](attachment:${id}#2 "The deposit is 4,200 euros")`,
      `[invented](attachment:${id}#999)`,
    ].join(' and '),
  );
  await chat.sendAndWait('What is the deposit?');
  await expect(chat.getButton('invented · not found')).toBeVisible({ timeout: 30_000 });

  await chat.getButton('false · not found').hover();
  await expect(page.getByRole('tooltip')).toContainText(/4,200.*closest passage.*2,400/s);
  await expectAccessible(page);
  await chat.getButton('true · verified').click();
  await expectHighlight(page, 'The deposit is 2,400 euros');
  await chat.getButton('scan · moved: Page 3').click();
  await expectHighlight(page, 'a wind came off the hills');

  const search = page.getByRole('search');
  await search.getByLabel('Find').fill('RENT');
  await expect(search.getByRole('status')).toHaveText('1 of 2');
  await search.getByLabel('Find').press('Enter');
  await expect(search.getByRole('status')).toHaveText('2 of 2');
  await expectHighlight(page, 'rent', 'current-match');
  await search.getByLabel('Find').fill('fishermen');
  await expectHighlight(page, 'fishermen', 'current-match');
  await expectAccessible(page);

  const pageNumber = page.getByRole('spinbutton', { name: 'Page' });
  await pageNumber.fill('2');
  await chat.getButton('What the model sees').click();
  await chat.getButton('Preview').click();
  await expect(pageNumber).toHaveValue('2');
  await expect(page.getByText('The rent is due monthly.')).toBeInViewport();
});

test.describe('on a phone', () => {
  test.use(phone);

  test('two versions are compared with no model, and a tap shows a passage', async ({
    chat,
    page,
    provider,
  }) => {
    const notice = (days) => `Acme (the "Tenant") gives notice within ${days} days.`;
    const attachmentId = await attachFile(
      chat,
      page,
      'v1.docx',
      createContract([...clauses, notice(30)]),
    );
    const otherAttachmentId = await attachFile(
      chat,
      page,
      'v2.txt',
      [...clauses.toSpliced(9, 1), notice(45)].join('\n'),
    );
    await chat.getButton('Open v2.txt').tap();
    await chat.getButton('Compare').tap();
    const panel = page.getByRole('dialog');
    await expect(panel.getByRole('deletion')).toHaveText([clauses[9], '30']);
    await expect(panel.getByRole('insertion')).toHaveText(['45']);
    await expectAccessible(page);
    await panel
      .getByRole('button', { name: /^v2.txt, / })
      .last()
      .tap();
    await expectHighlight(page, 'gives notice within 45 days');
    await chat.getButton('Compare').tap();
    await chat.getButton('Swap the versions').tap();
    await expect(panel.getByRole('deletion')).toHaveText(['45']);
    await chat.getButton('Close').tap();
    expect(provider.requests).toEqual([]);

    provider.script.push(
      { tool: 'compare_attachments', input: { attachmentId, otherAttachmentId } },
      `It was [30 days](attachment:${attachmentId}#1 "${notice(30)}").`,
    );
    await chat.box.fill('What changed?');
    await chat.getButton('Send').tap();
    await expect(chat.replies.getByRole('insertion')).toHaveText(['45']);
    await chat.getButton('30 days · verified').tap();
    await expect(page.getByRole('tooltip')).toContainText('Clause 60');
    await page.getByRole('tooltip').getByRole('button').tap();
    await expectHighlight(page, notice(30).slice(0, -1));
  });
});
