import { Refusal } from '@satchel/plugin';
import { Hono, type Context } from 'hono';
import { requireAvailable } from '../../files/attachments/find.ts';
import type { ApiServices } from '../services.ts';
import { getAttachmentSettings } from '../trpc/attachments.ts';
import { requireUser, type Routes } from './context.ts';
import { serveDownload, serveImage } from './download.ts';
import { guardBody } from './guard-body.ts';
import { receiveFile } from './multipart.ts';

const attachmentPath = '/:chatId/attachments/:attachmentId';

function parseOriginalSize(value: string | undefined) {
  if (value === undefined) return undefined;
  if (/^[1-9]\d{0,14}$/.test(value)) return Number(value);
  throw new Refusal('bad_request', 'The parameter "originalSize" must be a number of bytes.');
}

export function createAttachmentRoutes(services: ApiServices) {
  const { chats, files, limits } = services;
  const loadAttachment = async (c: Context<Routes, typeof attachmentPath>) =>
    requireAvailable(await files.findAttachmentOrEntry(requireUser(c).id, c.req.param()));

  return new Hono<Routes>()
    .get('/attachments/settings', (c) => requireUser(c) && c.json(getAttachmentSettings(services)))
    .post('/:chatId/attachments', async (c) => {
      const { signal } = c.req.raw;
      const address = {
        chatId: c.req.param('chatId'),
        replaces: c.req.query('replaces') || undefined,
      };
      const attachment = await chats.uploadFile(
        { ...address, ownerId: requireUser(c).id, signal },
        async () => ({
          originalSize: parseOriginalSize(c.req.query('originalSize')),
          ...(await receiveFile(c.req.raw, {
            stallMs: limits.uploadStallMs,
            maxBytes: limits.maxFileBytes,
          })),
        }),
      );
      return c.json(attachment, 201);
    })
    .get(attachmentPath, async (c) => {
      const attachment = await loadAttachment(c);
      const response = await serveDownload(services, attachment, c.req.raw);
      const [{ id: userId }, address] = [requireUser(c), c.req.param()];
      if (attachment.ownerId === userId) return response;
      return guardBody(response, () => files.findAttachmentOrEntry(userId, address));
    })
    .get(`${attachmentPath}/view`, async (c) =>
      serveImage(services, await loadAttachment(c), c.req.raw),
    )
    .delete(attachmentPath, async (c) => {
      await files.removeAttachment(requireUser(c).id, c.req.param());
      return c.body(null, 204);
    });
}
