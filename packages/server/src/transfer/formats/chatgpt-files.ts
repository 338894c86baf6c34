import { basename } from 'node:path/posix';
import { json } from 'node:stream/consumers';
import { z } from 'zod';
import type { Entry } from '../import/archive.ts';
import { makeLenientArray, optionalText } from './format.ts';

const maxIndexBytes = 16 * 2 ** 20;
const maxShards = 10_000;

/** `file-<id>-<name>`, `file_<hex>-sanitized.<ext>` or `<id>.dat`. */
const assetName = /^(file[-_][^-.]+)(?:-(.+)|\..*)?$/s;

const assetNames = z.record(z.string(), optionalText);
const library = makeLenientArray(z.object({ file_id: z.string(), file_name: optionalText }));
const manifest = z.object({
  logical_files: z.object({
    'conversations.json': z.object({ files: makeLenientArray(z.string()) }),
  }),
});

export type Assets = Awaited<ReturnType<typeof indexAssets>>;

/** Returns a lookup of the bytes and name of an upload or generated image by asset id. */
export async function indexAssets(entries: Entry[]) {
  const byId = new Map<string, { entry: Entry; name?: string }>();
  for (const entry of entries) {
    const base = basename(entry.name);
    const [, id, name] = assetName.exec(base) ?? [];
    if (base.endsWith('.dat')) byId.set(base.slice(0, -4), { entry });
    if (id && !byId.get(id)?.name) byId.set(id, { entry, name });
  }

  const names = new Map<string, string | undefined>();
  for (const file of (await readIndex(entries, 'library_files.json', library)) ?? [])
    names.set(file.file_id, file.file_name);
  const listed = await readIndex(entries, 'conversation_asset_file_names.json', assetNames);
  for (const [stored, name] of Object.entries(listed ?? {}))
    names.set(basename(stored, '.dat'), name);

  return (id: string, name?: string) => {
    const asset = byId.get(id);
    return { id, name: name || names.get(id) || asset?.name || id, bytes: asset?.entry.read };
  };
}

/** Returns the conversation files that the manifest lists but the archive lacks. */
export async function findMissingShards(entries: Entry[]) {
  const listed = await readIndex(entries, 'export_manifest.json', manifest);
  const present = new Set(entries.map(({ name }) => basename(name)));
  const shards = listed?.logical_files['conversations.json'].files.slice(0, maxShards) ?? [];
  return shards.filter((name) => !present.has(basename(name)));
}

/** Returns undefined for a missing or invalid index, since chats can be imported without it. */
async function readIndex<Value>(entries: Entry[], name: string, schema: z.ZodType<Value>) {
  const entry = entries.find((entry) => basename(entry.name) === name);
  if (!entry || entry.size > maxIndexBytes) return undefined;
  return schema.safeParse(await json(entry.read()).catch(() => undefined)).data;
}
