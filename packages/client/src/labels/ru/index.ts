export * from './chat.ts';
export * from './errors.ts';
export * from './files.ts';
export * from './library.ts';
export * from './settings.ts';
export * from './tool-servers.ts';
