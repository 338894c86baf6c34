import { expect } from '@playwright/test';

/** Creates the page object for the chat view in `page`. */
export function createChatPage(page) {
  const getButton = (name) => page.getByRole('button', { name, exact: true });
  const chat = {
    getButton,
    box: page.getByRole('textbox', { name: 'Message' }).last(),
    chips: page.getByRole('list', { name: 'Attached files' }).getByRole('listitem'),
    messages: page.getByRole('article', { name: 'You' }),
    replies: page.getByRole('article', { name: 'Reply' }),
    getChatId: () => page.url().split('/').at(-1),

    async pickFiles(files, opener = getButton('Attach files').first()) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
      await chooser.setFiles(files);
    },

    /** Selects `files` in the file picker, and waits until they are uploaded. */
    async attach(...files) {
      await chat.pickFiles(files);
      for (const { name } of files) await expect(getButton(`Open ${name}`)).toBeVisible();
    },

    async send(text) {
      const before = await chat.replies.count();
      await chat.box.fill(text);
      await chat.box.press('Enter');
      await expect(chat.replies).toHaveCount(before + 1);
    },

    /** Sends a message, and waits for the end of its reply. */
    async sendAndWait(text) {
      await chat.send(text);
      await expect(chat.replies.last()).toHaveAttribute('aria-busy', 'false');
    },

    async chooseModel(name) {
      await page.getByRole('button', { name: /^Model:/ }).click();
      await page.getByRole('button', { name: new RegExp(`^${name} `) }).click();
    },

    async download(link) {
      const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
      return download;
    },

    /** Dispatches a paste or drop event with `files`, and with `texts` keyed by media type. */
    dispatchTransfer: (type, { files = [], texts = {} }) =>
      chat.box.evaluate(
        (box, { type, files, texts }) => {
          const data = new DataTransfer();
          for (const [name, text] of files) data.items.add(new File([text], name));
          for (const entry of Object.entries(texts)) data.setData(...entry);
          const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
          const event =
            type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init);
          const isDefaultAllowed = (type === 'paste' ? box : document.body).dispatchEvent(event);
          return { isDefaultAllowed };
        },
        { type, files, texts },
      ),
  };
  return chat;
}
