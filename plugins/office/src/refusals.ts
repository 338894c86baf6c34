import { Refusal } from '@satchel/plugin';

export const createDamagedRefusal = () =>
  new Refusal(
    'unreadable',
    'It is damaged or incomplete. Open it, save a new copy and attach that.',
  );

export const createObsoleteFormatRefusal = (product: string, currentFormat: string) =>
  new Refusal(
    'unreadable',
    `It is in the format of ${product}, which can't be read. Save it as ${currentFormat} and attach that.`,
  );

export const createPasswordRefusal = () =>
  new Refusal('password_protected', 'It needs a password. Attach a copy without one.');

export const createDrmRefusal = () =>
  new Refusal('password_protected', 'It is locked by DRM. Attach a copy without it.');

export const createTooComplexRefusal = () =>
  new Refusal(
    'too_complex',
    'It unpacks to more than can be read. Split it, and attach the part that matters.',
  );
