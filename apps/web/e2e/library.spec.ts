import { getRequestText } from '../../../packages/server/test/provider.ts';
import { expectAccessible } from './accessibility.ts';
import { createTextFile } from './files.ts';
import { expect, test } from './fixtures.ts';

test('a stored file is attached with @ and the picker, and deleted on the Files page', async ({
  chat,
  page,
  provider,
  expectedErrors,
}) => {
  await chat.attach(
    createTextFile('lease.txt', 'Rent: 4,210'),
    createTextFile('deed.txt', 'Plot 19'),
  );
  await chat.sendAndWait('First matter');
  await page.getByRole('link', { name: 'New chat' }).click();
  await expect(chat.replies).toHaveCount(0);
  await chat.box.pressSequentially('Compare @lea');
  await expect(page.getByRole('option')).toHaveText([/lease.txt/]);
  await expectAccessible(page);
  await chat.box.press('Enter');
  await expect(chat.box).toHaveValue('Compare ');
  await chat.getButton('Choose from your files').click();
  await page.getByRole('checkbox', { name: 'deed.txt' }).check();
  await chat.getButton('Add').click();
  await chat.sendAndWait('Second matter, for me@example.com');
  expect(getRequestText(provider.requests.at(-1))).toMatch(/4,210[^]*Plot 19/);

  await page.getByRole('link', { name: 'Files', exact: true }).click();
  await page.getByRole('searchbox').fill('lease');
  const rows = page.getByRole('main').getByRole('listitem');
  await expect(rows).toHaveText([/lease.txt.*First matter.*Second matter/s]);
  await expectAccessible(page);
  const download = await chat.download(page.getByRole('link', { name: 'Download lease.txt' }));
  expect(download.suggestedFilename()).toBe('lease.txt');
  // A cached chat checks its files before it is reloaded.
  expectedErrors.push(/410/);
  await chat.getButton('Delete lease.txt').click();
  await chat.getButton('Delete').click();
  await expect(rows).toHaveText(['No file has this name.']);
  await page.getByRole('link', { name: 'First matter' }).click();
  await expect(chat.messages).toContainText('This file was deleted');
});

test("a project's files and instructions serve a new chat and a moved one", async ({
  chat,
  page,
  provider,
  expectedErrors,
}) => {
  expectedErrors.push(/422/);
  await chat.sendAndWait('An earlier chat');
  await chat.getButton('New project').click();
  await page.getByLabel('Name').fill('Harbor lease');
  await page.getByLabel('Instructions').fill('Answer as counsel.');
  await chat.getButton('Save').click();
  const files = Array.from({ length: 15 }, (_, index) =>
    createTextFile(`exhibit ${index}.txt`, `Clause ${index}`),
  );
  await chat.pickFiles([createTextFile('empty.txt', ''), ...files], chat.getButton('Upload files'));
  await expect(page.getByRole('list', { name: 'Files' }).getByRole('listitem')).toHaveCount(15);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('It is empty');
  await expectAccessible(page);
  await chat.getButton('Open exhibit 3.txt').click();
  await expect(page.getByRole('region', { name: 'exhibit 3.txt' })).toContainText('Clause 3');

  await page.getByRole('main').getByRole('link', { name: 'New chat' }).click();
  await chat.sendAndWait('Which clauses?');
  const prompt = getRequestText(provider.requests.at(-1));
  expect(prompt).toMatch(/Answer as counsel[^]*Clause 14/);
  provider.script.push(
    `See [the exhibit](attachment:${/id="(\S+)" name="exhibit 7/.exec(prompt)[1]}#1).`,
  );
  await chat.sendAndWait('Cite one');
  await page.getByRole('button', { name: 'the exhibit' }).click();
  await expect(page.getByRole('region', { name: 'exhibit 7.txt' })).toContainText('Clause 7');

  await page.getByRole('link', { name: 'An earlier chat' }).click();
  await page.getByRole('main').getByRole('button', { name: 'Options for An earlier chat' }).click();
  await chat.getButton('Move to a project').click();
  await page.getByRole('combobox', { name: 'Projects' }).selectOption('Harbor lease');
  await chat.getButton('Save').click();
  await page.getByRole('main').getByRole('link', { name: 'Harbor lease' }).click();
  await expect(page.getByRole('main').getByRole('link', { name: /earlier|clauses/ })).toHaveCount(
    2,
  );
  await chat.getButton('Delete Harbor lease').click();
  await chat.getButton('Delete').click();
  await expect(page).toHaveURL(/\/chat$/);
  await expect(page.getByRole('link', { name: 'Harbor lease' })).toHaveCount(0);
});
