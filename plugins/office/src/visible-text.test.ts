import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { extractFile } from '../test/extract.ts';
import { createDocx, createParagraph, createPptx } from '../test/ooxml.ts';
import { samples } from '../test/samples/index.ts';

/**
 * Elements that contain field codes, format codes or placeholder prompts, which are not displayed.
 */
const invisible =
  /<(w:instrText|c:formatCode|f)\b(?:[^>]*[^/])?>.*?<\/\1>|<p:ph[^>]*\/>(?=.{0,300}Prompt).*?Prompt/gs;

/**
 * Collects the visible words of `bytes` independently of the production parsers. Numbers and single
 * letters may be reformatted.
 */
function collectVisibleWords({ bytes }) {
  const parts = Object.entries(unzipSync(bytes)).filter(([path]) => /\.(xml|xhtml)$/.test(path));
  return parts.flatMap(([, xml]) => {
    const text = Buffer.from(xml)
      .toString()
      .replace(invisible, '')
      .replace(/<[^>]*>|&\w+;/g, ' ');
    return text.match(/\p{L}{2,}|\p{Script=Han}/gu) ?? [];
  });
}

/**
 * Returns the visible words of `file` that are not extracted, unless a note reports omitted
 * content.
 */
async function findUnreportedWords(file) {
  const { text, summary, sections } = await extractFile(file);
  const notes = [...summary.notes, ...sections.map(({ note }) => note)].join(' ');
  const missing = collectVisibleWords(file).filter((word) => !text.includes(word));
  return /Embedded (object|document) left out/.test(notes) ? [] : missing;
}

test.each(samples.filter(({ file }) => file.bytes.toString('latin1', 0, 2) === 'PK'))(
  'extracts or reports all the visible text of: $title',
  async ({ file }) => {
    expect(await findUnreportedWords(file)).toEqual([]);
  },
);

test.each(['w:customXml', 'w:smartTag', 'w:dir', 'w:sdtContent', 'w:moveTo', 'x:futureWrapper'])(
  'keeps the text within %s',
  async (name) => {
    const wrapInElement = (content) => `<${name}>${content}</${name}>`;
    const file = createDocx(
      wrapInElement(createParagraph(wrapInElement('<w:r><w:t>needle</w:t></w:r>'))),
    );
    expect(await findUnreportedWords(file)).toEqual([]);
  },
);

test('gives the footer of notes pages once', async () => {
  const notesFooter =
    '<p:sp><p:nvSpPr><p:nvPr><p:ph type="ftr"/></p:nvPr></p:nvSpPr><p:txBody><a:p><a:r><a:t>Confidential</a:t></a:r></a:p></p:txBody></p:sp>';
  const { text } = await extractFile(
    createPptx([{ notes: 'One' }, { notes: 'Two' }], { notesFooter }),
  );
  expect(text.match(/Confidential/g)).toHaveLength(1);
});

test('detects text that is lost without a note', async () => {
  const file = createDocx(createParagraph('Body'), { unknownPart: createParagraph('Lost') });
  expect(await findUnreportedWords(file)).toEqual(['Lost']);
});
