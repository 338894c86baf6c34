import { decodeTextFile, definePlugin } from '@satchel/plugin';
import { createDocumentReader } from '@satchel/plugin/document';
import { isNotebook, isPage } from './sniff.ts';

const notebook = 'application/x-ipynb+json';

export const markupPlugin = () =>
  definePlugin({
    version: 2,
    accepts: [
      {
        mediaType: 'text/html',
        label: 'HTML',
        extensions: ['html', 'htm', 'xhtml'],
        text: true,
        sniff: isPage,
      },
      {
        mediaType: notebook,
        label: 'Jupyter notebook',
        extensions: ['ipynb'],
        text: true,
        sniff: isNotebook,
      },
    ],

    ...createDocumentReader(async ({ bytes, mediaType }, { images, encoding }) => {
      const source = decodeTextFile(bytes, encoding);
      if (mediaType === notebook)
        return (await import('./notebook.ts')).readNotebook(source, images);
      return (await import('./page.ts')).readPage(source, bytes.length, images);
    }),
  });
