import { createDocx, createParagraph, createRun } from '../ooxml.ts';

const createCell = (text, properties = '') =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${createParagraph(text)}</w:tc>`;
const createRow = (...cells) =>
  `<w:tr>${cells.map((cell) => (cell.startsWith('<') ? cell : createCell(cell))).join('')}</w:tr>`;
const createItem = (text, level = 0, id = 1, properties = '') =>
  createParagraph(
    text,
    `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${id}"/></w:numPr>${properties}`,
  );
const createLevel = (level, format, template, extra = '') =>
  `<w:lvl w:ilvl="${level}">${extra}<w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${template}"/></w:lvl>`;
const createNumbering = (...levels) =>
  `<w:abstractNum w:abstractNumId="1">${levels.join('')}</w:abstractNum>
  <w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num><w:num w:numId="2"><w:abstractNumId w:val="1"/></w:num>
  <w:num w:numId="3"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>`;
const clauses = createNumbering(
  createLevel(0, 'decimal', '%1.'),
  createLevel(1, 'decimal', '%1.%2'),
);
const createField = (instruction, result = '', data = '') =>
  `<w:r><w:fldChar w:fldCharType="begin"><w:ffData>${data}</w:ffData></w:fldChar><w:instrText>${instruction}</w:instrText><w:fldChar w:fldCharType="separate"/></w:r>${createRun(result)}<w:r><w:fldChar w:fldCharType="end"/></w:r>`;
const createMath = (text) => `<m:r><m:t>${text}</m:t></m:r>`;
const textBox = `<w:txbxContent>${createParagraph('Boxed')}</w:txbxContent>`;
const image =
  '<w:r><w:drawing><wp:inline><wp:docPr descr="our logo"/><a:blip r:embed="image"/></wp:inline></w:drawing></w:r>';

export const equation = `<m:oMath>${createMath('x=')}<m:f><m:num><m:rad><m:deg/><m:e><m:sSup><m:e>${createMath('b')}</m:e><m:sup>${createMath('2')}</m:sup></m:sSup></m:e></m:rad></m:num><m:den>${createMath('2a')}</m:den></m:f></m:oMath>`;

