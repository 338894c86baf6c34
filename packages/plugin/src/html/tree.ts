import { Parser } from 'htmlparser2';

export interface HtmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  children: HtmlNode[];
}

export type HtmlNode = HtmlElement | string;

/** Deeper elements are flattened, as in browsers, so that the tree can be walked recursively. */
const maxDepth = 200;

/** For elements whose end tag is optional: the ancestors of which they become a direct child. */
const containers: Partial<Record<string, RegExp>> = {
  td: /^(tr|table)$/,
  th: /^(tr|table)$/,
  tr: /^t(head|body|foot|able)$/,
  li: /^(ul|ol|menu|td|th)$/,
};

interface OpenElement {
  element: HtmlElement;
  parent?: OpenElement;
  depth: number;
}

/**
 * Parses `html` into a tree. Unlike the parser's default tree, an unclosed inline element ends with
 * its cell, row or list item.
 */
export function parseHtml(html: string) {
  const root: OpenElement = { element: { name: '', attributes: {}, children: [] }, depth: 0 };
  const stack = [root];
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        const current = stack.at(-1) ?? root;
        const parent = findContainer(current, containers[name]) ?? current;
        const element = { name, attributes, children: [] };
        parent.element.children.push(element);
        const isFlattened = parent.depth >= maxDepth && !/^(script|style)$/.test(name);
        // `font` is rarely closed in legacy pages, and has no Markdown equivalent.
        stack.push(
          isFlattened || name === 'font' ? parent : { element, parent, depth: parent.depth + 1 },
        );
      },
      onclosetag: () => void stack.pop(),
      ontext: (text) => void stack.at(-1)?.element.children.push(text),
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  return root.element;
}

function findContainer(start: OpenElement, names: RegExp | undefined) {
  let open: OpenElement | undefined = names && start;
  while (open && !names?.test(open.element.name)) open = open.parent;
  return open;
}

export const getChildren = (parent: HtmlElement, names: RegExp) =>
  parent.children.filter((child): child is HtmlElement => isNamed(child, names));

export const isNamed = (node: HtmlNode, names: RegExp) =>
  typeof node !== 'string' && names.test(node.name);

/** Finds the outermost descendants whose name matches `names`. */
export const findDescendants = ({ children }: HtmlElement, names: RegExp): HtmlElement[] =>
  children.flatMap((child) => {
    if (typeof child === 'string') return [];
    return names.test(child.name) ? child : findDescendants(child, names);
  });

/** Returns the text of `node` with its whitespace preserved, as in a `pre` element. */
export function getRawText(node: HtmlNode): string {
  if (typeof node === 'string') return node.replace(/\r\n?/g, '\n');
  return node.name === 'br' ? '\n' : node.children.map(getRawText).join('');
}
