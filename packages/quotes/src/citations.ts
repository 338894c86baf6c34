/** A link of the form `[label](attachment:ID#SECTION "quotation")`. */
export interface CitationLink {
  raw: string;
  label: string;
  attachmentId: string;
  section: number | null;
  quote: string | null;
}

const maxQuoteLength = 4000;
const linkStart =
  /^\[((?:\\.|[^\\[\]\n]|\[[^[\]\n]*\]){0,400})\]\(<?attachment:\/*([\w-]+)(?:#[^\d\s)]*(\d{1,9}))?[^\s)]{0,100}/;
const quoteStart = /^\s+\\?["'“‘„«「]/;
const quoteEnd = /\\?["'”’“»」] ?\)/g;
/** A code block, a code span, an escaped character, or a bracket that may start a citation. */
const codeOrBracket =
  /^ *(`{3,}(?=[^`\n]*$)|~{3,})[^]*?(?:^ *\1|(?![^]))|(?<!`)(`{1,3})(?!`)[^\n]{1,1000}?(?<!`)\2(?!`)|\\.|\[/gm;

/**
 * Parses the citation at the start of `source`. Unlike CommonMark, it accepts unescaped quotation
 * marks in the quotation, since models copy them from text such as `(the "Tenant")`.
 */
export function parseCitation(source: string): CitationLink | undefined {
  const [start, label = '', attachmentId, section] = linkStart.exec(source) ?? [];
  if (!start || !attachmentId) return undefined;
  const ending = parseEnding(source.slice(start.length, start.length + maxQuoteLength));
  if (!ending) return undefined;
  return {
    raw: source.slice(0, start.length + ending.length),
    label,
    attachmentId,
    section: section ? Number(section) : null,
    quote: ending.quote.replace(/\\([!-/:-@[-`{-~])/g, '$1').trim() || null,
  };
}

/** Parses what follows the link's target, through the closing parenthesis. */
function parseEnding(source: string) {
  const [parenthesis] = /^ *\)/.exec(source) ?? [];
  if (parenthesis) return { quote: '', length: parenthesis.length };
  const [opening] = quoteStart.exec(source) ?? [];
  if (!opening) return undefined;
  const [body = ''] = source.slice(opening.length).split('](attachment:', 1);
  const candidates = Array.from(body.matchAll(quoteEnd), ({ 0: closing, index }) => ({
    quote: body.slice(0, index),
    length: opening.length + index + closing.length,
  }));
  const isBalanced = ({ quote }: { quote: string }) =>
    quote.split('(').length <= quote.split(')').length;
  return candidates.find(isBalanced) ?? candidates[0];
}

/** Lists the citations of `markdown` in order, except those in code. */
export function listCitations(markdown: string) {
  const citations: (CitationLink & { offset: number })[] = [];
  const pattern = new RegExp(codeOrBracket);
  for (let match; (match = pattern.exec(markdown));) {
    const citation = match[0] === '[' && parseCitation(markdown.slice(match.index));
    if (!citation) continue;
    citations.push({ ...citation, offset: match.index });
    pattern.lastIndex = match.index + citation.raw.length;
  }
  return citations;
}

export function replaceCitations(markdown: string, replace: (link: CitationLink) => string) {
  let [result, end] = ['', 0];
  for (const citation of listCitations(markdown)) {
    result += markdown.slice(end, citation.offset) + replace(citation);
    end = citation.offset + citation.raw.length;
  }
  return result + markdown.slice(end);
}

/** Finds the result of checking `link` among the `citations` of its reply. */
export const findCheckedCitation = <
  Checked extends { attachmentId: string; citedSection: number | null; quote: string | null },
>(
  citations: readonly Checked[] | undefined,
  link: CitationLink,
) =>
  citations?.find(
    ({ attachmentId, citedSection, quote }) =>
      attachmentId === link.attachmentId && citedSection === link.section && quote === link.quote,
  );
