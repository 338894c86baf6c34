import adapter from '@sveltejs/adapter-static';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vite';

const api = process.env.SATCHEL_DEV_API;

export default defineConfig({
  plugins: [
    sveltekit({
      adapter: adapter({ fallback: 'index.html', precompress: true }),
      // Prompt injection can put any URL into a reply, so cross-origin loads are blocked.
      csp: {
        mode: 'hash',
        directives: {
          'default-src': ['self'],
          'script-src': ['self', 'wasm-unsafe-eval'],
          'style-src': ['self', 'unsafe-inline'],
          'img-src': ['self', 'blob:', 'data:'],
          'font-src': ['self', 'data:'],
          'worker-src': ['self'],
          'object-src': ['none'],
          'frame-src': ['none'],
          'base-uri': ['none'],
          'form-action': ['self'],
        },
      },
    }),
  ],
  server: { proxy: api ? { '/api': api } : {}, fs: { allow: ['../../plugins', '../../packages'] } },
  optimizeDeps: { entries: ['../../plugins/*/{*Preview,tools/*}.svelte'] },
  environments: {
    client: {
      build: {
        rolldownOptions: {
          output: {
            // Apart, the icons and controls that pages share make dozens of chunks that compress poorly.
            codeSplitting: {
              groups: [
                { name: 'shared', test: /@lucide|lib[\\/](ui|workspace)[\\/]/, minShareCount: 2 },
              ],
            },
          },
        },
      },
    },
  },
  // Large chunks, such as the PDF viewer, are lazy-loaded, so the warning limit is 1000 kB.
  build: { chunkSizeWarningLimit: 1000, reportCompressedSize: false },
});
