import { getScriptByOffset, type RunFormat } from '../content/paragraph-builder.ts';
import {
  getChild,
  getChildren,
  getValue,
  indexBy,
  isEnabled,
  isTrue,
  type XmlElement,
} from '../package/xml.ts';

export interface ParagraphProperties {
  /** The 0-based outline level. Body text is 9. */
  outlineLevel?: number;
  numberingId?: string;
  listLevel?: number;
}

interface ResolvedStyle {
  /** The ids of the style and its base styles, nearest first. */
  ids: string[];
  paragraph: ParagraphProperties;
  run: RunFormat;
}

export type Styles = ReturnType<typeof readStyles>;

export function readStyles(root: XmlElement | undefined) {
  const elements = indexBy(getChildren(root, 'style'), 'styleId');
  const defaultId = elements
    .values()
    .find(({ attributes }) => attributes.type === 'paragraph' && isTrue(attributes.default))
    ?.attributes.styleId;
  const cache = new Map<string, ResolvedStyle>();
  const empty: ResolvedStyle = { ids: [], paragraph: {}, run: {} };

  function resolveStyle(id: string | undefined): ResolvedStyle {
    const cached = id === undefined ? empty : cache.get(id);
    if (cached || id === undefined) return cached ?? empty;
    // Caches `empty` first, which terminates a cycle of `basedOn` references.
    cache.set(id, empty);
    const element = elements.get(id);
    const base = resolveStyle(getValue(element, 'basedOn'));
    const style = {
      ids: [id, ...base.ids],
      paragraph: {
        ...base.paragraph,
        ...getOutlineLevelByName(getValue(element, 'name') ?? id),
        ...readParagraphProperties(getChild(element, 'pPr')),
      },
      run: applyRunProperties(base.run, getChild(element, 'rPr')),
    };
    cache.set(id, style);
    return style;
  }
  return { resolve: resolveStyle, defaultId };
}

/**
 * Derives the outline level of a built-in heading style from its `name`, regardless of its
 * definition.
 */
export function getOutlineLevelByName(name: string): Pick<ParagraphProperties, 'outlineLevel'> {
  const [match, digit = 1] = /^(?:title|heading ?([1-9]))$/i.exec(name) ?? [];
  return match ? { outlineLevel: Number(digit) - 1 } : {};
}

export function readParagraphProperties(element: XmlElement | undefined): ParagraphProperties {
  const outlineLevel = getValue(element, 'outlineLvl');
  const numberingId = getValue(element, 'numPr', 'numId');
  const listLevel = getValue(element, 'numPr', 'ilvl');
  return {
    ...(outlineLevel && { outlineLevel: Number(outlineLevel) }),
    ...(numberingId && { numberingId }),
    ...(listLevel && { listLevel: Number(listLevel) }),
  };
}

/** Returns `base` with `properties`, an `rPr` element, applied. */
export function applyRunProperties(base: RunFormat, properties: XmlElement | undefined) {
  if (!properties?.children.length) return base;
  const format = { ...base };
  // Single and double strikethrough are separate properties, and either one enables strikethrough.
  const strikes = getChildren(properties).filter(
    ({ name }) => name === 'strike' || name === 'dstrike',
  );
  if (strikes.length) format.isStruck = strikes.some(isEnabled);

  for (const property of getChildren(properties)) {
    const { val = '', ascii, hAnsi, asciiTheme } = property.attributes;
    switch (property.name) {
      case 'b':
        format.isBold = isEnabled(property);
        break;
      case 'i':
        format.isItalic = isEnabled(property);
        break;
      case 'vanish':
        // With `specVanish`, the property marks a style separator rather than hidden text.
        format.isHidden = isEnabled(property) && !getChild(properties, 'specVanish');
        break;
      case 'vertAlign':
        format.script = val === 'superscript' ? 'super' : val === 'subscript' ? 'sub' : 'baseline';
        break;
      case 'position':
        format.script = getScriptByOffset(Number(val)) ?? format.script;
        break;
      case 'rFonts':
        format.font = asciiTheme ?? ascii ?? hAnsi ?? format.font;
        break;
    }
  }
  return format;
}
