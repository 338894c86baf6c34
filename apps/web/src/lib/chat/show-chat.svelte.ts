import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { onMount } from 'svelte';
import { setChat, type OpenChat } from './open-chat.svelte.ts';

/** Provides `chat` to the calling page, keeps it loaded, and leaves the page when it is deleted. */
export function showChat(chat: OpenChat) {
  onMount(() => {
    chat.isVisible = true;
    void chat.stored.reload();
    return () => (chat.isVisible = false);
  });
  $effect(() => {
    if (chat.isDeleted) void goto(resolve('chat'), { replace: true });
  });
  return setChat(chat);
}
