import { pdfium, readString } from './engine.ts';

const fieldType = { checkBox: 2, radioButton: 3, comboBox: 4, listBox: 5, text: 6 };
const passwordFlag = 1 << 13;

export const readEntry = (annotation: number, key: string) =>
  readString((...buffer) => pdfium.FPDFAnnot_GetStringValue(annotation, key, ...buffer));

/** Returns the name and value of `widget` in brackets, or an empty string if it has no value. */
export function readFieldText(form: number, widget: number) {
  const value = readValue(form, widget);
  if (!value) return '';
  const readName = (get: typeof pdfium.FPDFAnnot_GetFormFieldName) =>
    readString((...buffer) => get(form, widget, ...buffer));
  const name =
    readName(pdfium.FPDFAnnot_GetFormFieldAlternateName) ||
    readName(pdfium.FPDFAnnot_GetFormFieldName);
  // Omits a generated `name`, such as "form[0].f1_07[0]", which is less informative than the
  // field's position.
  return name && !name.endsWith(']') ? `[${name}: ${value}]` : `[${value}]`;
}

function readValue(form: number, widget: number) {
  const readStoredValue = () =>
    readString((...buffer) => pdfium.FPDFAnnot_GetFormFieldValue(form, widget, ...buffer));

  switch (form && pdfium.FPDFAnnot_GetFormFieldType(form, widget)) {
    case fieldType.checkBox:
    case fieldType.radioButton:
      return pdfium.FPDFAnnot_IsChecked(form, widget) ? '☒' : '☐';
    case fieldType.comboBox:
    case fieldType.listBox:
      return readSelectedLabels(form, widget).join(', ') || readStoredValue();
    case fieldType.text:
      return pdfium.FPDFAnnot_GetFormFieldFlags(form, widget) & passwordFlag
        ? ''
        : readStoredValue();
    default:
      // Merging or splitting PDFs often preserves the widgets but removes the form dictionary.
      return readEntry(widget, 'FT') === 'Tx' ? readEntry(widget, 'V') : '';
  }
}

/**
 * Returns the displayed labels of the selected options of `widget`, since the stored value may be a
 * code.
 */
const readSelectedLabels = (form: number, widget: number) =>
  Array.from({ length: pdfium.FPDFAnnot_GetOptionCount(form, widget) }, (_, option) => option)
    .filter((option) => pdfium.FPDFAnnot_IsOptionSelected(form, widget, option))
    .map((option) =>
      readString((...buffer) => pdfium.FPDFAnnot_GetOptionLabel(form, widget, option, ...buffer)),
    );
