import type { AttachmentSettings } from '@satchel/client/composer';
import { packIfDirectory } from './directories.ts';
import { downscalePhoto } from './downscale-photo.ts';

/** Returns what is uploaded for `file`: the ZIP of a directory, a smaller photo, or the file. */
export const prepareFile = async (file: File, settings: AttachmentSettings) =>
  (await packIfDirectory(file, settings)) ?? downscalePhoto(file, settings);
