import { Refusal } from '@satchel/plugin';

export const createDamagedRefusal = () =>
  new Refusal('unreadable', 'The archive is damaged or incomplete. Download or create it again.');

export const createEmptyRefusal = () => new Refusal('empty', 'The archive has no files in it.');
