import { create as contentDisposition } from 'content-disposition';
import { parse as parseRange } from 'range-parser';
import { describeForPlugins } from '../../files/attachments/describe.ts';
import type { Attachment } from '../../files/attachments/find.ts';
import { getDownloadName } from '../../files/file-names.ts';
import { createNotFoundRefusal } from '../../runtime/refusals.ts';
import type { ApiServices } from '../services.ts';

/**
 * Prevents a browser from executing a file in the app's origin, or caching it past its deletion.
 */
export const sandboxHeaders = {
  'x-content-type-options': 'nosniff',
  'content-security-policy': 'sandbox',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'private, no-store',
};

/** A small fixed set of sizes, which raises the image cache's hit rate. */
const imageSizes = [160, 320, 640, 1280, 2000];

export async function serveDownload(
  { files, registry }: ApiServices,
  attachment: Attachment,
  request: Request,
) {
  const { name, mediaType, size } = attachment;
  await files.assertStored(attachment);
  const type = registry.findType(mediaType);
  const isInline =
    type?.inline && new URL(request.url).searchParams.get('disposition') === 'inline';
  const headers = new Headers({
    ...sandboxHeaders,
    'content-type': mediaType,
    'content-disposition': contentDisposition(getDownloadName(name, type, registry.types), {
      type: isInline ? 'inline' : 'attachment',
    }),
  });
  // Each request inflates an entry again, so it is served whole.
  if (attachment.entry) {
    headers.set('content-length', String(size));
    const bytes =
      request.method === 'HEAD' ? null : await files.readEntryBytes(attachment, request.signal);
    return new Response(bytes as Uint8Array<ArrayBuffer> | null, { headers });
  }
  headers.set('accept-ranges', 'bytes');

  // A malformed or multi-range `Range` header returns the whole file, as HTTP allows.
  const requested = parseRange(size, request.headers.get('range') ?? '');
  if (requested.type === 'bytes' && requested.code === 2 && !requested.ranges.length) {
    headers.set('content-range', `bytes */${size}`);
    return new Response(null, { status: 416, headers });
  }
  const range =
    requested.type === 'bytes' && requested.ranges.length === 1 ? requested.ranges[0] : undefined;
  if (range) headers.set('content-range', `bytes ${range.start}-${range.end}/${size}`);
  headers.set('content-length', String(range ? range.end - range.start + 1 : size));
  const body = request.method === 'HEAD' ? null : await files.openContent(attachment, { range });
  return new Response(body, { status: range ? 206 : 200, headers });
}

/** Responds with a thumbnail, or with the image of one page. */
export async function serveImage(
  { files, limits, registry }: ApiServices,
  file: Attachment,
  request: Request,
) {
  const query = new URL(request.url).searchParams;
  const page = query.get('page');
  if (page && !/^[1-9]\d{0,8}$/.test(page)) throw createNotFoundRefusal();
  const { attachment, section } = await files.locateSection(file, page ? Number(page) : undefined);
  registry.assertInstalled(attachment.extraction.pluginId);
  if (!describeForPlugins(registry, attachment).viewable) throw createNotFoundRefusal();
  const requestedSize = Number(query.get('size') || 320);
  const maxSide = Math.min(
    imageSizes.find((size) => size >= requestedSize) ?? Infinity,
    limits.maxImageSide,
  );
  await files.assertStored(attachment);
  const { bytes, mediaType } = await files.renderImage(attachment, { section, maxSide });
  return new Response(bytes as Uint8Array<ArrayBuffer>, {
    headers: { ...sandboxHeaders, 'content-type': mediaType },
  });
}
