import type { Block } from '../content/blocks.ts';
import { createParagraphBuilder } from '../content/paragraph-builder.ts';
import { createTableAssembler, type CellDefinition } from '../content/table-assembler.ts';
import { readDestination, type RtfContext, type StoryWriter } from './destinations.ts';
import { isControlWord, type ControlWord, type RtfGroup } from './parse-rtf.ts';
import { applyWord, getRunFormat, type RtfState } from './state.ts';

const bodyOutlineLevel = 9;
const charsByWord: Partial<Record<string, string>> = {
  tab: '\t',
  line: '\n',
  emdash: '—',
  endash: '–',
  bullet: '•',
  lquote: '‘',
  rquote: '’',
  ldblquote: '“',
  rdblquote: '”',
  emspace: ' ',
  enspace: ' ',
  qmspace: ' ',
  zwj: '\u200d',
  zwnj: '\u200c',
  '~': '\u00a0',
  _: '-',
};

/** Reads the body, or a group that contains a note, a comment, a page header or a text box. */
export function readStory(root: RtfGroup, context: RtfContext): Block[] {
  const { tables } = context;
  const builder = createParagraphBuilder();
  const assembler = createTableAssembler();
  const writer: StoryWriter = {
    ...context,
    builder,
    readGroup,
    readStory: (group) => readStory(group, context),
  };
  let cells: CellDefinition[] = [];
  let mergedInto: CellDefinition['mergedInto'];

  function endParagraph({ paragraph }: RtfState, depth = paragraph.tableDepth ?? 0) {
    const { outlineLevel = bodyOutlineLevel, listLevel: level = 0 } = paragraph;
    const counted = context.countListItem(paragraph.listNumber, level);
    const list = writer.listMarker ? { level, marker: writer.listMarker } : counted;
    writer.listMarker = undefined;
    assembler.addBlocks(
      depth,
      builder.endParagraph({
        list,
        headingLevel: outlineLevel < bodyOutlineLevel ? outlineLevel + 1 : undefined,
      }),
    );
  }

  function readWord({ word, parameter = 0 }: ControlWord, state: RtfState) {
    const depth = word.startsWith('nest') ? Math.max(2, state.paragraph.tableDepth ?? 0) : 1;
    switch (word) {
      case 'par':
      case 'sect':
      case 'page':
      case '\n':
      case '\r':
        return endParagraph(state);
      case 'cell':
      case 'nestcell':
        endParagraph(state, depth);
        return assembler.endCell(depth);
      case 'row':
      case 'nestrow':
        return assembler.endRow(depth, cells);
      case 'trowd':
        return void (cells = []);
      case 'clvmrg':
      case 'clmrg':
        return void (mergedInto = word === 'clvmrg' ? 'above' : 'left');
      case 'cellx':
        cells.push({ rightEdge: parameter, mergedInto });
        return void (mergedInto = undefined);
      case 'u':
        return builder.addText(String.fromCharCode(parameter), getRunFormat(state, tables));
      default: {
        const char = charsByWord[word];
        return char ? builder.addLiteral(char, getRunFormat(state, tables)) : undefined;
      }
    }
  }

  function readGroup(group: RtfGroup, inherited: RtfState) {
    let state = inherited;
    for (const node of group) {
      if (Array.isArray(node)) readDestination(node, state, writer);
      else if (isControlWord(node)) readWord(node, (state = applyWord(state, node, tables)));
      else
        builder.addText(
          tables.decode(node, state.character.fontNumber ?? tables.defaultFont),
          getRunFormat(state, tables),
        );
    }
    return state;
  }

  const finalState = readGroup(root, { character: {}, paragraph: {} });
  if (!builder.isEmpty()) endParagraph(finalState, 0);
  return assembler.finish();
}
