import type { Section } from '@satchel/plugin';

/** Gives each of `sections` the path of its first heading, or else of the last one before it. */
export function* addHeadingPaths(sections: Iterable<Section>): Generator<Section> {
  /** The current title of each level. */
  const titles: string[] = [];
  const getPath = () => titles.filter(Boolean);
  let isInCodeBlock = false;
  for (const section of sections) {
    let headingPath: string[] | undefined;
    for (const [, marks, title] of section.text.matchAll(/^(?:```|~~~|(#{1,6}) +(.{1,80}))/gm)) {
      if (!marks || !title) isInCodeBlock = !isInCodeBlock;
      else if (!isInCodeBlock) {
        titles.length = marks.length - 1;
        titles.push(title.trim());
        headingPath ??= getPath();
      }
    }
    yield { ...section, headingPath: headingPath ?? getPath() };
  }
}
