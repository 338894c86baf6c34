import type { Span, SpanFormat } from '@satchel/plugin/document';
import type { Paragraph } from '../content/blocks.ts';
import { formatEquation } from '../content/equation.ts';
import { createAutoNumberer } from '../content/auto-number.ts';
import { formatBullet, mapSlideSymbols } from '../content/symbols.ts';
import { getChild, getChildren, getText, isTrue, type XmlElement } from '../package/xml.ts';
import type { DrawingContext } from './context.ts';

const bulletKinds = new Set(['buNone', 'buChar', 'buBlip', 'buAutoNum']);

/**
 * Extracts the paragraphs of a `txBody`. `listStyles` are those that its shape inherits, nearest
 * first.
 */
export function readTextBody(
  body: XmlElement | undefined,
  context: DrawingContext,
  listStyles: XmlElement[] = [],
) {
  const getAutoNumber = createAutoNumberer();
  return getChildren(body, 'p').flatMap((paragraph): Paragraph | [] => {
    const own = getChild(paragraph, 'pPr');
    const level = Number(own?.attributes.lvl ?? 0);
    const inherited = [getChild(body, 'lstStyle'), ...listStyles].map((style) =>
      getChild(style, `lvl${level + 1}pPr`),
    );
    const defaults = inherited.map((properties) => getChild(properties, 'defRPr'));
    const spans = getChildren(paragraph).flatMap((child) => readRun(child, defaults, context));
    if (!spans.some(({ text }) => text.trim())) return [];

    const properties = [own, ...inherited].flatMap((element) => getChildren(element));
    const bullet = properties.find(({ name }) => bulletKinds.has(name));
    const { type, startAt = 1, char = '' } = bullet?.attributes ?? {};
    const number = getAutoNumber(
      level,
      bullet?.name === 'buAutoNum' ? type : undefined,
      Number(startAt),
    );
    if (!bullet || bullet.name === 'buNone') return { spans };
    const font = properties.find(({ name }) => name === 'buFont')?.attributes.typeface;
    return { spans, list: { level, marker: number ?? formatBullet(char, font) } };
  });
}

function readRun(
  run: XmlElement,
  defaults: (XmlElement | undefined)[],
  context: DrawingContext,
): Span | [] {
  const base = context.format ?? {};
  if (run.name === 'br') return { text: '\n', format: base };
  if (run.name === 'm') return { text: formatEquation(run), format: base };
  if (run.name !== 'r' && run.name !== 'fld') return [];

  const own = getChild(run, 'rPr');
  const chain = [own, ...defaults];
  const getAttribute = (name: string) =>
    chain.find((element) => element?.attributes[name])?.attributes[name];
  const getFont = (name: string) =>
    chain.map((element) => getChild(element, name)).find(Boolean)?.attributes.typeface;
  const baseline = Number.parseFloat(getAttribute('baseline') ?? '0');
  const format: SpanFormat = {
    ...base,
    isBold: isTrue(own?.attributes.b),
    isItalic: isTrue(own?.attributes.i),
    isStruck: /^(sng|dbl)/.test(getAttribute('strike') ?? ''),
    script: baseline > 0 ? 'super' : baseline < 0 ? 'sub' : undefined,
    link: context.part.getUrl(getChild(own, 'hlinkClick')?.attributes.id),
  };
  return {
    text: mapSlideSymbols(getText(getChild(run, 't')), getFont('latin'), getFont('sym')),
    format,
  };
}
