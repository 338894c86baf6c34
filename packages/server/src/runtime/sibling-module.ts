import { extname } from 'node:path';

/** Resolves `name` beside `moduleUrl`, as TypeScript in the workspace or JavaScript once compiled. */
export const resolveSiblingModule = (moduleUrl: string, name: string) =>
  new URL(`./${name}${extname(moduleUrl)}`, moduleUrl);
