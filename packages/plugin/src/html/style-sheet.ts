/**
 * Matches a single-class selector such as `.a` or `span.a`, the only kind that is certain to apply.
 */
const classSelector = /^\s*[a-z\d]*\.([\w-]+)\s*$/i;

/** The declarations that change the meaning of text. Visibility is excluded, since scripts toggle it. */
const meaningfulDeclaration = /(?:vertical-align|text-decoration[\w-]*)\s*:[^;]*/gi;

/**
 * Parses the semantic declarations of each class in `css`. E-books mark superscripts by class more
 * often than by tag.
 */
export function readClassStyles(css: string) {
  const stylesByClass = new Map<string, string>();
  for (const rule of css.replace(/\/\*[^]*?(\*\/|$)/g, '').split('}')) {
    const [selectors = '', body = ''] = rule.split('{');
    const declarations = body.match(meaningfulDeclaration)?.join(';');
    if (!declarations) continue;
    for (const selector of selectors.replace(/^[^]*;/, '').split(',')) {
      const name = classSelector.exec(selector)?.[1];
      if (name) stylesByClass.set(name, declarations);
    }
  }
  return stylesByClass;
}
