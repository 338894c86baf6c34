import { basename } from 'node:path';
import { withTemporaryChat, uploadFile } from '../actions.ts';
import { readFileObject } from '../inputs/documents.ts';
import { computeGeometricMean, computeMedian } from '../measure.ts';
import type { BenchContext } from '../context.ts';
import type { BaselineJob } from './baselines.ts';
import { printRatio, compareWithBaseline, startBaseline } from './compare.ts';

async function compareUpload(
  context: BenchContext,
  name: BaselineJob['name'],
  path: string,
  work: string,
  { wait = true } = {},
) {
  using baseline = startBaseline({ name, path });
  const [file, firstPassTimes] = [readFileObject(path), [] as number[]];
  async function measureSatchel() {
    const { readyMs, firstPassMs } = await withTemporaryChat(context.user, (chatId) =>
      uploadFile(context.user, chatId, file, { wait }),
    );
    firstPassTimes.push(firstPassMs);
    return readyMs;
  }
  const { ratio, baseline: baselineMs } = await compareWithBaseline(
    context,
    work,
    measureSatchel,
    baseline,
  );
  const firstPassMs = computeMedian(firstPassTimes.slice(1));
  return { ratio, firstPassMs, firstPassRatio: baselineMs / firstPassMs };
}

/** The PDFs of 10 to 400 pages that pdfjs-dist opens, shortest first. */
export async function countPages(paths: string[]) {
  const counted = [];
  for (const path of paths) {
    using baseline = startBaseline({ name: 'pdfjs', path });
    const result = await baseline.runOnce();
    if ('count' in result && result.count >= 10 && result.count <= 400)
      counted.push({ path, pages: result.count });
  }
  return counted.sort((a, b) => a.pages - b.pages);
}

export const uploadBenchmarks = {
  async pdf(context: BenchContext) {
    const results = [];
    for (const { path, pages } of await countPages(context.inputs.pdfs)) {
      const result = await compareUpload(
        context,
        'pdfjs',
        path,
        `${basename(path)}, ${pages} pages`,
      );
      printRatio('… until its text layer is stored', result.firstPassRatio, result.firstPassMs);
      results.push(result);
    }
    printRatio('PDFs, geometric mean', computeGeometricMean(results.map((each) => each.ratio)));
    printRatio(
      '… until their text layers are stored',
      computeGeometricMean(results.map((each) => each.firstPassRatio)),
    );
  },

  photo: (context: BenchContext) =>
    compareUpload(context, 'sharp', context.inputs.photo, '12 MP Display P3 photo'),

  async text(context: BenchContext) {
    for (const [name, library] of [
      ['tiktoken', 'tiktoken'],
      ['gptTokenizer', 'gpt-tokenizer'],
    ] as const) {
      await compareUpload(context, name, context.inputs.text, `20 MB of text, against ${library}`, {
        wait: false,
      });
    }
  },

  async docx(context: BenchContext) {
    for (const path of context.inputs.docxs)
      await compareUpload(context, 'mammoth', path, basename(path));
  },
};
