import { markdown } from '@satchel/plugin';
import type { ImageRegistry } from '@satchel/plugin/document';
import type { createListCounter, ListInstance } from '../content/list-counter.ts';
import {
  createParagraphBuilder,
  type ParagraphBuilder,
  type RunFormat,
} from '../content/paragraph-builder.ts';
import { getSymbol } from '../content/symbols.ts';
import { createTableAssembler, type CellDefinition } from '../content/table-assembler.ts';
import { markInlineImage, readFormValue } from './inline-data.ts';
import { getOperand, modifierCode } from './modifiers.ts';
import type { Styles } from './styles.ts';
import type { TextRun } from './text-runs.ts';

const controlChar = {
  inlineData: '\x01',
  cellEnd: '\x07',
  fieldBegin: '\x13',
  fieldResult: '\x14',
  fieldEnd: '\x15',
};
const replacements: Partial<Record<string, string>> = {
  '\t': '\t',
  '\v': '\n',
  '\x0e': '\n',
  '\x1e': '-',
};
const cellDefinitionBytes = 20;

export type Anchor = (builder: ParagraphBuilder, format: RunFormat) => void;

export interface DocContext {
  data: Buffer;
  images: ImageRegistry;
  styles: Styles;
  lists: ListInstance[];
  countListItem: ReturnType<typeof createListCounter>;
  /** Notes, comments and drawings, by the position of the character that anchors them. */
  anchors: Map<number, Anchor>;
}

export function readStory(runs: Iterable<TextRun>, context: DocContext) {
  const builder = createParagraphBuilder();
  const tables = createTableAssembler();

  function endParagraph(run: TextRun, mark: string, { deletedBy }: RunFormat) {
    const { modifiers, headingLevel } = context.styles.resolveParagraph(
      run.styleIndex,
      run.paragraph,
    );
    const getModifier = (name: keyof typeof modifierCode) => getOperand(modifiers, name);
    const depth = getModifier('tableDepth') ?? getModifier('isInTable') ?? 0;
    if (depth && (getModifier('isRowEnd') || getModifier('isInnerRowEnd'))) {
      return tables.endRow(depth, readCellDefinitions(modifiers.get(modifierCode.rowDefinition)));
    }
    const instance =
      mark === '\f' ? undefined : context.lists[(getModifier('listNumber') ?? 0) - 1];
    const item =
      instance && context.countListItem(instance, getModifier('listLevel') ?? 0, deletedBy);
    tables.addBlocks(depth, builder.endParagraph({ headingLevel, list: item }));
    if (mark === controlChar.cellEnd || getModifier('isInnerCellEnd')) tables.endCell(depth);
  }

  for (const run of runs) {
    const format = context.styles.getRunFormat(run.styleIndex, run.character);
    const symbol = run.character.get(modifierCode.symbol);
    for (const { 0: text, index } of run.text.matchAll(/[ -\uffff]+|[^]/g)) {
      // Each anchor is used once, so that a text box cannot contain itself.
      const anchor = context.anchors.get(run.position + index);
      context.anchors.delete(run.position + index);
      anchor?.(builder, format);

      if (text === '\r' || text === '\f' || text === controlChar.cellEnd)
        endParagraph(run, text, format);
      else if (text < ' ') readControlChar(text, run, builder, format, context);
      else if (!symbol) builder.addText(text, format);
      else
        builder.addLiteral(
          getSymbol(symbol.readUInt16LE(2), context.styles.fonts[symbol.readUInt16LE(0)]).repeat(
            text.length,
          ),
          format,
        );
    }
  }
  tables.addBlocks(0, builder.endParagraph());
  return tables.finish();
}

function readControlChar(
  char: string,
  { character }: TextRun,
  builder: ParagraphBuilder,
  format: RunFormat,
  { data, images }: DocContext,
) {
  switch (char) {
    case controlChar.fieldBegin:
      return builder.beginField();
    case controlChar.fieldResult:
      return builder.beginFieldResult();
    case controlChar.fieldEnd:
      return builder.endField(format);
    case controlChar.inlineData: {
      const offset = getOperand(character, 'dataOffset');
      if (offset === undefined) return undefined;
      if (getOperand(character, 'hasFieldData'))
        return builder.setFormValue(readFormValue(data, offset));
      const isObject = getOperand(character, 'isEmbeddedObject');
      return builder.addMark(
        isObject ? markdown.leftOut('Embedded object') : markInlineImage(data, offset, images),
        format,
      );
    }
    default:
      return builder.addLiteral(replacements[char] ?? '', format);
  }
}

/**
 * Parses `operand`, which contains the cell count, the edges, and then optional per-cell
 * definitions.
 */
function readCellDefinitions(operand: Buffer = Buffer.alloc(1)) {
  const count = operand.readUInt8(0);
  return Array.from({ length: count }, (_, index): CellDefinition => {
    const flags = operand[3 + count * 2 + index * cellDefinitionBytes] ?? 0;
    const [isMergedLeft, isMergedAbove] = [(flags & 0x03) === 0x02, (flags & 0x60) === 0x20];
    return {
      rightEdge: operand.readInt16LE(3 + index * 2),
      mergedInto: isMergedAbove ? 'above' : isMergedLeft ? 'left' : undefined,
    };
  });
}
