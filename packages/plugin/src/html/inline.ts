import type { SpanFormat } from '../document/spans.ts';
import * as markdown from '../markdown.ts';
import { getRawText, type HtmlElement } from './tree.ts';

/** Returns the placeholder for an image, given its `src` and its alt text. */
export type MarkImage = (source: string, altText?: string) => string;

const formatsByTag: Partial<Record<string, SpanFormat>> = {
  b: { isBold: true },
  strong: { isBold: true },
  i: { isItalic: true },
  em: { isItalic: true },
  s: { isStruck: true },
  del: { isStruck: true },
  strike: { isStruck: true },
  sup: { script: 'super' },
  sub: { script: 'sub' },
};

const formatsByStyle: [RegExp, SpanFormat][] = [
  [/text-decoration[^;]*line-through/i, { isStruck: true }],
  [/vertical-align:\s*super/i, { script: 'super' }],
  [/vertical-align:\s*sub/i, { script: 'sub' }],
  [/display:\s*none|visibility:\s*hidden/i, { isHidden: true }],
];

/** Computes the format of an element's content from its inherited format. */
export function getFormat(
  { name, attributes }: HtmlElement,
  inherited: SpanFormat,
  stylesByClass: Map<string, string>,
): SpanFormat {
  const { class: classNames = '', href = '', hidden } = attributes;
  const style = [
    ...classNames.split(/\s+/).map((name) => stylesByClass.get(name)),
    attributes.style,
  ].join(';');
  const format = { ...inherited, ...formatsByTag[name] };
  for (const [pattern, styled] of formatsByStyle) {
    if (pattern.test(style)) Object.assign(format, styled);
  }
  // On a block or cell, `vertical-align` controls layout and does not denote a superscript.
  if (/^(div|p|t[dhr]|img)$/.test(name)) format.script = inherited.script;
  if (hidden !== undefined && hidden !== 'until-found') format.isHidden = true;
  // Only absolute `href` values become links, since a saved page has no base URL.
  if (name === 'a' && /^https?:/i.test(href)) format.link = href;
  return format;
}

/** Returns the replacement text of `element` if it is replaced entirely, or else undefined. */
export function getReplacementText(element: HtmlElement, markImage: MarkImage) {
  const { name, attributes } = element;
  const getContent = () => markdown.oneLine(getRawText(element));
  switch (name) {
    case 'br':
      return '\n';
    case 'img':
      return Number(attributes.width) <= 1 ? '' : markImage(attributes.src ?? '', attributes.alt);
    case 'image':
      return markImage(attributes['xlink:href'] ?? attributes.href ?? '');
    case 'input':
      return getInputText(attributes);
    case 'option':
      return ` ${getContent()} ${'selected' in attributes ? '(selected) ' : ''}`;
    case 'math':
      return attributes.alttext ?? formatMath(element);
    case 'code':
      return getContent() && `\`${getContent()}\``;
    case 'rt':
      return `(${getContent()})`;
    default:
      return undefined;
  }
}

function getInputText({ type = 'text', value = '', checked }: HtmlElement['attributes']) {
  if (type === 'checkbox' || type === 'radio')
    return ` ${markdown.checkBox(checked !== undefined)} `;
  return type === 'hidden' || type === 'password' ? '' : ` ${value} `;
}

/** The operators between the children of a MathML element. */
const mathOperators: Partial<Record<string, string>> = {
  msup: '^',
  msub: '_',
  msubsup: '_^',
  munder: '_',
  mover: '^',
  munderover: '_^',
  mfrac: '/',
  mroot: '√',
};

function formatMath(element: HtmlElement): string {
  const name = element.name.replace(/^.*:/, '');
  if (name.startsWith('annotation')) return '';
  const children = element.children.filter((child) => typeof child !== 'string');
  if (!children.length) return getRawText(element).trim();

  const operands = children.map(formatMath);
  const operators = mathOperators[name];
  if (name === 'msqrt') return `√(${operands.join('')})`;
  if (!operators) return operands.join({ mtable: '; ', mtr: ', ' }[name] ?? '');
  return (name === 'mroot' ? operands.toReversed() : operands)
    .map(
      (text, index) =>
        (operators[index - 1] ?? '') + (/^(\d+|.)$/u.test(text) ? text : `(${text})`),
    )
    .join('');
}
