// The files that the kill trial uploads, and what must be read from each.
import { hash } from 'node:crypto';
import { createZip } from '../../../../plugins/archive/test/archives.ts';
import { createMail } from '../../../../plugins/mail/test/messages.ts';
import { documents, images } from './samples.ts';

export const computeDigest = (bytes) => hash('sha256', bytes);

export const buildLongLines = (marker) =>
  Array.from({ length: 8000 }, (_, line) => `${marker} line ${line}`);

const buildCsv = (marker) =>
  ['label,amount', ...Array.from({ length: 100 }, (_, row) => `${marker},${row + 1}`)].join('\n');

/** A query of the table that `marker` names, with its expected rows. */
export const buildQuery = (marker) => ({
  sql: `SELECT label, count(*), sum(amount) FROM ${marker} GROUP BY label`,
  expectedRows: [[marker, '100', '5050']],
});

function buildContainer(marker, isNested) {
  const entries = {
    [`${marker}.csv`]: buildCsv(marker),
    'a.pdf': documents['a.pdf'](marker),
    'a.docx': documents['a.docx'](marker),
  };
  const zip = createZip(entries);
  const pathPrefix = isNested ? 'a.zip/' : '';
  return {
    name: isNested ? 'forwarded.eml' : 'a.zip',
    bytes: isNested ? createMail('Files', marker, { 'a.zip': zip }) : zip,
    hasTable: true,
    entries: Object.entries(entries).map(([path, bytes]) => ({
      path: pathPrefix + path,
      digest: computeDigest(bytes),
    })),
  };
}

/** Builders by kind. Each file except an image contains `marker`. */
const builders = {
  document(marker, { pick }) {
    const name = pick(Object.keys(documents));
    return { name, bytes: documents[name](marker) };
  },
  image(_marker, { pick }) {
    const name = pick(Object.keys(images));
    return { name, bytes: images[name] };
  },
  longText: (marker) => ({ name: 'long.txt', bytes: buildLongLines(marker).join('\n') }),
  table: (marker) => ({ name: `${marker}.csv`, bytes: buildCsv(marker), hasTable: true }),
  container: (marker, { nextInt }) => buildContainer(marker, nextInt(2) === 1),
};

/** Returns the `bytes` of a file of one of `kinds`, with the fields that its audit needs. */
export function buildUpload(kinds, marker, random) {
  const file = builders[random.pick(kinds)](marker, random);
  return { ...file, marker, digest: computeDigest(file.bytes) };
}
