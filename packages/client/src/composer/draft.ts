import type { ReasoningEffort, SatchelRouter } from '@satchel/server';
import type { SatchelClient } from '../client.ts';
import type { AttachmentSettings, Model, Store } from './state.ts';

interface DraftDependencies {
  client: SatchelClient<SatchelRouter>;
  settings: AttachmentSettings;
  /** The id of the message being edited, or undefined for the chat's main draft. */
  replaces: string | undefined;
  getModels: () => readonly Model[];
  /** Called for each send. If it returns undefined, the provider's default effort applies. */
  getReasoningEffort?: (modelId: string) => ReasoningEffort | undefined;
  /** Returns the project in which a new chat is created. */
  getProjectId?: () => string | undefined;
}

/** The store and dependencies that a composer's modules share. */
export type Draft = ReturnType<typeof createDraft>;

export function createDraft(store: Store, dependencies: DraftDependencies) {
  let pendingChatId: Promise<string> | undefined;

  async function createChat() {
    try {
      const projectId = dependencies.getProjectId?.();
      const { id } = await dependencies.client.chats.create.mutate({ projectId });
      store.set({ chatId: id });
      return id;
    } finally {
      pendingChatId = undefined;
    }
  }

  const findModel = (id: string | null) =>
    dependencies.getModels().find((model) => model.id === id);

  return {
    ...store,
    ...dependencies,
    findModel,
    /**
     * An unavailable model keeps its id, so that a send is refused. A fallback could send files
     * that were meant for a local model to a cloud provider.
     */
    resolveModel: (id: string): Model => findModel(id) ?? { id, vision: false },
    /** Returns the chat's id, creating the chat if necessary. */
    ensureChat: async () => store.get().chatId ?? (pendingChatId ??= createChat()),
  };
}
