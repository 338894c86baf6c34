import type { AttachmentView, ExtractedDocument } from '@satchel/server';
import type { Connection } from './connection.ts';
import { parseWireError, type WireError } from './error.ts';
import { postFile, type PostFileOptions } from './post-file.ts';

export interface AttachmentAddress {
  chatId: string;
  attachmentId: string;
}

export interface UploadOptions extends PostFileOptions {
  chatId: string;
  /** The id of a message that is being edited. The file is added to that edit's draft. */
  replaces?: string;
  /** If `file` is a reduced copy, the size of the original in bytes. */
  originalSize?: number;
}

export interface ExtractOptions extends PostFileOptions {
  /** With `markdown`, the result also has the whole file as one text. */
  format?: 'sections' | 'markdown';
}

type AttachmentRequest = AttachmentAddress & { signal?: AbortSignal };

/** Creates the file transfer methods, which use plain HTTP instead of tRPC. */
export function createFileMethods(connection: Connection) {
  const { api, request } = connection;
  const getCollectionUrl = (chatId: string) =>
    `${api}/chat/${encodeURIComponent(chatId)}/attachments`;
  const getAttachmentUrl = ({ chatId, attachmentId }: AttachmentAddress) =>
    `${getCollectionUrl(chatId)}/${encodeURIComponent(attachmentId)}`;
  const getFileUrl = ({ fileId }: { fileId: string }) =>
    `${api}/files/${encodeURIComponent(fileId)}`;

  return {
    /** Adds a file to a chat's draft. Send its `id` with a message. */
    upload({ chatId, replaces, originalSize, ...file }: UploadOptions) {
      const query = new URLSearchParams({
        ...(replaces && { replaces }),
        ...(originalSize && { originalSize: String(originalSize) }),
      });
      const url = getCollectionUrl(chatId) + (query.size ? `?${query}` : '');
      return postFile<AttachmentView>(connection, url, file);
    },

    uploadToProject: ({ projectId, ...file }: PostFileOptions & { projectId: string }) =>
      postFile<AttachmentView>(
        connection,
        `${api}/projects/${encodeURIComponent(projectId)}/files`,
        file,
      ),

    /** Returns the text of a whole file. The server stores nothing. */
    async extract({ format = 'sections', ...file }: ExtractOptions) {
      const result = await postFile<
        (ExtractedDocument & { markdown?: string }) | { error: WireError }
      >(connection, `${api}/extract?format=${format}`, file);
      // A long extraction that fails has already sent the status 200.
      if ('error' in result) throw parseWireError(result.error);
      return result;
    },

    /** The bytes of a file from `files.list`, as a response whose body has not been read. */
    downloadFile: (file: { fileId: string; signal?: AbortSignal }) =>
      request(getFileUrl(file), { signal: file.signal }),

    /** The URL of a file from `files.list`, which authenticates by cookie. */
    fileUrl: getFileUrl,

    /** Deletes a file that has not been sent. */
    removeAttachment: async (file: AttachmentRequest) =>
      void (await request(getAttachmentUrl(file), { method: 'DELETE', signal: file.signal })),

    /** The stored bytes, as a response whose body has not been read. */
    download: (file: AttachmentRequest) => request(getAttachmentUrl(file), { signal: file.signal }),

    /**
     * A URL that authenticates by cookie. With `inline`, a browser displays an image, audio or
     * video.
     */
    downloadUrl: (file: AttachmentAddress & { inline?: boolean }) =>
      getAttachmentUrl(file) + (file.inline ? '?disposition=inline' : ''),

    /**
     * Returns the URL of an image of the file, or of `page`. `size` is the longer side in pixels.
     */
    viewUrl({ page, size, ...file }: AttachmentAddress & { page?: number; size?: number }) {
      const query = [page && `page=${page}`, size && `size=${size}`].filter(Boolean).join('&');
      return `${getAttachmentUrl(file)}/view${query && `?${query}`}`;
    },
  };
}
