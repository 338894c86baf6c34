import { markdown } from '@satchel/plugin';
import { getChildren, getText, isTrue, type XmlElement } from '../package/xml.ts';

/** Returns the displayed value of a form control. */
export function formatControl(control: XmlElement | undefined) {
  if (!control) return markdown.leftOut('Form control');
  const { label = '', state, value, selected, ...attributes } = control.attributes;
  switch (control.name) {
    case 'checkbox':
      return `${markdown.checkBox((attributes['current-state'] ?? state) === 'checked')} ${label} `;
    case 'radio':
      return `${markdown.checkBox(isTrue(attributes['current-selected'] ?? selected))} ${label} `;
    case 'listbox': {
      const options = getChildren(control, 'option').map((option) => option.attributes);
      const attribute = options.some((option) => option['current-selected'])
        ? 'current-selected'
        : 'selected';
      return options
        .filter((option) => isTrue(option[attribute]))
        .map((option) => option.label)
        .join(', ');
    }
    case 'password':
    case 'hidden':
      return '';
    default:
      return (
        label ||
        (attributes['current-value'] ?? value ?? getChildren(control, 'p').map(getText).join('\n'))
      );
  }
}

/** Formats a Word check box or drop-down that LibreOffice stores as a `fieldmark`. */
export function formatFieldmark(fieldmark: XmlElement) {
  const getValues = (name: string) =>
    getChildren(fieldmark, 'param')
      .filter(({ attributes }) => attributes.name === name)
      .map(({ attributes }) => attributes.value);
  if (fieldmark.attributes.type?.endsWith('FORMCHECKBOX'))
    return markdown.checkBox(isTrue(getValues('Checkbox_Checked')[0]));
  return getValues('Dropdown_ListEntry')[Number(getValues('Dropdown_Selected')[0] ?? 0)] ?? '';
}
