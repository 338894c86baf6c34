import { ExternalHyperlink, Tab, TextRun, type ParagraphChild } from 'docx';
import type { Run } from '../markdown/runs.ts';

/** A link to anything but the web or mail, such as a citation, keeps only its label. */
export function convertRun({ text, tags, href = '' }: Run): ParagraphChild[] {
  const isLink = /^(https?|mailto):/i.test(href);
  // An explicit `false` would override the paragraph's style.
  const hasTag = (tag: string) => tags.includes(tag) || undefined;
  const children = text
    // Word refuses a file with characters that XML does not allow.
    .replace(/[^\t\n -\uFFFD]/g, '')
    .split('\n')
    .map(
      (line, index) =>
        new TextRun({
          children: line.split(/(\t)/).map((part) => (part === '\t' ? new Tab() : part)),
          break: index ? 1 : undefined,
          style: isLink ? 'Hyperlink' : hasTag('code') && 'InlineCode',
          bold: hasTag('strong'),
          italics: hasTag('em'),
          strike: hasTag('del'),
          underline: hasTag('ins') && {},
          superScript: hasTag('sup'),
          subScript: hasTag('sub'),
        }),
    );
  return isLink ? [new ExternalHyperlink({ link: href, children })] : children;
}
