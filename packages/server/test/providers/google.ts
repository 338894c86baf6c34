import {
  checkAlternation,
  checkImage,
  checkText,
  enforceRule,
  signature,
  formatSse,
  tokens,
} from './mock.ts';

const createChunk = (parts, more = {}) => ({
  candidates: [{ content: { role: 'model', parts }, ...more }],
});

const createModelEntry = (id, method, inputTokenLimit) => ({
  name: `models/${id}`,
  inputTokenLimit,
  outputTokenLimit: 65_536,
  supportedGenerationMethods: [method, 'countTokens'],
});

const statuses = { 401: 'UNAUTHENTICATED', 429: 'RESOURCE_EXHAUSTED', 503: 'UNAVAILABLE' };
const createErrorBody = (code, message) => ({
  error: { code, message, status: statuses[code] ?? 'INVALID_ARGUMENT' },
});

export const google = {
  kind: 'google',
  basePath: '/v1beta',
  chatPath: /^\/v1beta\/models\/[^/]+:streamGenerateContent$/,
  keyHeader: 'x-goog-api-key',
  error: createErrorBody,

  lookUp: (path) =>
    path === '/v1beta/models' && {
      models: [
        createModelEntry('gemini-3.5-flash', 'generateContent', 1_048_576),
        createModelEntry('gemini-2.5-flash', 'generateContent', 1_048_576),
        createModelEntry('gemma-3-27b-it', 'generateContent', 131_072),
        createModelEntry('gemini-2.5-flash-preview-tts', 'generateContent', 8192),
        createModelEntry('gemini-embedding-001', 'embedContent', 2048),
      ],
    },

  validateRequest({ contents }, path) {
    const isGemini3 = path.includes('gemini-3');
    const countParts = (turn, field) => turn?.parts.filter((part) => part[field]).length ?? 0;
    // Function responses form a separate turn, which may be followed by a user turn.
    const turns = contents.filter(
      (turn, index) =>
        !(countParts(turn, 'functionResponse') && contents[index + 1]?.role === 'user'),
    );
    checkAlternation(turns.map(({ role }) => role));
    for (const [index, turn] of contents.entries()) {
      enforceRule(turn.parts.length, 'contents.parts must not be empty');
      enforceRule(
        countParts(turn, 'functionResponse') === countParts(contents[index - 1], 'functionCall'),
        'each function call needs one response',
      );
      const call = turn.parts.find((part) => part.functionCall);
      const signatures = [signature, 'skip_thought_signature_validator'];
      enforceRule(
        !isGemini3 || !call || signatures.includes(call.thoughtSignature),
        'function call is missing a thought_signature',
      );
    }
    const outer = contents.flatMap(({ parts }) => parts);
    const inner = outer.flatMap((part) => part.functionResponse?.parts ?? []);
    enforceRule(
      isGemini3 || !inner.length,
      'multimodal function responses are not supported for this model',
    );
    for (const part of outer) {
      if ('text' in part) checkText(part.text);
      if (part.functionResponse) checkText(JSON.stringify(part.functionResponse.response));
    }
    return [...outer, ...inner].flatMap(({ inlineData }) =>
      inlineData ? [checkImage(inlineData.data, inlineData.mimeType)] : [],
    );
  },

  *generateEvents({ reasoning, text, tool, input }, { generationConfig }) {
    if (reasoning && generationConfig.thinkingConfig?.includeThoughts)
      yield formatSse(createChunk([{ text: reasoning, thought: true }]));
    if (text) yield formatSse(createChunk([{ text }]));
    if (tool)
      yield formatSse(
        createChunk([{ functionCall: { name: tool, args: input }, thoughtSignature: signature }]),
      );
  },

  formatErrorEvent: (message) => formatSse(createErrorBody(503, message)),

  formatFinalEvents: ({ tool }) =>
    formatSse({
      ...createChunk([{ text: '', thoughtSignature: tool ? undefined : signature }], {
        finishReason: 'STOP',
      }),
      usageMetadata: {
        promptTokenCount: tokens.input,
        cachedContentTokenCount: tokens.cached,
        candidatesTokenCount: tokens.output,
      },
    }),
};
