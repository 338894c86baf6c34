import type { KeyId } from '@earendil-works/pi-tui';
import type { ChatActions } from './chat-actions.ts';
import type { FileActions } from './file-actions.ts';
import { listAttachments, type Session } from './session.ts';

export interface Binding {
  key: KeyId;
  /** The label in the footer and in the help. */
  hint: string;
  run: () => unknown;
  /** Whether the footer currently shows `hint`. Defaults to true. */
  isHinted?(): boolean;
}

const noFiles = 'This server takes no files.';

export function createKeyBindings(
  session: Session,
  chats: ChatActions,
  files: FileActions,
): Binding[] {
  const { enabled } = session.settings;
  const isNeverHinted = () => false;
  const hasPendingFiles = () => session.getComposer().state.files.length > 0;
  // Sent files remain downloadable after a server disables attachments.
  const countSentFiles = () => listAttachments(session.getMessages()).length;
  const attachFiles = () => (enabled ? files.attachFiles() : Promise.reject(new Error(noFiles)));
  return [
    { key: 'ctrl+f', hint: 'Ctrl+F attach', run: attachFiles, isHinted: () => enabled },
    { key: 'ctrl+x', hint: 'Ctrl+X remove', run: files.removeFile, isHinted: hasPendingFiles },
    {
      key: 'f2',
      hint: 'F2 save the latest file',
      run: files.saveLatestFile,
      isHinted: () => countSentFiles() > 0,
    },
    {
      key: 'f3',
      hint: 'F3 save another',
      run: files.saveSelectedFile,
      isHinted: () => countSentFiles() > 1,
    },
    { key: 'f4', hint: 'F4 read a file again', run: files.reextractFile, isHinted: isNeverHinted },
    { key: 'f5', hint: 'F5 tools', run: chats.manageTools, isHinted: isNeverHinted },
    { key: 'ctrl+o', hint: 'Ctrl+O chats', run: chats.chooseChat },
    { key: 'ctrl+l', hint: 'Ctrl+L model', run: () => chats.chooseModel() },
    {
      key: 'ctrl+r',
      hint: 'Ctrl+R try again',
      run: chats.retryFilesOrReply,
      isHinted: isNeverHinted,
    },
    { key: 'escape', hint: 'Esc stop', run: chats.stopReply, isHinted: isNeverHinted },
  ];
}

export const getFooterHints = (session: Session, bindings: Binding[]) => [
  ...bindings.filter((binding) => binding.isHinted?.() ?? true).map(({ hint }) => hint),
  '/help',
  'Ctrl+C quit',
  ...(session.settings.enabled ? [] : [noFiles]),
];

export function formatHelp(session: Session, bindings: Binding[]) {
  const fileKeys: KeyId[] = ['ctrl+f', 'ctrl+x', 'f2', 'f3', 'f4'];
  const shown = bindings.filter(({ key }) => session.settings.enabled || !fileKeys.includes(key));
  return [
    ...session.commands.map(({ name, description }) => `/${name.padEnd(9)}${description}`),
    ['Enter send', 'Ctrl+J new line', ...shown.map(({ hint }) => hint), 'Ctrl+C quit'].join(' · '),
  ].join('\n');
}
