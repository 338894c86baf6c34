import { isUtf8 } from 'node:buffer';

/** Returns the decoder for an archive's `rawNames`. Those that are not UTF-8 share one code page. */
export async function createNameDecoder(rawNames: Buffer[]) {
  const legacyNames = rawNames.filter((name) => !isUtf8(name));
  const decodeLegacy = legacyNames.length
    ? (await import('./legacy-names.ts')).createLegacyDecoder(legacyNames)
    : undefined;
  return (name: Buffer) => (decodeLegacy && !isUtf8(name) ? decodeLegacy(name) : name.toString());
}
