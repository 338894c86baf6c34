import { createListCounter, type ListInstance, type ListLevel } from '../content/list-counter.ts';
import { convertBinaryTemplate, getFormatName } from '../content/binary-lists.ts';
import type { HeaderTables } from './header-tables.ts';
import { findGroup, findGroups, getParameter, type RtfGroup } from './parse-rtf.ts';

/**
 * Returns a function that computes an item's marker in the list `\lsN`, for producers that emit no
 * `\listtext`.
 */
export function readLists(root: RtfGroup, tables: HeaderTables) {
  function readLevel(level: RtfGroup): ListLevel {
    // `leveltext` has a length prefix and a trailing semicolon.
    const text = tables.readPlainText(findGroup(level, 'leveltext')).slice(1).replace(/;$/, '');
    return {
      start: getParameter(level, 'levelstartat') ?? 1,
      format: getFormatName(getParameter(level, 'levelnfc') ?? 0),
      template: convertBinaryTemplate(text),
      font: tables.getFontName(getParameter(level, 'f')),
      isLegal: getParameter(level, 'levellegal') === 1,
    };
  }

  const levelsById = new Map(
    findGroups(root, 'list').map((list) => [
      getParameter(list, 'listid'),
      findGroups(list, 'listlevel').map(readLevel),
    ]),
  );
  const instances = new Map(
    findGroups(root, 'listoverride').map((override): [number | undefined, ListInstance] => {
      const definitionId = getParameter(override, 'listid') ?? 0;
      const levels = [...(levelsById.get(definitionId) ?? [])];
      const pendingRestarts = new Map<number, number>();
      for (const [level, group] of findGroups(override, 'lfolevel').entries()) {
        const [replacement, start] = [
          findGroup(group, 'listlevel'),
          getParameter(group, 'levelstartat'),
        ];
        if (replacement) levels[level] = readLevel(replacement);
        if (start !== undefined) pendingRestarts.set(level, start);
      }
      return [getParameter(override, 'ls'), { definitionId, levels, pendingRestarts }];
    }),
  );

  const countItem = createListCounter();
  return (listNumber: number | undefined, level: number) => {
    const instance = listNumber === undefined ? undefined : instances.get(listNumber);
    return instance && countItem(instance, level);
  };
}
