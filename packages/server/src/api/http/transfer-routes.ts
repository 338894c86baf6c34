import { create as contentDisposition } from 'content-disposition';
import { Hono, type Context } from 'hono';
import { ReadableStream as WebStream } from 'node:stream/web';
import { assertNotSuspended } from '../../auth/admission.ts';
import { toRefusal } from '../../runtime/refusals.ts';
import type { ApiServices } from '../services.ts';
import { requireUser, type Routes } from './context.ts';
import { sandboxHeaders } from './download.ts';
import { guardBody } from './guard-body.ts';
import { createKeepAliveJsonResponse } from './keep-alive-json.ts';
import { receiveFile } from './multipart.ts';

export function createTransferRoutes({ db, transfer, limits }: ApiServices) {
  async function serveExport(c: Context<Routes>) {
    const { id: userId } = requireUser(c);
    const { name, body } = await transfer.exportChats(userId, c.req.param('chatId'));
    const response = new Response(WebStream.from(body) as ReadableStream<Uint8Array>, {
      headers: {
        ...sandboxHeaders,
        'content-type': 'application/zip',
        'content-disposition': contentDisposition(name),
      },
    });
    return guardBody(response, () => assertNotSuspended(db, userId));
  }

  async function receiveImport(c: Context<Routes>) {
    const request = c.req.raw;
    const { result, completion, signal } = await transfer.startImport(
      { ownerId: requireUser(c).id, signal: request.signal },
      () =>
        receiveFile(request, { stallMs: limits.uploadStallMs, maxBytes: limits.maxImportBytes }),
    );
    // If any chat was imported, the response must include the result even after a failure.
    return createKeepAliveJsonResponse(
      completion.then(() => result),
      (error, hasResponseStarted) => {
        if (!hasResponseStarted && !result.chatIds.length && !result.projectIds.length) throw error;
        const { reason, message } = toRefusal(error);
        if (!signal.aborted) c.get('log').warn({ error }, 'an import ended early');
        return { ...result, failure: { reason, message } };
      },
    );
  }

  return new Hono<Routes>()
    .get('/chat/:chatId/export', serveExport)
    .get('/export', serveExport)
    .post('/imports', receiveImport);
}
