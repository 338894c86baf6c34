import { withTemporaryChat, createChat, sendMessage, uploadFile } from '../actions.ts';
import { createUniqueCopy, readFileObject } from '../inputs/documents.ts';
import { generateParagraphs } from '../inputs/prose.ts';
import type { BenchContext } from '../context.ts';
import { compareWithBaseline, startBaseline } from './compare.ts';

export const sendBenchmarks = {
  async photos(context: BenchContext) {
    const { product, user, inputs } = context;
    using baseline = startBaseline({ name: 'resizeTwentyPhotos', path: inputs.photo });
    await withTemporaryChat(user, async (chatId) => {
      for (let count = 0; count < 20; count++) {
        const photo = createUniqueCopy(readFileObject(inputs.photo));
        const { attachmentId } = await uploadFile(user, chatId, photo);
        await sendMessage(product, user, chatId, 'Another.', [attachmentId]);
      }
      await compareWithBaseline(
        context,
        'A send after 20 photos',
        () => sendMessage(product, user, chatId, 'And now?'),
        baseline,
      );
    });
  },

  async history(context: BenchContext) {
    const { product, user } = context;
    const source = generateParagraphs(200);
    function sendWithReply(chatId: string) {
      product.provider.queueText(source.next().value);
      return sendMessage(product, user, chatId, source.next().value);
    }
    await withTemporaryChat(user, async (chatId) => {
      for (let count = 0; count < 100; count++) await sendWithReply(chatId);
      const measure = async () => sendWithReply(await createChat(user));
      await compareWithBaseline(
        { ...context, rounds: context.rounds * 3 },
        'A send after 200 messages, against a first send',
        () => sendWithReply(chatId),
        { measure },
      );
    });
  },
};
