import { processFile } from '@satchel/plugin/testing';
import { officePlugin } from '../src/index.ts';

export const plugin = officePlugin();
export const extractFile = (file) => processFile(plugin, file);
