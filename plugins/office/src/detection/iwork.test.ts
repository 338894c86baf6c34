import { sampleOf } from '@satchel/plugin/testing';
import { expect, test } from 'vitest';
import { createZip } from '../../test/containers.ts';
import { iWorkTypes } from './iwork.ts';

test.each([
  ['a.pages', ['Index/Document.iwa', 'Index/Tables/DataList.iwa'], ['Pages']],
  ['a.numbers', ['buildVersionHistory.plist', 'index.xml'], ['Numbers']],
  ['download', ['Index/Document.iwa', 'Index/MasterSlide-1.iwa'], ['Keynote']],
  ['talk.zip', ['Talk.key/Index.zip'], ['Keynote']],
  ['site.zip', ['Index.zip', 'index.xml'], []],
])('names the application of %s', async (name, paths, expected) => {
  const sample = sampleOf(name, createZip(Object.fromEntries(paths.map((path) => [path, 'a']))));
  const matches = await Promise.all(iWorkTypes.map(({ sniff }) => sniff(sample)));
  expect(
    iWorkTypes.filter((_, index) => matches[index]).map(({ advice }) => advice.split(' ')[0]),
  ).toEqual(expected);
});
