import { z } from 'zod';

const multiline = z.union([z.string(), z.array(z.string()).transform((lines) => lines.join(''))]);

/** Alternative representations of one value, by media type. */
const mimeBundleSchema = z.record(z.string(), multiline.catch(''));

const outputSchema = z.object({
  text: multiline.optional(),
  ename: z.string().optional(),
  evalue: z.string().optional(),
  traceback: z.array(z.string()).default([]),
  data: mimeBundleSchema.default({}),
});

const cellSchema = z.object({
  cell_type: z.string(),
  source: multiline.default(''),
  outputs: z.array(outputSchema).default([]),
  attachments: z.record(z.string(), mimeBundleSchema).catch({}),
});

const notebookSchema = z.object({
  cells: z.array(cellSchema),
  metadata: z
    .object({ language_info: z.object({ name: z.string() }) })
    .optional()
    .catch(undefined),
});

export type MimeBundle = z.infer<typeof mimeBundleSchema>;
export type Output = z.infer<typeof outputSchema>;
export type Cell = z.infer<typeof cellSchema>;

/** Parses `json`, and returns undefined if it is not a valid notebook. */
export function parseNotebook(json: string) {
  try {
    return notebookSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
