import type { Sample } from '@satchel/plugin';

const signature = Buffer.from('d0cf11e0a1b11ae1', 'hex');
const entryBytes = 128;
const maxDirectorySectors = 512;
const fatSectorsInHeader = 109;

/**
 * Whether `bytes` are a compound file, the container of DOC, XLS and PPT and of encrypted DOCX,
 * XLSX and PPTX.
 */
export const isCompoundFile = (bytes: Uint8Array) => signature.equals(bytes.subarray(0, 8));

/**
 * Returns the top-level stream names of a compound file, or an empty array for any other or damaged
 * file. Nested streams belong to embedded files, such as a workbook inside a document.
 */
export async function readStreamNames(sample: Sample): Promise<string[]> {
  if (!isCompoundFile(sample.head)) return [];
  try {
    return listRootEntries(await readDirectory(sample));
  } catch (error) {
    if (error instanceof RangeError) return [];
    throw error;
  }
}

async function readDirectory(sample: Sample) {
  const header = Buffer.from(sample.head.subarray(0, 512));
  const sectorBytes = header.readUInt16LE(30) === 12 ? 4096 : 512;
  const linksPerSector = sectorBytes / 4;
  const sectorExists = (sector: number) => (sector + 1) * sectorBytes < sample.size;
  const readSector = async (sector: number) =>
    Buffer.from(
      sectorExists(sector) ? await sample.read((sector + 1) * sectorBytes, sectorBytes) : [],
    );

  /**
   * Reads the FAT sector at `index`. The header lists the first FAT sectors, and the DIFAT chain
   * lists the remainder.
   */
  async function readFatSector(index: number) {
    if (index < fatSectorsInHeader) return readSector(header.readUInt32LE(76 + index * 4));
    let list = await readSector(header.readUInt32LE(68));
    let slot = index - fatSectorsInHeader;
    for (; slot >= linksPerSector - 1; slot -= linksPerSector - 1) {
      list = await readSector(list.readUInt32LE(sectorBytes - 4));
    }
    return readSector(list.readUInt32LE(slot * 4));
  }

  const sectors = [];
  let sector = header.readUInt32LE(48);
  while (sectorExists(sector) && sectors.length < maxDirectorySectors) {
    sectors.push(await readSector(sector));
    const links = await readFatSector(Math.floor(sector / linksPerSector));
    sector = links.readUInt32LE((sector % linksPerSector) * 4);
  }
  return Buffer.concat(sectors);
}

/**
 * Lists the root entry's children in `directory`. The root references one child, and each child two
 * siblings.
 */
function listRootEntries(directory: Buffer) {
  const names = [];
  const children = new Set([directory.readUInt32LE(76)]);
  for (const child of children) {
    const entry = directory.subarray(child * entryBytes, (child + 1) * entryBytes);
    if (entry.length < entryBytes) continue;
    names.push(entry.toString('utf16le', 0, entry.readUInt16LE(64) - 2));
    children.add(entry.readUInt32LE(68)).add(entry.readUInt32LE(72));
  }
  return names;
}
