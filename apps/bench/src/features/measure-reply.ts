import { sendMessage } from '../actions.ts';
import { measureDuration } from '../measure.ts';
import { model } from '../provider.ts';
import type { FeatureSession } from './session.ts';

const text = 'Go on.';
let replyCount = 0;

/** Times a message to `chatId` until its reply ends. `queueReply` queues tool calls, or returns text. */
export function measureReply(
  session: FeatureSession,
  feature: string,
  chatId: string,
  queueReply: () => string | void = () => {},
) {
  const { product, user, page } = session;

  /** Returns the last words of the reply. */
  function prepareReply() {
    const ending = `Reply ${++replyCount}.`;
    const start = queueReply() ?? '';
    product.provider.queueText(`${start}\n\n${ending}`);
    return ending;
  }

  return session.measureRepeatedly(feature, {
    async Browser() {
      await session.openPage(`/chat/${chatId}`);
      await page.locator('textarea').fill(text);
      const ending = prepareReply();
      return measureDuration(async () => {
        await page.keyboard.press('Enter');
        await page.locator('article[aria-busy=false]', { hasText: ending }).waitFor();
      });
    },

    async HTTP() {
      prepareReply();
      const sent = await session.fetchBlob('/api/trpc/messages.send', { chatId, model, text });
      const { result } = JSON.parse(await sent.text()) as { result: { data: { replyId: string } } };
      await session.queryOverHttp('messages.watch', { chatId, replyId: result.data.replyId });
    },

    async 'Typed client'() {
      prepareReply();
      await sendMessage(product, user, chatId, text);
    },

    Terminal() {
      prepareReply();
      return session.runCli('ask', '--chat', chatId, '--model', model, text);
    },
  });
}
