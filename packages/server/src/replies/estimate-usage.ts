import type { ModelMessage } from 'ai';
import type { TokenCounts } from '../usage/token-usage.ts';

const charactersPerToken = 4;

function countCharacters({ content }: ModelMessage) {
  if (typeof content === 'string') return content.length;
  return content.reduce((sum, part) => {
    if (part.type === 'tool-result' && part.output.type === 'text')
      return sum + part.output.value.length;
    return sum + ('text' in part ? part.text.length : 0);
  }, 0);
}

/** Estimates a call from the length of its text, for when the provider reports no usage. */
export function estimateUsage(
  instructions: string,
  messages: ModelMessage[],
  responseLength: number,
): TokenCounts {
  const requestLength = messages.reduce(
    (sum, message) => sum + countCharacters(message),
    instructions.length,
  );
  return {
    inputTokens: Math.ceil(requestLength / charactersPerToken),
    outputTokens: Math.ceil(responseLength / charactersPerToken),
  };
}
