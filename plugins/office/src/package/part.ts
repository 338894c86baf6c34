import { posix } from 'node:path';
import { createDamagedRefusal } from '../refusals.ts';
import { resolvePath, type Archive } from './archive.ts';
import { getChildren, indexBy, parseXml, type XmlElement } from './xml.ts';

/** A part of an Office Open XML package, with its relationships to other parts. */
export interface Part {
  path: string;
  readBytes(): Uint8Array | undefined;
  readText(): string;
  /** Parses the part as XML, and caches the result. */
  readXml(): XmlElement;
  /** Returns the target of relationship `id`, or undefined if it is missing or external. */
  getRelated(id: string | undefined): Part | undefined;
  /** `type` is the last segment of the relationship type, such as `styles`. */
  listRelated(type: string): Part[];
  /** Returns the URL of the external relationship `id`. */
  getUrl(id: string | undefined): string | undefined;
}

/** Opens the main part that the package declares, or else the part at `defaultPath`. */
export function openMainPart(archive: Archive, defaultPath: string) {
  const parts = new Map<string, Part>();
  const getPart = (path: string) =>
    parts.getOrInsertComputed(path, () => createPart(archive, path, getPart));
  const candidates = [...getPart('').listRelated('officeDocument'), getPart(defaultPath)];
  const main = candidates.find((part) => part.readBytes()?.length);
  if (!main) throw createDamagedRefusal();
  return main;
}

function createPart(archive: Archive, path: string, getPart: (path: string) => Part): Part {
  const { dir, base } = posix.parse(path);
  const relationshipsXml = archive.readText(posix.join(dir, '_rels', `${base}.rels`));
  const relationships = indexBy(getChildren(parseXml(relationshipsXml)), 'Id');
  let root: XmlElement | undefined;

  function getRelatedPart(id: string | undefined) {
    const { Target, TargetMode } = relationships.get(id)?.attributes ?? {};
    return Target && TargetMode !== 'External' ? getPart(resolvePath(path, Target)) : undefined;
  }
  return {
    path,
    readBytes: () => archive.readBytes(path),
    readText: () => archive.readText(path),
    readXml: () => (root ??= parseXml(archive.readText(path))),
    getRelated: getRelatedPart,
    listRelated: (type) =>
      [...relationships]
        .filter(([, { attributes }]) => attributes.Type?.endsWith(`/${type}`))
        .flatMap(([id]) => getRelatedPart(id) ?? []),
    getUrl(id) {
      const { Target, TargetMode } = relationships.get(id)?.attributes ?? {};
      return TargetMode === 'External' ? Target : undefined;
    },
  };
}
