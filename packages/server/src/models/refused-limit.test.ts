import { expect, test } from 'vitest';
import { parseRefusedLimit } from './refused-limit.ts';

test.each([
  ['"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser', 'tools'],
  ['llama3.2-vision:latest does not support tools', 'tools'],
  ['tools param requires --jinja flag', 'tools'],
  ['No endpoints found that support tool use.', 'tools'],
  ['Function calling is not enabled for models/gemma-3-27b-it', 'tools'],
  ['`tool calling` is not supported with this model', 'tools'],
  ['No endpoints found that support image input', 'vision'],
  ['image input is not supported - hint: you may need to provide the mmproj', 'vision'],
  ['Invalid content type. image_url is only supported by certain models.', 'vision'],
  ['Qwen/Qwen3-8B is not a multimodal model', 'vision'],
  ['At most 0 image(s) may be provided in one prompt.', 'vision'],
  ['messages[9].content must be a string', 'vision'],
  ['Too many images provided. This model supports up to 3 images', 'maxImages', 3],
  ['Total number of images exceeds the maximum allowed of 8.', 'maxImages', 8],
  ['too many images: 11 were provided, but the model supports a maximum of 10', 'maxImages', 10],
  ['At most 1 image(s) may be provided in one request.', 'maxImages', 1],
  ['prompt is too long: 213462 tokens > 200000 maximum', 'contextTokens', 200_000],
  ["This model's maximum context length is 16,385 tokens. You sent 20000", 'contextTokens', 16_385],
  ['request (9000 tokens) exceeds the available context size (8192 tokens)', 'contextTokens', 8192],
  ['Input length (265330) exceeds maximum context length (262144).', 'contextTokens', 262_144],
  ['Your request exceeded model token limit: 262144 (requested: 291351)', 'contextTokens', 262_144],
  ['Range of input length should be [1, 129024]', 'contextTokens', 129_024],
  ['Prompt too long', 'contextTokens'],
  ['Prompt exceeds max length', 'contextTokens'],
  ['prompt too long; exceeded max context length by 2000 tokens', 'contextTokens'],
  ['reasoning_effort "low" is not supported by the chat template', 'reasoningEfforts'],
])('%s', (message, fact, max = undefined) => {
  expect(parseRefusedLimit({ code: 400, message })).toEqual({ fact, max });
});

test.each([
  [400, 'Could not process image'],
  [400, 'This model does not support image format TIFF'],
  [400, 'tools.0.input_schema: anyOf is not supported'],
  [401, 'Incorrect API key'],
  [429, 'Too many images per minute'],
])('%i %s says nothing about the model', (code, message) => {
  expect(parseRefusedLimit({ code, message })).toBeUndefined();
});
