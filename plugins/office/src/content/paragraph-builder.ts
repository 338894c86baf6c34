import type { Span, SpanFormat } from '@satchel/plugin/document';
import type { Block, ParagraphStyle } from './blocks.ts';
import { evaluateField, getFieldLink } from './fields.ts';
import { mapSymbols } from './symbols.ts';

export interface RunFormat extends SpanFormat {
  font?: string;
}

interface Field {
  instruction: string;
  isInResult: boolean;
  hasResult: boolean;
  link?: string;
  /** The state of a check box or drop-down, which replaces the field's result. */
  formValue?: string;
}

export type ParagraphBuilder = ReturnType<typeof createParagraphBuilder>;

/** Collects the runs of consecutive paragraphs, and resolves Word's fields, which may span several. */
export function createParagraphBuilder() {
  const spans: Span[] = [];
  const annotations: string[] = [];
  const floatingBlocks: Block[] = [];
  let fields: Field[] = [];

  /** Adds text that is already Unicode, such as a placeholder. */
  function addLiteral(text: string, format: RunFormat) {
    const pending = fields.findLast(({ isInResult }) => !isInResult);
    if (pending) pending.instruction += text;
    if (pending || fields.at(-1)?.formValue !== undefined) return;
    for (const field of fields) field.hasResult ||= text !== '';
    const link = fields.findLast((field) => field.link)?.link;
    spans.push({ text, format: link ? { ...format, link } : format });
  }

  return {
    addLiteral,
    addText(text: string, format: RunFormat) {
      const isInstruction = fields.some(({ isInResult }) => !isInResult);
      addLiteral(isInstruction ? text : mapSymbols(text, format.font), format);
    },
    /** Adds a placeholder or reference mark, which keeps only the revision and visibility of its run. */
    addMark(text: string, { insertedBy, deletedBy, isHidden }: RunFormat) {
      if (fields.every(({ isInResult }) => isInResult))
        addLiteral(text, { insertedBy, deletedBy, isHidden });
    },
    addAnnotation: (text: string) => void annotations.push(text),
    /** Adds the content of a text box or drawing, which follows the paragraph that anchors it. */
    addFloatingBlocks(blocks: Iterable<Block>) {
      for (const block of blocks) floatingBlocks.push(block);
    },

    beginField: () => void fields.push({ instruction: '', isInResult: false, hasResult: false }),
    addInstruction(text: string) {
      const field = fields.at(-1);
      if (field && !field.isInResult) field.instruction += text;
    },
    setFormValue(formValue: string | undefined) {
      const field = fields.at(-1);
      if (field) field.formValue = formValue;
    },
    beginFieldResult() {
      const field = fields.at(-1);
      if (field) Object.assign(field, { isInResult: true, link: getFieldLink(field.instruction) });
    },
    endField(format: RunFormat) {
      const field = fields.pop();
      if (field && !field.hasResult)
        addLiteral(field.formValue ?? evaluateField(field.instruction), format);
    },

    isEmpty: () => spans.length + annotations.length + floatingBlocks.length === 0,
    endParagraph(style: ParagraphStyle = {}): Block[] {
      // Discards unterminated field instructions, which would otherwise consume the remainder of
      // the document.
      fields = fields.filter(({ isInResult }) => isInResult);
      const paragraph = { ...style, spans: spans.splice(0), annotations: annotations.splice(0) };
      return [paragraph, ...floatingBlocks.splice(0)];
    },
  };
}

/** Classifies text with a vertical offset of at least two points as a superscript or subscript. */
export function getScriptByOffset(halfPoints: number): SpanFormat['script'] {
  if (halfPoints >= 4) return 'super';
  return halfPoints <= -4 ? 'sub' : undefined;
}
