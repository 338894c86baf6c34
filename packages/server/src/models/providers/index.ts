import type { ConnectionKind } from '../connections.ts';
import { anthropic } from './anthropic.ts';
import { google } from './google.ts';
import { ollama } from './ollama.ts';
import { openaiCompatible } from './openai-compatible.ts';
import { openai } from './openai.ts';
import { openrouter } from './openrouter.ts';
import type { Provider } from './provider.ts';

export const providers: Record<ConnectionKind, Provider> = {
  openai,
  anthropic,
  google,
  openrouter,
  ollama,
  'openai-compatible': openaiCompatible,
};
