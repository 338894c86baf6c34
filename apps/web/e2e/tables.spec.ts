import { writeXlsx } from '@satchel/output';
import { readFile } from 'node:fs/promises';
import { expectAccessible } from './accessibility.ts';
import { createTextFile } from './files.ts';
import { expect, test } from './fixtures.ts';

const rowCount = 3000;
const orderLines = Array.from(
  { length: rowCount },
  (_, index) => `${index + 1},R${index % 3},2*3*4 bolts,03/04/2026,1.50`,
);
const orders = createTextFile('orders.csv', `id,region,item,day,amount\n${orderLines.join('\n')}`);
const readDownload = async (download) => readFile(await download.path());

test('an analyst joins two files, and gets a grid, a chart and Office files', async ({
  chat,
  page,
  provider,
}) => {
  const rows = [
    ['R0', 'North'],
    ['R1', 'South'],
    ['R2', '=West'],
  ];
  const buffer = Buffer.from(await writeXlsx({ columns: ['region', 'name'], rows }));
  await chat.attach(orders, { name: 'regions.xlsx', mimeType: 'application/octet-stream', buffer });
  const sql =
    'select name, sum(amount) as total from orders join regions using (region) where id > 1 group by name order by total, name';
  const encoding = {
    x: { field: 'name', type: 'nominal' },
    y: { field: 'total', type: 'quantitative' },
  };
  provider.script.push(
    { tool: 'query_tables', input: { sql, saveAs: 'totals.xlsx' } },
    { tool: 'plot_chart', input: { sql, spec: { mark: 'bar', encoding } } },
    '## Totals\n\n| Region | Change |\n|-|-:|\n| **North** | -1.50 |',
  );
  await chat.sendAndWait('Total by region, with a chart and a workbook.');

  const reply = chat.replies.last();
  const grid = reply.getByRole('table', { name: 'Query result' });
  await expect(reply.getByText(sql)).toBeVisible();
  await expect(reply.getByText(/"03\/04\/2026" was read/)).toBeVisible();
  await expect(reply.getByText('3 rows')).toBeVisible();
  await expect(grid.getByRole('row').nth(1).getByRole('cell')).toHaveText(['North', '1498.50']);
  await grid.getByRole('button', { name: 'name' }).click();
  await expect(grid.getByRole('cell').first()).toHaveText('=West');
  await expect(reply.locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await expectAccessible(page);

  const downloadFile = async (locator) => readDownload(await chat.download(locator));
  const csvButtons = chat.getButton('Download as CSV');
  expect(String(await downloadFile(csvButtons.first()))).toContain("name,total\r\n'=West,1500.00");
  expect(String(await downloadFile(csvButtons.last()))).toContain('Region,Change\r\nNorth,-1.50');
  expect(String(await downloadFile(chat.getButton('Download as DOCX')))).toContain('word/document');
  const workbookLink = reply.getByRole('link', { name: 'Download totals.xlsx' });
  expect(String(await downloadFile(workbookLink))).toContain('xl/workbook');
  await page.setViewportSize({ width: 375, height: 720 });
  await expectAccessible(page);
});

test('the preview reaches every row, by citation, scrolling and find', async ({
  chat,
  page,
  provider,
}) => {
  const uploaded = page.waitForResponse('**/attachments');
  await chat.attach(orders);
  provider.script.push(`See [these rows](attachment:${(await (await uploaded).json()).id}#9).`);
  await chat.sendAndWait('Which ones?');
  await chat.getButton('these rows').click();

  const panel = page.getByRole('region', { name: 'orders.csv' });
  const rowHeaders = panel.getByRole('rowheader');
  await expect(panel.getByText(/"03\/04\/2026" was read/)).toBeVisible();
  await expect(panel.locator('tbody tr').first()).toHaveClass(/isCited/);
  expect(Number(await rowHeaders.first().textContent())).toBeGreaterThan(200);
  await expect(panel.getByRole('cell').nth(2)).toHaveText('2*3*4 bolts');

  await panel.getByRole('cell').first().click();
  await page.keyboard.press('End');
  await expect(rowHeaders.last()).toHaveText(String(rowCount + 1));
  await expect(rowHeaders.last()).toBeInViewport({ ratio: 1 });
  await expect(panel.getByRole('columnheader', { name: 'amount' })).toBeInViewport();
  expect(await rowHeaders.count()).toBeLessThan(40);

  await panel.getByRole('searchbox', { name: 'Find' }).fill('2999');
  await expect(rowHeaders).toHaveText(['3000']);
  await expectAccessible(page);
});
