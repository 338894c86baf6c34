import type { LanguageModelV4StreamPart } from '@ai-sdk/provider';
import type { LanguageModelMiddleware } from 'ai';

/**
 * Fails a stream that ends without a finish reason. A proxy that times out may close the stream
 * cleanly, and most SDKs would report the partial answer as complete.
 */
export const requireFinishReasonMiddleware: LanguageModelMiddleware = {
  async wrapStream({ doStream }) {
    const { stream, ...rest } = await doStream();
    let hasEnded = false;
    const check = new TransformStream<LanguageModelV4StreamPart, LanguageModelV4StreamPart>({
      transform(part, controller) {
        const reason = part.type === 'finish' ? part.finishReason : undefined;
        if (reason?.unified === 'interrupted' || (reason?.unified === 'other' && !reason.raw))
          return;
        hasEnded ||= part.type === 'finish' || part.type === 'error';
        controller.enqueue(part);
      },
      flush(controller) {
        if (hasEnded) return;
        const error = new Error('The stream ended before the answer was complete.');
        controller.enqueue({ type: 'error', error });
      },
    });
    return { ...rest, stream: stream.pipeThrough(check) };
  },
};
