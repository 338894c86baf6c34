import { chromium } from '@playwright/test';
import { globSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir, totalmem } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { benchmarkFeatures } from './features/index.ts';
import { benchmarkRestart } from './footprint.ts';
import { generateDocx, generatePdf, generatePhoto } from './inputs/documents.ts';
import { generateProse } from './inputs/prose.ts';
import { generateSalesCsv } from './inputs/sales.ts';
import { startProduct } from './product.ts';
import { benchmarkBrowserUpload } from './comparisons/browser.ts';
import { benchmarkFirstPdf } from './comparisons/cold-start.ts';
import { printComparisonHeader } from './comparisons/compare.ts';
import { benchmarkProjectSearch } from './comparisons/projects.ts';
import { benchmarkContainers } from './comparisons/containers.ts';
import { benchmarkScan } from './comparisons/scan.ts';
import { sendBenchmarks } from './comparisons/sends.ts';
import { benchmarkTables } from './comparisons/tables.ts';
import { uploadBenchmarks } from './comparisons/uploads.ts';
import { benchmarkWaits } from './comparisons/waits.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    files: { type: 'string' },
    rounds: { type: 'string', default: '7' },
    database: { type: 'string' },
  },
});
const comparisons = {
  ...uploadBenchmarks,
  waits: benchmarkWaits,
  browser: benchmarkBrowserUpload,
  ...sendBenchmarks,
  tables: benchmarkTables,
  projects: benchmarkProjectSearch,
  containers: benchmarkContainers,
  scan: benchmarkScan,
  cold: benchmarkFirstPdf,
};
const parts = { ...comparisons, features: benchmarkFeatures, restart: benchmarkRestart };
const names = positionals.length ? positionals : Object.keys(parts);
const rounds = Number(options.rounds);
if (!names.every((name) => name in parts) || !(rounds >= 1)) {
  console.error(
    `Usage: npm run bench -- [${Object.keys(parts).join(' ')}] [--files DIRECTORY] [--rounds N] [--database URL]`,
  );
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'satchel-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

function saveInput(name: string, content: Uint8Array | string) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

function findUserInputs(extension: string, minBytes: number) {
  if (!options.files) return [];
  const cwd = resolve(process.env.INIT_CWD ?? '', options.files);
  return globSync(`**/*.${extension}`, { cwd })
    .map((name) => join(cwd, name))
    .filter((path) => statSync(path).size >= minBytes);
}

await using browser = await chromium.launch({
  executablePath: process.env.CHROMIUM_PATH,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
});
const [pdfs, docxs] = [findUserInputs('pdf', 0), findUserInputs('docx', 200_000)];
for (const pages of pdfs.length ? [] : [10, 50, 250, 400])
  pdfs.push(saveInput(`made-${pages}.pdf`, await generatePdf(browser, pages)));
if (!docxs.length) docxs.push(saveInput('made-400-chapters.docx', generateDocx(400)));
const inputs = {
  pdfs,
  docxs,
  photo: saveInput('photo.jpg', await generatePhoto()),
  csv: saveInput('sales.csv', generateSalesCsv(25e6)),
  text: saveInput('long.txt', generateProse(20e6)),
};

const product = await startProduct(scratch, options.database);
try {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log(
    `${machine}; Node ${process.versions.node}; ${options.database ? 'PostgreSQL' : 'PGlite'}; medians of ${rounds}.`,
  );
  const context = { product, browser, inputs, rounds, user: await product.signUp() };
  if (names.some((name) => name in comparisons)) printComparisonHeader();
  for (const [name, run] of Object.entries(parts)) if (names.includes(name)) await run(context);
} finally {
  await product.stop();
}
