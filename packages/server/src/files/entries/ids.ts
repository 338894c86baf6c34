/** An entry's id is its container's attachment id, and its index in the container's tree. */
export const formatEntryId = (attachmentId: string, index: number) => `${attachmentId}~${index}`;

/** `entryIndex` is undefined if `id` is not the id of an entry. */
export function parseEntryId(id: string) {
  const [, attachmentId = id, digits] = /^(.+)~(0|[1-9]\d{0,8})$/.exec(id) ?? [];
  return { attachmentId, entryIndex: digits === undefined ? undefined : Number(digits) };
}
