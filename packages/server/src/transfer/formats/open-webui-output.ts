import { z } from 'zod';
import {
  createDataUrlPart,
  createOmission,
  createTextParts,
  createToolStepParts,
  type ForeignPart,
} from './foreign.ts';
import { makeLenientArray, optionalJsonText, optionalText } from './format.ts';

const pieces = makeLenientArray(z.object({ text: optionalText, image_url: optionalText }));

/** An item of a reply's `output`, which follows OpenAI's Responses API. */
export const outputItem = z.object({
  type: optionalText,
  call_id: optionalText,
  name: optionalText,
  arguments: optionalJsonText,
  action: optionalJsonText,
  code: optionalText,
  content: pieces,
  summary: pieces,
  output: z.unknown().optional(),
  files: makeLenientArray(z.object({ url: optionalText })),
});

type Item = z.output<typeof outputItem>;

const joinTextFragments = (items: z.output<typeof pieces>) =>
  items.map(({ text }) => text).join('');

/** A function's `output` is an array of text parts, and the code interpreter's is an object. */
const formatOutput = (output: unknown) =>
  Array.isArray(output) ? joinTextFragments(pieces.parse(output)) : optionalJsonText.parse(output);

export function convertOutput(items: Item[], messageIndex: number) {
  const results = new Map(
    items.filter(({ type }) => type === 'function_call_output').map((item) => [item.call_id, item]),
  );
  return items.flatMap((item, index): ForeignPart[] => {
    const { type = 'message', content, summary } = item;
    const callId = `call_${messageIndex}_${index}`;
    switch (type) {
      case 'message':
        return createTextParts(joinTextFragments(content));
      case 'reasoning':
        return createTextParts(joinTextFragments(content) || joinTextFragments(summary), type);
      case 'function_call': {
        const output = formatOutput(results.get(item.call_id)?.output);
        return createToolStepParts(callId, item.name, item.arguments, output);
      }
      case 'function_call_output':
        return [
          ...pieces.parse(item.output).flatMap(({ image_url }) => image_url ?? []),
          ...item.files.flatMap(({ url }) => url ?? []),
        ].map((url) => createDataUrlPart(url, { type: 'image' }));
      case 'open_webui:code_interpreter': {
        const input = JSON.stringify({ code: item.code });
        return createToolStepParts(callId, 'code_interpreter', input, formatOutput(item.output));
      }
      default:
        // A provider-executed tool call, such as `web_search_call`.
        return type.endsWith('_call')
          ? createToolStepParts(callId, type.replace(/_call$/, ''), item.action)
          : [createOmission('unknown')];
    }
  });
}
