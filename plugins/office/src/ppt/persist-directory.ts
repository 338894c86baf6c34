import { readRecord } from '../officeart/records.ts';
import { createDamagedRefusal, createPasswordRefusal } from '../refusals.ts';
import { recordType } from './record-types.ts';

const encryptedToken = 0xf3d1c4df;

/**
 * `stream` also contains obsolete objects. The edit chain provides the offset of each current one.
 */
export function readPersistDirectory(currentUser: Buffer, stream: Buffer) {
  if (currentUser.readUInt32LE(12) === encryptedToken) throw createPasswordRefusal();

  const offsetsById = new Map<number, number>();
  const editOffsets = new Set([currentUser.readUInt32LE(16)]);
  let documentId: number | undefined;
  for (const editOffset of editOffsets) {
    const edit = readRecord(stream, editOffset);
    if (edit?.type !== recordType.userEdit) throw createDamagedRefusal();
    documentId ??= edit.data.readUInt32LE(16);
    if (edit.data.readUInt32LE(8)) editOffsets.add(edit.data.readUInt32LE(8));

    const entries = readRecord(stream, edit.data.readUInt32LE(12))?.data ?? Buffer.alloc(0);
    for (let offset = 0; offset < entries.length; offset += 4) {
      const header = entries.readUInt32LE(offset);
      for (let index = 0; index < header >>> 20; index++) {
        offsetsById.getOrInsert((header & 0xfffff) + index, entries.readUInt32LE((offset += 4)));
      }
    }
  }
  const getObject = (id = -1) => readRecord(stream, offsetsById.get(id));
  return { document: getObject(documentId), getObject };
}
