import { createFile, png } from '../containers.ts';
import { createDoc, createEpub, createOpenDocument } from '../other-formats.ts';

const createRtf = (body) =>
  createFile(
    'rtf',
    String.raw`{\rtf1\ansi\ansicpg1251{\fonttbl{\f1\fcharset2 Symbol;}{\f2\fcharset128 Mincho;}}{\*\revtbl{Unknown;}{Ann;}}` +
      `${body}}`,
  );
const createStyle = (name, properties) =>
  `<style:style style:name="${name}" style:family="text"><style:text-properties ${properties}/></style:style>`;
const createSpan = (style, text) => `<text:span text:style-name="${style}">${text}</text:span>`;
const createChange = (kind, content = '') =>
  `<text:changed-region text:id="${kind}"><text:${kind}><office:change-info><dc:creator>Ann</dc:creator></office:change-info>${content}</text:${kind}></text:changed-region>`;
const createItem = (text, sublist = '') =>
  `<text:list-item><text:p>${text}</text:p>${sublist}</text:list-item>`;
const redline = 'Pay <del author="Ann">five</del><ins author="Ann">six</ins>';

/** Each sample is a file and its expected text. */
export const documentSamples = {
  'DOC with tracked changes': [
    createDoc([['Pay '], ['five', '000801'], ['six', '010801'], ['\r']]),
    redline,
  ],
  'DOC with symbols, scripts and hidden text': [
    createDoc([
      ['10'],
      ['9', '482a01'],
      ['m', '4f4a0100'],
      ['(', '096a0100b1f0'],
      ['old', '370801'],
      ['secret', '3c0801'],
      ['\r'],
    ]),
    '10⁹μ±~~old~~[Hidden text: secret]',
  ],
  'DOC with a list, a field and a table': [
    createDoc([
      ['one\rtwo\r', '', '0b460100'],
      ['\x13 DATE \x14May\x15\r'],
      ['a\x07b\x07', '', '162401'],
      ['\x07', '', '162401172401'],
    ]),
    '(iv) one\n(v) two\n\nMay\n\n| a | b |\n| --- | --- |',
  ],
  'RTF with tracked changes': [
    createRtf(String.raw`Pay {\deleted\revauthdel1 five}{\revised\revauth1 six}\par`),
    redline,
  ],
  'RTF with code pages, symbols and scripts': [
    createRtf(
      String.raw`\'c4\'e0 {\f2\'8e\'52} \u233?{\f1 m}g m\super 2\nosupersub  {\strike old}{\v secret}`,
    ),
    'Да 山 éμg m² ~~old~~[Hidden text: secret]',
  ],
  'RTF with a list, a note, a check box and a table': [
    createRtf(
      String.raw`{\header Draft}{\listtext 2.1\tab}Rent{\footnote Net}\par{\field{\*\fldinst FORMCHECKBOX{\*\formfield{\fftype1\ffres1}}}{\fldrslt}}\par\trowd\cellx900\cellx1800\intbl a\cell b\cell\row\trowd\cellx1800 c\cell\row\pard`,
    ),
    '2.1 Rent[^1]\n\n[^1]: Net\n\n☒\n\n| a | b |\n| --- | --- |\n| c | ← |\n\n## Page headers and footers\n\nDraft',
  ],
  'RTF with list numbers only in its list table': [
    createRtf(
      String.raw`{\*\listtable{\list{\listlevel\levelnfc4\levelstartat3{\leveltext\'02\'00);}}\listid7}}{\*\listoverridetable{\listoverride\listid7\ls1}}\ls1 One\par Two\par`,
    ),
    'c) One\nd) Two',
  ],
  'RTF with an image and an equation': [
    createRtf(
      String.raw`{\*\shppict{\pict\pngblip ${png.toString('hex')}}}{\nonshppict{\pict 00}}{\mmath{\*\moMath{\mf{\mnum{\mr a}}{\mden{\mr b}}}}}`,
    ),
    '[Image 1]a/b\n',
  ],
  'ODT with tracked changes': [
    createOpenDocument(
      'odt',
      `<text:tracked-changes>${createChange('deletion', '<text:p>five</text:p>')}${createChange('insertion')}</text:tracked-changes><text:p>Pay <text:change text:change-id="deletion"/><text:change-start text:change-id="insertion"/>six<text:change-end text:change-id="insertion"/></text:p>`,
    ),
    redline,
  ],
  'ODT with styles, ruby and a comment': [
    createOpenDocument(
      'odt',
      `<text:h text:outline-level="2">Plan</text:h><text:p>5 ${createSpan('greek', 'm')}m${createSpan('up', '2')} ${createSpan('off', 'secret')} <text:ruby><text:ruby-base>山</text:ruby-base><text:ruby-text>やま</text:ruby-text></text:ruby><office:annotation><text:p>Sure?</text:p></office:annotation></text:p>`,
      {
        styles:
          createStyle('up', 'style:text-position="super 58%"') +
          createStyle('greek', 'style:font-name="Symbol"') +
          createStyle('off', 'text:display="none"'),
      },
    ),
    '## Plan\n\n5 μm² [Hidden text: secret] 山(やま)\n\n[Comment: Sure?]',
  ],
  'ODT with a continued list': [
    createOpenDocument(
      'odt',
      `<text:list text:style-name="L">${createItem('A')}</text:list><text:p>Aside</text:p><text:list text:style-name="L" text:continue-numbering="true">${createItem('B', `<text:list>${createItem('C')}</text:list>`)}</text:list>`,
      {
        styles:
          '<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix="."/><text:list-level-style-number text:level="2" style:num-format="a" text:display-levels="2"/></text:list-style>',
      },
    ),
    '1. A\n\nAside\n\n2. B\n   2.a C',
  ],
  'ODT with form controls and an image': [
    createOpenDocument(
      'odt',
      '<office:forms><form:form><form:checkbox form:id="a" form:label="Vegan" form:current-state="checked"/><form:text form:id="b" form:current-value="Ann"/></form:form></office:forms><text:p><draw:control draw:control="a"/> <draw:control draw:control="b"/> <draw:frame><draw:image xlink:href="a.png"/><svg:desc>Map</svg:desc></draw:frame></text:p>',
    ),
    '☒ Vegan Ann [Image 1: Map]\n',
  ],
  'EPUB with a superscript set by its style sheet': [
    createEpub(['<link rel="stylesheet" href="../a.css"/>10<span class="up">9</span>'], {
      'a.css': '@charset "utf-8"; .up { vertical-align: super }',
    }),
    '10⁹',
  ],
  'EPUB with chapters and an image': [
    createEpub([
      '<h2>Dawn</h2><p>H<sub>2</sub>O</p>',
      '<h2>Dusk</h2><img src="../a%20b.png" alt="Sun"/>',
    ]),
    '## Dawn\n\nH₂O\n## Dusk\n\n[Image 1: Sun]\n',
  ],
};
