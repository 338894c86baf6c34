import type { Browser } from '@playwright/test';
import type { BenchUser, Product } from './product.ts';
import { model } from './provider.ts';

export const createChat = async ({ client }: BenchUser) =>
  (await client.chats.create.mutate({})).id;

/** Runs `trial` in a new chat and then deletes it, so that its data cannot slow later trials. */
export async function withTemporaryChat<Result>(
  user: BenchUser,
  trial: (chatId: string) => Promise<Result>,
) {
  const chatId = await createChat(user);
  const result = await trial(chatId);
  await user.client.chats.delete.mutate({ chatId });
  return result;
}

type Address = { chatId: string; attachmentId: string };
type Attachment = Awaited<ReturnType<BenchUser['client']['upload']>>;

/** Reloads the attachment after each event, as the composer does. The first event is immediate. */
async function waitForAttachment(
  { client }: BenchUser,
  address: Address,
  isReached: (attachment: Attachment) => boolean,
) {
  const { promise, resolve, reject } = Promise.withResolvers<Attachment>();
  async function reloadAttachment() {
    const attachment = await client.attachments.get.query(address);
    if (attachment.failure) throw new Error(attachment.failure);
    if (isReached(attachment)) resolve(attachment);
  }
  const subscription = client.events.subscribe(undefined, {
    onData: () => void reloadAttachment().catch(reject),
    onError: reject,
  });
  return promise.finally(() => subscription.unsubscribe());
}

/**
 * Returns the times until the upload is answered, until only deferred sections such as scanned
 * pages remain, and until extraction ends. Without `wait`, all three are the first.
 */
export async function uploadFile(
  user: BenchUser,
  chatId: string,
  file: File,
  { wait = true } = {},
) {
  const start = performance.now();
  let attachment = await user.client.upload({ chatId, file });
  const address = { chatId, attachmentId: attachment.id };
  async function measureUntil(isReached: (attachment: Attachment) => boolean) {
    if (wait && !isReached(attachment))
      attachment = await waitForAttachment(user, address, isReached);
    return performance.now() - start;
  }
  return {
    attachmentId: attachment.id,
    readyMs: performance.now() - start,
    firstPassMs: await measureUntil(
      ({ sectionsRead, sectionCount }) => sectionsRead === sectionCount,
    ),
    completeMs: await measureUntil(({ complete }) => complete),
  };
}

/** Waits for the reply, and returns the time until the provider received the request. */
export async function sendMessage(
  { provider }: Product,
  { client }: BenchUser,
  chatId: string,
  text: string,
  attachmentIds: string[] = [],
) {
  const [start, arrival] = [performance.now(), provider.waitForRequest()];
  const { replyId } = await client.messages.send.mutate({ chatId, model, text, attachmentIds });
  const arrivedMs = (await arrival) - start;
  for await (const update of client.reply({ chatId, replyId })) {
    if (update.type === 'end' && update.failure) throw new Error(update.failure.message);
  }
  return arrivedMs;
}

/** Opens a browser tab with the user's session cookie. */
export async function openTab(browser: Browser, { url }: Product, { cookie }: BenchUser) {
  const context = await browser.newContext();
  const [name = '', value = ''] = cookie.split(/=(.*)/);
  await context.addCookies([{ name, value, url }]);
  return context.newPage();
}
