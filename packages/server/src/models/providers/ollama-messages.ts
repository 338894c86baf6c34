import {
  UnsupportedFunctionalityError,
  type LanguageModelV4Message,
  type LanguageModelV4ToolResultOutput,
} from '@ai-sdk/provider';
import { convertToBase64 } from '@ai-sdk/provider-utils';

type Part = Exclude<LanguageModelV4Message['content'], string>[number];

/** Converts a message for Ollama's `/api/chat`, where each tool result is a separate message. */
export function toOllamaMessages({ role, content }: LanguageModelV4Message): object[] {
  if (role === 'system') return [{ role, content }];
  const parts: Part[] = content;
  const filterParts = <Type extends Part['type']>(type: Type) =>
    parts.filter((part): part is Extract<Part, { type: Type }> => part.type === type);
  const joinParts = (type: 'text' | 'reasoning') =>
    filterParts(type)
      .map(({ text }) => text)
      .join('\n\n');

  switch (role) {
    case 'user':
      return [
        { role, content: joinParts('text'), images: filterParts('file').map(encodeFilePart) },
      ];
    case 'assistant': {
      const calls = filterParts('tool-call').map(({ toolCallId, toolName, input }) => ({
        id: toolCallId,
        function: { name: toolName, arguments: input },
      }));
      return [
        { role, content: joinParts('text'), thinking: joinParts('reasoning'), tool_calls: calls },
      ];
    }
    case 'tool':
      return filterParts('tool-result').map(({ toolCallId, toolName, output }) => ({
        role,
        tool_call_id: toolCallId,
        tool_name: toolName,
        content: formatToolResult(output),
      }));
  }
}

function encodeFilePart({ data }: Extract<Part, { type: 'file' }>) {
  return data.type === 'data'
    ? convertToBase64(data.data)
    : throwUnsupportedError('a file without its bytes');
}

function formatToolResult(output: LanguageModelV4ToolResultOutput) {
  if (output.type === 'execution-denied') return output.reason ?? 'The call was denied.';
  if (output.type === 'content') {
    return output.value
      .map((part) =>
        part.type === 'text' ? part.text : throwUnsupportedError('a file in a tool result'),
      )
      .join('\n\n');
  }
  return typeof output.value === 'string' ? output.value : JSON.stringify(output.value);
}

function throwUnsupportedError(functionality: string): never {
  throw new UnsupportedFunctionalityError({ functionality });
}
