import { sampleOf } from '@satchel/plugin/testing';
import { expect, test } from 'vitest';
import { markupPlugin } from './index.ts';

const page = '<!-- saved -->\n<!DOCTYPE html><title>Hi</title>';

test.each([
  ['index', page, 'HTML'],
  ['export.xls', '<table><tr><td>1', 'HTML'],
  ['App.vue', page, undefined],
  ['README.md', page, undefined],
  ['page.txt', page, undefined],
  ['a.json', '{"cells": [{"cell_type": "code"}]}', 'Jupyter notebook'],
  ['biology.json', '{"cells": [{"cell_type": "neuron"}]}', undefined],
])('%s', (name, text, label) => {
  const claimed = markupPlugin().accepts.find(({ sniff }) => sniff(sampleOf(name, text)));
  expect(claimed?.label).toBe(label);
});
