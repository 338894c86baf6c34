import {
  fuzzyFilter,
  Input,
  matchesKey,
  SelectList,
  truncateToWidth,
  type Component,
  type SelectItem,
} from '@earendil-works/pi-tui';
import { sanitizeLine } from '../output.ts';
import { bold, dim, listTheme } from './theme.ts';
import { completePath } from './typed-paths.ts';

/** A component that replaces the editor until it calls `answer`. Esc answers with undefined. */
export type Prompt<Answer> = (answer: (value?: Answer) => void, redraw: () => void) => Component;

const maxListed = 10;

function createInputPrompt(
  title: string,
  input: Input,
  renderFooter: (width: number) => string[],
  handleInput: (key: string) => void,
) {
  input.focused = true;
  return {
    render: (width: number) => [
      truncateToWidth(title, width),
      ...input.render(width),
      ...renderFooter(width),
    ],
    invalidate() {},
    handleInput,
  };
}

export const promptForPath: Prompt<string> = (answer, redraw) => {
  const input = Object.assign(new Input(), { onSubmit: answer, onEscape: () => answer() });
  let names: string[] = [];

  async function completeInput() {
    const typed = input.getValue();
    const completion = await completePath(typed);
    if (input.getValue() !== typed) return;
    input.setValue(completion.text);
    names = completion.names;
    redraw();
  }

  return createInputPrompt(
    `${bold('Path of a file to attach')} ${dim('Tab completes · Esc cancels')}`,
    input,
    (width) => {
      const more = names.length > maxListed ? [`and ${names.length - maxListed} more`] : [];
      return [...names.slice(0, maxListed), ...more].map((name) =>
        truncateToWidth(dim(`  ${sanitizeLine(name)}`), width),
      );
    },
    (key) => (matchesKey(key, 'tab') ? void completeInput() : input.handleInput(key)),
  );
};

/** A selection list with a fuzzy filter. */
export const createListPrompt =
  <Item>(
    title: string,
    items: Item[],
    describe: (item: Item) => [label: string, note?: string],
  ): Prompt<Item> =>
  (answer) => {
    const rows = items.map(describe).map(([label, note = ''], index): SelectItem => ({
      value: String(index),
      label: sanitizeLine(label),
      description: sanitizeLine(note),
    }));
    const input = new Input();
    const createFilteredList = () =>
      Object.assign(
        new SelectList(
          fuzzyFilter(rows, input.getValue(), ({ label }) => label),
          maxListed,
          listTheme,
          { maxPrimaryColumnWidth: 56, minPrimaryColumnWidth: 16 },
        ),
        {
          onSelect: ({ value }: SelectItem) => answer(items[Number(value)]),
          onCancel: () => answer(),
        },
      );
    let list = createFilteredList();
    const listKeys = ['up', 'down', 'pageUp', 'pageDown', 'enter', 'escape'] as const;

    return createInputPrompt(
      `${bold(title)} ${dim('Type to narrow · Esc cancels')}`,
      input,
      (width) => (list.getSelectedItem() ? list.render(width) : [dim('  None')]),
      (key) => {
        if (listKeys.some((name) => matchesKey(key, name))) return list.handleInput(key);
        input.handleInput(key);
        list = createFilteredList();
      },
    );
  };
