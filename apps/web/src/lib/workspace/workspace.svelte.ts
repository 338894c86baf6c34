import { reloadAt } from '#lib/access/auth.ts';
import { OpenChat } from '#lib/chat/open-chat.svelte.ts';
import { client, type QueryOutput } from '#lib/client.ts';
import { t } from '#lib/language.svelte.ts';
import { ChatList } from '#lib/sidebar/chat-list.ts';
import { Query } from '#lib/ui/query.svelte.ts';
import type { Part } from '@satchel/client';
import type { AttachmentSettings, Command } from '@satchel/client/composer';
import { createContext } from 'svelte';
import { MediaQuery } from 'svelte/reactivity';
import { isAttachmentUpdate, type TabEvent } from './shared-events.ts';

type Models = QueryOutput<typeof client.models.list>;

export interface WorkspaceData {
  user: NonNullable<QueryOutput<typeof client.account.status>['person']>;
  hasOtherMembers: boolean;
  settings: AttachmentSettings;
  commands: readonly Command[];
  models: Models;
  projects: QueryOutput<typeof client.projects.list>;
}

const maxCachedChats = 8;

const isRefusalNotice = (part: Part) => part.type === 'notice' && part.kind.endsWith('_refused');

export const [getWorkspace, setWorkspace] = createContext<Workspace>();

/** The state of a signed-in tab, synchronized by server events. */
export class Workspace {
  readonly user;
  readonly hasOtherMembers;
  readonly settings;
  readonly commands;
  readonly chats = new ChatList();
  readonly projects = new Query(() => client.projects.list.query());
  readonly toolServers = new Query(() => client.toolServers.list.query());
  models: Models;
  isConnectionLost = $state(false);
  /** Rises with each event that may have added or deleted a chat or a file. */
  changeCount = $state(0);

  /** On a narrow screen the sidebar is a drawer. */
  readonly isNarrow = new MediaQuery('max-width: 48rem');
  isSidebarOpen = $derived(!this.isNarrow.current);
  isSearching = $state(false);

  /**
   * An LRU cache, oldest first. Chats outlive their page, so that uploads continue after
   * navigation.
   */
  #cachedChats: OpenChat[] = [];

  constructor({ user, hasOtherMembers, settings, commands, models, projects }: WorkspaceData) {
    this.user = $state(user);
    this.hasOtherMembers = hasOtherMembers;
    this.settings = settings;
    this.commands = commands;
    this.models = $state.raw(models);
    this.projects.value = projects;
    void this.toolServers.reload();
  }

  /** Opens a new chat if `chatId` is undefined. */
  open(chatId: string | undefined) {
    const chat = this.#cachedChats.find(({ id }) => id === chatId) ?? new OpenChat(this, chatId);
    const others = this.#cachedChats.filter((other) => other !== chat);
    const kept = others.filter(
      (other, index) => other.isBusy || index > others.length - maxCachedChats,
    );
    this.#cachedChats = [...kept, chat];
    return chat;
  }

  /**
   * Resolves `id`, to a placeholder if the model is unavailable, so that a draft's model never
   * changes implicitly.
   */
  resolveModel(id: string) {
    const model = this.models.models.find((model) => model.id === id);
    return (
      model ?? {
        id,
        label: t.chat.unavailableModel(id),
        vision: false,
        offline: false,
        reasoningEfforts: [],
      }
    );
  }

  findProject(projectId: string | null | undefined) {
    return this.projects.value?.find(({ id }) => id === projectId);
  }

  async reloadModels() {
    this.models = await client.models.list.query();
  }

  handleEvent(event: TabEvent) {
    if (event.type === 'signed-out') return reloadAt('/sign-in');
    this.isConnectionLost = event.type === 'connection-lost';
    if (event.type === 'connection-lost') return;
    if (event.type !== 'reply' && !isAttachmentUpdate(event)) {
      this.changeCount++;
      void this.chats.reload();
    }
    if (['sync', 'project'].includes(event.type) || (event.type === 'import' && event.done))
      void this.projects.reload();
    if (event.type === 'import' || event.type === 'storage') return;
    // A provider's refusal has changed the facts of the model. The picker reloads on opening too.
    if (event.type === 'reply' && event.end && event.parts.some(isRefusalNotice))
      this.reloadModels().catch(() => {});
    for (const chat of this.#cachedChats) {
      const isAffected =
        event.type === 'project'
          ? [chat.id, chat.project?.id].includes(event.projectId)
          : event.type === 'sync' || event.chatId === chat.id;
      if (isAffected) chat.handleEvent(event);
    }
    this.#cachedChats = this.#cachedChats.filter(({ isDeleted }) => !isDeleted);
  }
}
