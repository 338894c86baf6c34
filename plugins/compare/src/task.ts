import { defineChatTask } from '@satchel/plugin';
import type { ComparisonRequest } from './compare-documents.ts';

export const compareTask = defineChatTask(async (request: ComparisonRequest) =>
  (await import('./compare-documents.ts')).compareDocuments(request),
);
