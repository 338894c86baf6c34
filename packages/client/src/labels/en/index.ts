import type { SatchelError } from '../../error.ts';

export * from './chat.ts';
export * from './files.ts';
export * from './library.ts';
export * from './settings.ts';
export * from './tool-servers.ts';

/** The server's refusal messages are already in English. */
export const errors = {
  /** Translates a note, a section label or an error message that the server wrote. */
  translate: (text: string) => text,
  refusal: ({ message }: Pick<SatchelError, 'reason' | 'message' | 'details'>) => message,
};
