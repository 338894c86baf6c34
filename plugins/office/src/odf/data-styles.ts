import { getChild, getChildren, getText, isTrue, type XmlElement } from '../package/xml.ts';

/**
 * Converts a data `style`, such as `number:currency-style`, to the equivalent Excel format code.
 */
export function toFormatCode(style: XmlElement) {
  if (style.name === 'time-style') return '[hh]:mm:ss';
  if (style.name === 'date-style')
    return getChild(style, 'hours') ? 'yyyy-mm-dd hh:mm:ss' : 'yyyy-mm-dd';
  // A conditional style (with a `map` child) describes only positive or only negative values.
  if (!getChild(style, 'number') || getChild(style, 'map')) return undefined;

  const isPercentage = style.name === 'percentage-style';
  const formatPart = (part: XmlElement) => {
    const { 'decimal-places': decimalCount, grouping } = part.attributes;
    if (part.name !== 'number')
      return getText(part).replace(/./g, (char) =>
        isPercentage && char === '%' ? char : `\\${char}`,
      );
    if (decimalCount === undefined) return 'General';
    return (
      (isTrue(grouping) ? '#,##0' : '0') +
      (Number(decimalCount) ? `.${'0'.repeat(Number(decimalCount))}` : '')
    );
  };
  return getChildren(style).map(formatPart).join('');
}
