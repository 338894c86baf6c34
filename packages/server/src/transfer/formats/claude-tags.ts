import { createTextParts, createToolStepParts, type ForeignPart } from './foreign.ts';

/** The last element of a stopped reply may lack its closing tag. */
const elementPattern = /<(antArtifact|antThinking)\b([^<>]*)>([^]*?)(?:<\/\1>|$)/g;

/** Converts the tags of older replies to the reasoning and tool steps that newer exports have. */
export function convertTaggedText(text: string, callIdPrefix: string): ForeignPart[] {
  const elements = [...text.matchAll(elementPattern)];
  if (!elements.length) return createTextParts(text);
  let offset = 0;
  const parts = elements.flatMap(
    ({ 0: element, 1: tag, 2: attributes = '', 3: body = '', index }) => {
      const leadingParts = createTextParts(text.slice(offset, index).trim());
      offset = index + element.length;
      if (tag === 'antThinking')
        return [...leadingParts, ...createTextParts(body.trim(), 'reasoning')];
      const fields = attributes
        .matchAll(/\s(\w+)="([^"]*)"/g)
        .map(([, name = '', value]) => [name, value] as const);
      const input = JSON.stringify({ ...Object.fromEntries(fields), content: body.trim() });
      return [
        ...leadingParts,
        ...createToolStepParts(`${callIdPrefix}_${index}`, 'artifacts', input),
      ];
    },
  );
  return [...parts, ...createTextParts(text.slice(offset).trim())];
}
