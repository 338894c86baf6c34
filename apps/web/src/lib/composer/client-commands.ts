import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { OpenChat } from '#lib/chat/open-chat.svelte.ts';
import { client } from '#lib/client.ts';
import { t } from '#lib/language.svelte.ts';
import { showToast } from '#lib/ui/notices.svelte.ts';
import type { Command } from '@satchel/client/composer';

type Name = Extract<Command, { runsIn: 'client' }>['name'];

export const clientCommands: Record<Name, (chat: OpenChat) => unknown> = {
  new: () => goto(resolve('chat')),
  model: () => document.getElementById('model-button')?.click(),
  help: ({ drafts }) => drafts.main.setText('/'),

  export({ id: chatId, messages }) {
    if (!chatId || !messages.length) return showToast(t.chat.nothingToExport);
    const link = { href: client.exportUrl({ chatId }), download: '' };
    Object.assign(document.createElement('a'), link).click();
  },
};
