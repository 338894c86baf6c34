import type { Json } from '@satchel/plugin';
import { z } from 'zod';

export const chatFileName = 'satchel-chat.json';
export const projectFileName = 'satchel-project.json';

const time = z.iso.datetime();
const toolStep = { callId: z.string(), name: z.string() };

const part = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['text', 'reasoning']), text: z.string() }),
  z.object({ type: z.literal('tool-call'), ...toolStep, input: z.custom<Json>() }),
  z.object({
    type: z.literal('tool-result'),
    ...toolStep,
    output: z.string(),
    failed: z.boolean().optional(),
  }),
  z.object({ type: z.literal('attachment'), id: z.string(), whole: z.boolean().optional() }),
  z.object({
    type: z.literal('notice'),
    kind: z.enum([
      'summarised',
      'images_evicted',
      'images_left_out',
      'images_missing',
      'step_limit',
      'length_limit',
      'tools_refused',
      'vision_refused',
      'effort_refused',
      'image_count_refused',
      'window_refused',
      'tool_server_failed',
      'tools_left_out',
    ]),
    names: z.array(z.string()).optional(),
    limit: z.int().optional(),
  }),
]);

const omission = z.union([
  z.object({
    kind: z.literal('truncated'),
    name: z.string(),
    sectionsShown: z.int(),
    sectionCount: z.int(),
    unit: z.enum(['page', 'slide', 'section', 'picture']),
    hasTools: z.boolean(),
  }),
  z.object({ kind: z.literal('viewer'), name: z.string(), viewer: z.string() }),
  z.object({
    kind: z.enum(['unfinished', 'no_vision', 'images_dropped', 'summarised']),
    name: z.string(),
  }),
]);

const message = z.object({
  id: z.string(),
  parentId: z.string().nullable(),
  role: z.enum(['user', 'assistant']),
  status: z.enum(['done', 'stopped', 'failed']),
  createdAt: time,
  day: z.iso.date(),
  model: z.string().nullable(),
  parts: z.array(part),
  failure: z
    .object({
      kind: z.enum(['temporary', 'context_overflow', 'image_refused', 'permanent']),
      message: z.string(),
    })
    .nullable(),
  usage: z
    .object({
      inputTokens: z.number(),
      outputTokens: z.number(),
      cacheReadTokens: z.number(),
      cacheWriteTokens: z.number(),
    })
    .nullable(),
  omissions: z.array(omission).optional(),
  summary: z.object({ text: z.string(), forWindow: z.number().nullable() }).nullable(),
});

const file = z.object({
  id: z.string(),
  name: z.string(),
  /** The path relative to this JSON file, or null if the blob was missing. */
  path: z.string().nullable(),
  mediaType: z.string(),
  sourceMediaType: z.string(),
  size: z.number(),
  /** The size of the user's file, if the exported one is a copy. */
  originalSize: z.int().positive().optional(),
  madeByModel: z.boolean(),
  notes: z.array(z.string()),
  /** The text encoding that the user chose. */
  encoding: z.string().max(40).optional(),
  /** Whether the file belongs to a draft and to no message. */
  unsent: z.boolean().optional(),
  createdAt: time,
});

const draft = z.object({
  replaces: z.string().nullable(),
  text: z.string(),
  model: z.string().nullable(),
  files: z.array(z.object({ id: z.string(), whole: z.boolean() })),
});

export const latestVersion = 2;

/**
 * The export format, which every later release must open. It shares no type with the database
 * schema, so a change there causes a compile error here. Optional fields may be added; a change
 * that an older release would misread needs a new version.
 */
export const satchelChat = z.object({
  format: z.literal('satchel-chat'),
  version: z.literal([1, latestVersion]),
  id: z.string(),
  title: z.string(),
  /** The `id` of the chat's project. */
  projectId: z.string().optional(),
  draft: z.string(),
  /** The main draft, whose text is also in `draft`, and the open edits. */
  drafts: z.array(draft).optional(),
  model: z.string().nullable(),
  createdAt: time,
  updatedAt: time,
  leafId: z.string().nullable(),
  messages: z.array(message),
  files: z.array(file),
});

export type SatchelChat = z.output<typeof satchelChat>;

export const satchelProject = z.object({
  format: z.literal('satchel-project'),
  version: z.literal(latestVersion),
  id: z.string(),
  name: z.string(),
  instructions: z.string(),
  createdAt: time,
  files: z.array(file),
});

export type SatchelProject = z.output<typeof satchelProject>;

/** Returns the oldest format version that can represent a chat, so that older releases open it. */
export function selectVersion({ messages, files }: Pick<SatchelChat, 'messages' | 'files'>) {
  const hasNewerNotice = messages.some(({ parts }) =>
    parts.some((part) => part.type === 'notice' && /_refused$|^tool/.test(part.kind)),
  );
  return hasNewerNotice || !messages.length || files.some(({ unsent }) => unsent) ? 2 : 1;
}
