import { formatSpans } from '@satchel/plugin/document';
import { getChild, getChildren, getText, getValue, type XmlElement } from '../package/xml.ts';

const addParentheses = (text: string) => (/^(\d+|.)$/u.test(text) ? text : `(${text})`);
const formatScript = (operator: string, text: string) => text && operator + addParentheses(text);

/** Formats the Office Math `element` in linear notation, such as `x=(-b±√(b^2-4ac))/(2a)`. */
export function formatEquation(element: XmlElement): string {
  const formatElements = (name?: string) => getChildren(element, name).map(formatEquation);
  const formatChildren = (name: string) => formatElements(name).join('');
  const getOption = (name: string, fallback: string) =>
    getValue(getChild(element, `${element.name}Pr`), name) ?? fallback;
  const formatScripts = () =>
    formatScript('_', formatChildren('sub')) + formatScript('^', formatChildren('sup'));

  switch (element.name) {
    case 't':
      return getText(element);
    case 'del':
    case 'ins': {
      const { name, attributes } = element;
      const text = formatElements().join('');
      return (
        text &&
        formatSpans([
          {
            text,
            format: { [name === 'ins' ? 'insertedBy' : 'deletedBy']: attributes.author ?? '' },
          },
        ])
      );
    }
    case 'f': {
      const bar = getOption('type', 'bar') === 'noBar' ? ' choose ' : '/';
      return addParentheses(formatChildren('num')) + bar + addParentheses(formatChildren('den'));
    }
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return formatChildren('e') + formatScripts();
    case 'sPre':
      return `${formatScripts()} ${formatChildren('e')}`;
    case 'nary':
      return `${getOption('chr', '∫')}${formatScripts()} ${formatChildren('e')}`;
    case 'rad':
      return formatChildren('deg')
        ? `${addParentheses(formatChildren('e'))}^(1/${addParentheses(formatChildren('deg'))})`
        : `√(${formatChildren('e')})`;
    case 'd':
      return (
        getOption('begChr', '(') +
        formatElements('e').join(getOption('sepChr', '|')) +
        getOption('endChr', ')')
      );
    case 'func':
      return `${formatChildren('fName')} ${formatChildren('e')}`;
    case 'limLow':
      return formatChildren('e') + formatScript('_', formatChildren('lim'));
    case 'limUpp':
      return formatChildren('e') + formatScript('^', formatChildren('lim'));
    case 'acc':
      return addParentheses(formatChildren('e')) + getOption('chr', '\u0302');
    case 'bar':
      return `bar(${formatChildren('e')})`;
    case 'm':
      // PowerPoint wraps a whole equation in an element that is also named `m`.
      return getChild(element, 'mr')
        ? `[${formatElements('mr').join('; ')}]`
        : formatElements().join('');
    case 'mr':
      return formatElements('e').join(', ');
    case 'eqArr':
      return formatElements('e').join('; ');
    case 'oMathPara':
      return formatElements('oMath').join('\n');
    default:
      return formatElements().join('');
  }
}
