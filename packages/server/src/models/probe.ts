import { Refusal } from '@satchel/plugin';
import { streamText, tool, type UserContent } from 'ai';
import { z } from 'zod';
import { describeFailure } from './failures.ts';
import type { ConnectedModel } from './model.ts';
import { parseRefusedLimit } from './refused-limit.ts';

/** The 120 s timeout allows a local server to load the model. */
const timeoutMs = 120_000;

/** A 128 × 64 PNG with a yellow square and a green square. */
const probePng =
  'iVBORw0KGgoAAAANSUhEUgAAAIAAAABAAQMAAADoGO08AAAABlBMVEUAoAD/6wDWUjiTAAAACXBIWXMAAAPoAAAD6AG1e1JrAAAAGElEQVQ4y2P4DwUMMDAqMCowKjAqQJwAAPwt/hBIdZkkAAAAAElFTkSuQmCC';

const probeTools = {
  get_code: tool({
    description: 'Returns the code of a door.',
    inputSchema: z.object({ door: z.number() }),
  }),
};

/**
 * Tests with two small requests whether `model` supports tool calls and image input. The responses
 * are verified, because some servers silently discard unsupported input.
 */
export async function probeModel(model: ConnectedModel, signal?: AbortSignal) {
  async function requestAnswer(content: UserContent, tools?: typeof probeTools) {
    const abortSignal = AbortSignal.any([AbortSignal.timeout(timeoutMs), signal ?? []].flat());
    const result = streamText({
      ...model.callSettings,
      model: model.languageModel,
      providerOptions: model.getProviderOptions('probe'),
      messages: [{ role: 'user', content }],
      tools,
      abortSignal,
      maxRetries: 0,
      onError() {},
    });
    for await (const part of result.stream) if (part.type === 'error') throw part.error;
    abortSignal.throwIfAborted();
    return { text: await result.text, callCount: (await result.toolCalls).length };
  }

  function throwUnavailable(error: unknown): never {
    throw new Refusal('unavailable', describeFailure(error).message);
  }

  const tools = await requestAnswer('Get the code of door 7 with your tool.', probeTools).then(
    ({ callCount }) => callCount > 0,
    (error: unknown) =>
      parseRefusedLimit(error)?.fact === 'tools' ? false : throwUnavailable(error),
  );
  const vision = await requestAnswer([
    { type: 'file', mediaType: 'image/png', data: { type: 'data', data: probePng } },
    { type: 'text', text: 'Name the two colours of this image, in English.' },
  ]).then(
    ({ text }) => /yellow/i.test(text) && /green/i.test(text),
    // The first request has already validated the API key and the model id.
    (error: unknown) =>
      describeFailure(error).kind === 'temporary' ? throwUnavailable(error) : false,
  );
  return { vision, tools };
}
