import type { ListLevel } from '../content/list-counter.ts';
import type { RunFormat } from '../content/paragraph-builder.ts';
import { findAll, getChild, getChildren, indexBy, type XmlElement } from '../package/xml.ts';

const formatNames: Partial<Record<string, string>> = {
  '': 'none',
  a: 'lowerLetter',
  A: 'upperLetter',
  i: 'lowerRoman',
  I: 'upperRoman',
  '01': 'decimalZero',
  а: 'russianLower',
  А: 'russianUpper',
  α: 'α, β, γ, ...',
  一: 'chineseCounting',
  '①': 'decimalEnclosedCircle',
};

export type Styles = ReturnType<typeof readStyles>;

/**
 * `roots` are the root elements of `styles.xml` and `content.xml`. A later definition takes
 * precedence.
 */
export function readStyles(roots: XmlElement[]) {
  const definitions = roots
    .flatMap((root) =>
      getChildren(root).filter(({ name }) => /^((automatic-)?styles|font-face-decls)$/.test(name)),
    )
    .flatMap((group) => getChildren(group));
  const indexDefinitions = (name: string) =>
    indexBy(
      definitions.filter((element) => element.name === name),
      'name',
    );
  const [fonts, listStyles] = [indexDefinitions('font-face'), indexDefinitions('list-style')];
  const dataStyles = indexBy(
    definitions.filter(({ name }) => /^(number|currency|percentage|date|time)-style$/.test(name)),
    'name',
  );
  const styles = new Map(
    definitions
      .filter(({ name }) => name === 'style')
      .map((style) => [`${style.attributes.family}/${style.attributes.name}`, style]),
  );

  /** Returns the style `name` and its ancestors, nearest first. */
  function getChain(family: string, name: string | undefined) {
    const chain = new Set<XmlElement>();
    for (let style = styles.get(`${family}/${name}`); style && !chain.has(style);) {
      chain.add(style);
      style = styles.get(`${family}/${style.attributes['parent-style-name']}`);
    }
    return [...chain];
  }

  function getFont(properties: XmlElement | undefined) {
    const { 'font-name': name, 'font-family': family } = properties?.attributes ?? {};
    return (family ?? (name && (fonts.get(name)?.attributes['font-family'] ?? name)))?.replaceAll(
      "'",
      '',
    );
  }

  const readLevels = (style: XmlElement | undefined) => {
    const elements = indexBy(getChildren(style), 'level');
    return Array.from({ length: 10 }, (_, level) => {
      const element = elements.get(String(level + 1));
      return element && readLevel(element, level, getFont(getChild(element, 'text-properties')));
    });
  };

  return {
    getChain,
    getFormat: (family: string, name: string | undefined): RunFormat =>
      getChain(family, name)
        .map((style) => getChild(style, 'text-properties'))
        .reduceRight(
          (format, properties) => ({ ...format, ...readFormat(properties, getFont(properties)) }),
          {},
        ),
    getDataStyle(cellStyleName: string | undefined) {
      const names = getChain('table-cell', cellStyleName).map(
        ({ attributes }) => attributes['data-style-name'],
      );
      return dataStyles.get(names.find(Boolean) ?? '');
    },
    getListLevels: (name: string | undefined) => readLevels(listStyles.get(name)),
    outlineLevels: readLevels(
      roots.flatMap((root) => findAll(getChild(root, 'styles'), 'outline-style'))[0],
    ),
  };
}

function readFormat(properties: XmlElement | undefined, font: string | undefined): RunFormat {
  const {
    'font-weight': weight,
    'font-style': slant,
    'text-line-through-style': strike,
    'text-position': position,
    display,
  } = properties?.attributes ?? {};
  return {
    ...(font && { font }),
    ...(weight && { isBold: weight === 'bold' || Number(weight) >= 600 }),
    ...(slant && { isItalic: slant !== 'normal' }),
    ...(strike && { isStruck: strike !== 'none' }),
    ...(display && { isHidden: display === 'none' }),
    ...(position && { script: parseScript(position) }),
  };
}

/** `position` is `super`, `sub` or a signed percentage, and then the font size. */
function parseScript(position: string) {
  if (position.startsWith('super') || Number.parseFloat(position) >= 10) return 'super';
  return position.startsWith('sub') || Number.parseFloat(position) <= -10 ? 'sub' : 'baseline';
}

function readLevel(
  { name, attributes }: XmlElement,
  level: number,
  font: string | undefined,
): ListLevel {
  if (/-(bullet|image)$/.test(name))
    return { start: 1, format: 'bullet', template: attributes['bullet-char'] ?? '', font };

  const {
    'num-format': format = '',
    'num-prefix': prefix = '',
    'num-suffix': suffix = '',
  } = attributes;
  const shownCount = Math.min(Number(attributes['display-levels'] ?? 1), level + 1);
  const numbers = Array.from(
    { length: shownCount },
    (_, index) => `%${level + 2 - shownCount + index}`,
  );
  return {
    start: Number(attributes['start-value'] ?? 1),
    format: formatNames[format.replace(/,.*/, '')] ?? 'decimal',
    // LibreOffice adds the exact template, in which a level is written `%1%`.
    template:
      attributes['num-list-format']?.replace(/(%\d)%/g, '$1') ??
      prefix + numbers.join('.') + suffix,
  };
}
