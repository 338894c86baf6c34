// A function named `mask…` replaces characters one for one, so that offsets remain valid.

/** A zero-width space, which `foldText` skips without separating its neighbors. */
const filler = '\u200b';

const deletion = /<del(?: author="[^"]*")?>[^]*?<\/del>/g;
const inlineMarkup = new RegExp(
  [
    String.raw`</?(?:ins|sub|sup)(?: author="[^"]*")?>`,
    String.raw`\[(?=[^[\]\n]{0,300}\]\((?:https?|mailto):)`,
    String.raw`\]\((?:https?|mailto):[^)\s]{0,2000}\)`,
    String.raw`\[\^\w{1,8}\]:?`,
    String.raw`\[Comment(?: by | on |: )[^\]\n]{0,2000}\]`,
  ].join('|'),
  'g',
);
const blockMarkup =
  /<br>|<\/?del(?: author="[^"]*")?>|^\|(?: --- \|)+$|^[ \t]*(?:#{1,6}|>|[-*+•](?![ \t]+\d))[ \t]/gm;

export const maskWithSpaces = (text: string) => ' '.repeat(text.length);
const maskWithFiller = (text: string) => filler.repeat(text.length);

/** Masks the text that tracked changes delete, which leaves the document as it would be accepted. */
export const maskDeletions = (text: string) => text.replace(deletion, maskWithFiller);

/** Masks the tags, link targets, annotations and block markers that plugins add to document text. */
export const maskMarkup = (text: string) =>
  text.replace(inlineMarkup, maskWithFiller).replace(blockMarkup, maskWithSpaces);

/** Converts an excerpt of extracted Markdown to one line. Deleted text keeps a `~~` mark. */
export const toPlainText = (text: string) =>
  maskMarkup(text.replace(/<\/?del(?: author="[^"]*")?>/g, '~~'))
    .replace(/\u200b|\*\*/g, '')
    .replace(/\s+/g, ' ');
