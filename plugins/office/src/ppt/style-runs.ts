/** The optional fields of a style run, in stored order: each field's presence mask and its size. */
const paragraphFields = {
  bulletFlags: [0xf, 2],
  bulletChar: [0x80, 2],
  bulletFont: [0x10, 2],
  bulletSize: [0x40, 2],
  bulletColor: [0x20, 4],
  alignment: [0x800, 2],
  lineSpacing: [0x1000, 2],
  spaceBefore: [0x2000, 2],
  spaceAfter: [0x4000, 2],
  leftMargin: [0x100, 2],
  indent: [0x400, 2],
  defaultTab: [0x8000, 2],
  tabStopCount: [0x10_0000, 2],
  fontAlignment: [0x1_0000, 2],
  wrapFlags: [0xe_0000, 2],
  direction: [0x20_0000, 2],
} as const;
const characterFields = {
  styleFlags: [0xffff, 2],
  font: [0x1_0000, 2],
  eastAsianFont: [0x20_0000, 2],
  ansiFont: [0x40_0000, 2],
  symbolFont: [0x80_0000, 2],
  size: [0x2_0000, 2],
  color: [0x4_0000, 4],
  position: [0x8_0000, 2],
} as const;
const tabStopBytes = 4;

type StyleRun<Field extends string> = Partial<Record<Field, number>> & {
  end: number;
  level: number;
  mask: number;
};

/** Reads the paragraph runs and then the character runs, each of which covers the whole text. */
export function readStyleRuns(data: Buffer, textLength: number) {
  let offset = 0;
  const readInt = (size: number) =>
    offset + size <= data.length ? data.readIntLE((offset += size) - size, size) : 0;
  function readRuns<Field extends string>(
    fields: Record<Field, readonly [number, number]>,
    hasLevel: boolean,
  ) {
    const runs: StyleRun<Field>[] = [];
    for (let end = 0; end <= textLength && offset + 8 <= data.length;) {
      end += readInt(4);
      const [level, mask] = [hasLevel ? readInt(2) : 0, readInt(4)];
      const values: Partial<Record<Field, number>> = {};
      for (const name in fields) {
        if (mask & fields[name][0]) values[name] = readInt(fields[name][1]);
        if (name === 'tabStopCount') offset += Math.max(0, values[name] ?? 0) * tabStopBytes;
      }
      runs.push({ ...values, end, level, mask });
    }
    return runs;
  }
  return {
    paragraphRuns: readRuns(paragraphFields, true),
    characterRuns: readRuns(characterFields, false),
  };
}
