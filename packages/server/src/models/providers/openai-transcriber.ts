import { createOpenAI } from '@ai-sdk/openai';
import type { TranscriptionModelV4 } from '@ai-sdk/provider';
import { z } from 'zod';
import { getClientSettings, type Endpoint } from './provider.ts';

const transcriptionSchema = z.object({
  text: z.string(),
  segments: z.array(z.object({ start: z.number(), end: z.number(), text: z.string() })).catch([]),
});

/** The SDK requires these fields of each segment, and most compatible servers omit some. */
const unusedSegmentFields = {
  id: 0,
  seek: 0,
  tokens: [],
  temperature: 0,
  avg_logprob: 0,
  compression_ratio: 0,
  no_speech_prob: 0,
};

const withCompleteSegments =
  (baseFetch: typeof fetch): typeof fetch =>
  async (input, init) => {
    const response = await baseFetch(input, init);
    if (!response.ok) return response;
    const parsed = transcriptionSchema.safeParse(await response.json().catch(() => undefined));
    if (!parsed.success) throw new Error('The answer is not a transcript. Check the address.');
    const { text, segments } = parsed.data;
    return Response.json({
      text,
      segments: segments.map((segment) => ({ ...unusedSegmentFields, ...segment })),
    });
  };

/** Creates a model for the `/audio/transcriptions` route of OpenAI or a compatible server. */
export function createOpenAITranscriber(endpoint: Endpoint, modelId: string): TranscriptionModelV4 {
  const settings = getClientSettings(endpoint);
  // OpenAI's GPT models refuse the format that has times, and the SDK knows what they take.
  if (modelId.startsWith('gpt-')) return createOpenAI(settings).transcription(modelId);
  const model = createOpenAI({
    ...settings,
    fetch: withCompleteSegments(settings.fetch),
  }).transcription(modelId);
  const providerOptions = { openai: { responseFormat: 'verbose_json' } };
  return {
    specificationVersion: 'v4',
    provider: model.provider,
    modelId,
    doGenerate: (options) => model.doGenerate({ ...options, providerOptions }),
  };
}
