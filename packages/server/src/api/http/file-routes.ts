import { Refusal } from '@satchel/plugin';
import { Hono, type Context } from 'hono';
import { formatAsMarkdown } from '../../files/extract-whole-file.ts';
import { findFileAttachment } from '../../files/library/queries.ts';
import { toRefusal } from '../../runtime/refusals.ts';
import type { ApiServices } from '../services.ts';
import { requireUser, type Routes } from './context.ts';
import { serveDownload } from './download.ts';
import { createKeepAliveJsonResponse } from './keep-alive-json.ts';
import { receiveFile } from './multipart.ts';

/** The routes for files that are not addressed through a chat. */
export function createFileRoutes(services: ApiServices) {
  const { db, files, projects, limits } = services;
  const receiveUpload = ({ req }: Context<Routes>) =>
    receiveFile(req.raw, { stallMs: limits.uploadStallMs, maxBytes: limits.maxFileBytes });

  async function serveExtraction(c: Context<Routes>) {
    const caller = { userId: requireUser(c).id, signal: c.req.raw.signal };
    const format = c.req.query('format') ?? 'sections';
    if (format !== 'sections' && format !== 'markdown')
      throw new Refusal('bad_request', 'The parameter "format" must be "sections" or "markdown".');
    const { completion } = await files.extractUpload(caller, () => receiveUpload(c));
    // OCR of a long scan can outlast the idle timeout of a proxy.
    return createKeepAliveJsonResponse<object>(
      completion.then((document) =>
        format === 'markdown' ? { ...document, markdown: formatAsMarkdown(document) } : document,
      ),
      (error, hasResponseStarted) => {
        if (!hasResponseStarted) throw error;
        const { reason, message, details } = toRefusal(error);
        if (!caller.signal.aborted) c.get('log').warn({ error }, 'an extraction ended early');
        return { error: { reason, message, details } };
      },
    );
  }

  return new Hono<Routes>()
    .post('/extract', serveExtraction)
    .get('/files/:fileId', async (c) => {
      const attachment = await findFileAttachment(db, requireUser(c).id, c.req.param('fileId'));
      return serveDownload(services, attachment, c.req.raw);
    })
    .post('/projects/:projectId/files', async (c) => {
      const request = { projectId: c.req.param('projectId'), signal: c.req.raw.signal };
      const attachment = await projects.uploadFile(requireUser(c).id, request, () =>
        receiveUpload(c),
      );
      return c.json(attachment, 201);
    });
}