/** Each sample is a file and its expected text. */
export const docxSamples = {
  'headings, emphasis and merged cells': [
    createDocx(
      createParagraph(
        createRun('Old', '<w:strike/>') + createRun(' costs'),
        '<w:outlineLvl w:val="0"/>',
      ) +
        createParagraph(createRun('Very ', '<w:b/>') + createRun('high', '<w:b/>')) +
        `<w:tbl>${createRow(createCell('Item', '<w:gridSpan w:val="2"/>'))}${createRow('a|b', '3')}${createRow(createCell('', '<w:vMerge/>'), '4')}</w:tbl>`,
    ),
    '# ~~Old~~ costs\n\n**Very high**\n\n| Item | ← |\n| --- | --- |\n| a\\|b | 3 |\n| a\\|b (merged) | 4 |',
  ],
  'tracked changes': [
    createDocx(
      createParagraph(
        `${createRun('Cap: ')}<w:del w:author="Ann"><w:r><w:delText>$5,000,000</w:delText></w:r></w:del><w:ins w:author="Bo">${createRun('$50')}</w:ins><w:ins w:author="Bo">${createRun(',000')}</w:ins>`,
      ),
    ),
    'Cap: <del author="Ann">$5,000,000</del><ins author="Bo">$50,000</ins>',
  ],
  'a deleted row, and rows in a content control': [
    createDocx(
      `<w:tbl>${createRow('a', 'b')}<w:sdt><w:sdtContent>${createRow('<w:trPr><w:del w:author="Ann"/></w:trPr>', 'c', 'd')}</w:sdtContent></w:sdt></w:tbl>`,
    ),
    '| a | b |\n| --- | --- |\n| <del author="Ann">c</del> | <del author="Ann">d</del> |',
  ],
  'clauses that continue across list instances, and restart': [
    createDocx(
      createItem('A') +
        createItem('B', 1, 2) +
        createItem('C') +
        createItem('D', 1, 2) +
        createItem('E', 0, 3) +
        createItem('F', 0, 3),
      { numbering: clauses },
    ),
    '1. A\n   1.1 B\n2. C\n   2.1 D\n1. E\n2. F',
  ],
  'a deleted clause, which is not counted': [
    createDocx(createItem('', 0, 1, '<w:rPr><w:del w:author="Ann"/></w:rPr>') + createItem('B'), {
      numbering: clauses,
    }),
    '<del author="Ann">1.</del>\n1. B',
  ],
  'legal numbering through styles': [
    createDocx(
      createParagraph('Terms', '<w:pStyle w:val="H"/>') +
        createParagraph('Rent', '<w:pStyle w:val="S"/>'),
      {
        numbering: createNumbering(
          createLevel(0, 'upperRoman', 'Article %1'),
          createLevel(1, 'decimalZero', 'Section %1.%2', '<w:pStyle w:val="S"/><w:isLgl/>'),
        ),
        styles:
          '<w:style w:styleId="N"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style><w:style w:styleId="H"><w:name w:val="heading 1"/><w:basedOn w:val="N"/></w:style><w:style w:styleId="S"><w:basedOn w:val="N"/></w:style>',
      },
    ),
    '# Article I Terms\n\nSection 1.01 Rent',
  ],
  'scripts, symbols and hidden text': [
    createDocx(
      createParagraph(
        `${createRun('10')}${createRun('-3', '<w:rStyle w:val="Up"/>')}${createRun('m', '<w:rFonts w:ascii="Symbol"/>')}${createRun('g CO')}${createRun('2', '<w:vertAlign w:val="subscript"/>')}<w:r><w:noBreakHyphen/><w:sym w:font="Wingdings" w:char="F0FD"/></w:r>${createRun(' secret', '<w:vanish/>')}`,
      ),
      {
        styles:
          '<w:style w:styleId="Up"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>',
      },
    ),
    '10⁻³μg CO₂-☒ [Hidden text: secret]',
  ],
  'a nested table': [
    createDocx(
      `<w:tbl>${createRow('a', `<w:tc><w:tbl>${createRow('b', 'c')}${createRow('d', 'e')}</w:tbl></w:tc>`)}</w:tbl>`,
    ),
    '| a | b; c<br>d; e |\n| --- | --- |',
  ],
  ruby: [
    createDocx(
      createParagraph(
        `<w:r><w:ruby><w:rt>${createRun('やま')}</w:rt><w:rubyBase>${createRun('山')}</w:rubyBase></w:ruby></w:r>`,
      ),
    ),
    '山(やま)',
  ],
  'fields and legacy form controls': [
    createDocx(
      createParagraph(
        createField(
          'FORMCHECKBOX',
          '',
          '<w:checkBox><w:default w:val="0"/><w:checked/></w:checkBox>',
        ) +
          createField(
            'FORMDROPDOWN',
            '',
            '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Red"/><w:listEntry w:val="Blue"/></w:ddList>',
          ) +
          createField('SYMBOL 109 \\f "Symbol"') +
          createField('HYPERLINK "https://example.com"', 'site'),
      ),
    ),
    '☒Blueμ[site](https://example.com)',
  ],
  'a footnote, a comment and a page header': [
    createDocx(
      createParagraph(
        `<w:commentRangeStart w:id="1"/>${createRun('R&amp;D')}<w:commentRangeEnd w:id="1"/><w:r><w:footnoteReference w:id="7"/><w:commentReference w:id="1"/></w:r>`,
      ) + createParagraph('Next'),
      {
        footnotes: `<w:footnote w:id="7">${createParagraph('Source')}</w:footnote>`,
        comments: `<w:comment w:id="1" w:author="Ann">${createParagraph('Why?')}</w:comment>`,
        header: createParagraph('Draft') + createParagraph('12'),
      },
    ),
    'R&D[^1]\n\n[^1]: Source\n\n[Comment by Ann on “R&D”: Why?]\n\nNext\n\n## Page headers and footers\n\nDraft',
  ],
  'a text box, once': [
    createDocx(
      createParagraph(
        `${createRun('Body')}<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:anchor><a:graphicData><wps:wsp><wps:txbx>${textBox}</wps:txbx></wps:wsp></a:graphicData></wp:anchor></w:drawing></mc:Choice><mc:Fallback><w:pict>${textBox}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
      ),
    ),
    'Body\n\nBoxed',
  ],
  'an equation': [
    createDocx(createParagraph(`<m:oMathPara>${equation}</m:oMathPara>`)),
    'x=(√(b^2))/(2a)',
  ],
  'an HTML altChunk': [
    createDocx('<w:altChunk r:id="chunk"/>', { chunk: '<p>Worn <b>belt</b>' }),
    'Worn **belt**',
  ],
  'an RTF altChunk': [createDocx('<w:altChunk r:id="chunk"/>', { chunk: '{\\rtf1 Worn}' }), 'Worn'],
  'a DOCX altChunk': [
    createDocx('<w:altChunk r:id="chunk"/>', { chunk: createDocx(createParagraph('Worn')).bytes }),
    'Worn',
  ],
  'nothing but an image, twice': [
    createDocx(createParagraph(image + image)),
    '[Image 1: our logo][Image 1: our logo]\n',
  ],
};
