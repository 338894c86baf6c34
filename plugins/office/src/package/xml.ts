import { Parser } from 'htmlparser2';
import { createTooComplexRefusal } from '../refusals.ts';

/** An XML element. Names have no namespace prefix, since prefixes vary between producers. */
export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: (XmlElement | string)[];
}

const maxDepth = 500;
const chunkChars = 65_536;

/** The extensions whose `mc:Choice` is supported. For any other, `mc:Fallback` is used. */
const supportedExtension = /^(wp[cgs]|wp14|[aw]14)( |$)/;

export const createElement = (name = ''): XmlElement => ({ name, attributes: {}, children: [] });

const getLocalName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Parses `xml` and returns its root element, which is empty for empty input. */
export function parseXml(xml: string) {
  const { parser, getRoot } = createParser();
  parser.end(xml);
  return getRoot();
}

/**
 * Parses `xml` lazily, yielding the children of `parentName` without retaining them. `getRoot`
 * returns the remaining tree once `elements` is exhausted.
 */
export function streamXml(xml: string, parentName: string) {
  const queue: XmlElement[] = [];
  const { parser, getRoot } = createParser(parentName, queue);
  function* parseChunks() {
    for (let offset = 0; offset < xml.length; offset += chunkChars) {
      parser.write(xml.slice(offset, offset + chunkChars));
      yield* queue.splice(0);
    }
    parser.end();
    yield* queue;
  }
  return { elements: parseChunks(), getRoot };
}

function createParser(streamedParentName?: string, queue?: XmlElement[]) {
  const document = createElement();
  const ancestors: XmlElement[] = [];
  let current = document;
  const parser = new Parser(
    {
      onopentagname(name) {
        if (ancestors.push(current) > maxDepth) throw createTooComplexRefusal();
        current = createElement(getLocalName(name));
      },
      onattribute(name, value) {
        // If both `id` and `r:id` are present, the prefixed attribute takes precedence.
        if (!name.includes(':')) current.attributes[name] ??= value;
        else if (!name.startsWith('xmlns:')) current.attributes[getLocalName(name)] = value;
      },
      ontext: (text) => void current.children.push(text),
      onclosetag() {
        const element = current;
        current = ancestors.pop() ?? document;
        const target = (current.name === streamedParentName && queue) || current.children;
        if (element.name !== 'AlternateContent') target.push(element);
        else for (const child of selectAlternative(element)) target.push(child);
      },
    },
    { xmlMode: true },
  );
  return { parser, getRoot: () => getChildren(document)[0] ?? document };
}

function selectAlternative(alternatives: XmlElement) {
  const choices = getChildren(alternatives, 'Choice');
  const supported = choices.find(({ attributes }) =>
    supportedExtension.test(attributes.Requires ?? ''),
  );
  return getChildren(supported ?? getChild(alternatives, 'Fallback') ?? choices[0]);
}

export const getChildren = (parent: XmlElement | undefined, name?: string) =>
  parent?.children.filter(
    (child): child is XmlElement => typeof child !== 'string' && (!name || child.name === name),
  ) ?? [];

/** Returns the first element at `path` below `parent`. */
export const getChild = (parent: XmlElement | undefined, ...path: string[]) =>
  path.reduce(
    (element, name) =>
      element?.children.find(
        (child): child is XmlElement => typeof child !== 'string' && child.name === name,
      ),
    parent,
  );

/**
 * Returns the `val` attribute of the element at `path`, which is how OOXML stores most properties.
 */
export const getValue = (parent: XmlElement | undefined, ...path: string[]) =>
  getChild(parent, ...path)?.attributes.val;

/** Finds the outermost descendants of `parent` that are named `name`. */
export const findAll = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  getChildren(parent).flatMap((child) => (child.name === name ? child : findAll(child, name)));

export const findFirst = (parent: XmlElement | undefined, name: string) =>
  findAll(parent, name).at(0);

export const getText = (node: XmlElement | string | undefined): string =>
  typeof node === 'string' ? node : (node?.children.map(getText).join('') ?? '');

export const isTrue = (value: string | undefined) =>
  value === '1' || value === 'true' || value === 'on';

/** Whether a toggle `element` such as `<w:b/>` is present and not disabled by its `val`. */
export const isEnabled = (element: XmlElement | undefined) =>
  element !== undefined && isTrue(element.attributes.val ?? '1');

/** Indexes elements by the value of an attribute. */
export const indexBy = (elements: XmlElement[], attribute: string) =>
  new Map(elements.map((element) => [element.attributes[attribute], element]));
