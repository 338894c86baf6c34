import { markdown } from '@satchel/plugin';
import { getSymbol } from './symbols.ts';

/**
 * Returns the target of a `HYPERLINK` field `instruction`, unless it is a bookmark in the same
 * document.
 */
export const getFieldLink = (instruction: string) =>
  /^\s*HYPERLINK\s+"?([a-z]{2,}:[^"\s]+)/i.exec(instruction)?.[1];

/** Computes the fields that store no result, because Word derives them when rendering. */
export function evaluateField(instruction: string) {
  const [, name = '', rest = ''] = /^\s*(\w+)\s*(.*?)\s*$/s.exec(instruction) ?? [];
  switch (name.toUpperCase()) {
    case 'SYMBOL':
      return getSymbol(Number(/^\w+/.exec(rest)?.[0]), /\\f\s*"([^"]*)"/.exec(rest)?.[1]);
    case 'MACROBUTTON':
    case 'GOTOBUTTON':
      return rest.replace(/^\S+\s*/, '');
    case 'EQ': {
      const [, reading, base] = /\\s\\up\s*\d+\s*\((.*?)\)[,;](.*)\)/.exec(rest) ?? [];
      return base
        ? formatRuby(base, reading)
        : rest.replace(/\\f\(([^(),;]*)[,;]([^()]*)\)/gi, '($1)/($2)');
    }
    case 'AUTONUM':
    case 'AUTONUMLGL':
    case 'AUTONUMOUT':
    case 'LISTNUM':
      return markdown.leftOut('Automatic number');
    default:
      return '';
  }
}

export const formatRuby = (base: string, reading = '') => (reading ? `${base}(${reading})` : base);
