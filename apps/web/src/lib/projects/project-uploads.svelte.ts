import { client, hasErrorReason } from '#lib/client.ts';
import { prepareFile } from '#lib/composer/prepare-file.ts';
import type { ListedFile } from '#lib/library/file-search.svelte.ts';
import { getErrorMessage } from '#lib/ui/errors.ts';
import type { AttachmentSettings } from '@satchel/client/composer';

type Source = File | ListedFile;

const busyRetryDelayMs = 1000;

/** Adds files to a project one at a time, which keeps their order and leaves slots for chats. */
class ProjectUploads {
  /** The first item is in flight. */
  queue: Source[] = $state.raw([]);
  failures: { source: Source; message: string }[] = $state.raw([]);
  #projectId: string;
  #settings: AttachmentSettings;

  constructor(projectId: string, settings: AttachmentSettings) {
    this.#projectId = projectId;
    this.#settings = settings;
  }

  addFiles = (sources: Iterable<Source>) => {
    const isIdle = !this.queue.length;
    this.queue = [...this.queue, ...sources];
    if (isIdle) void this.#drainQueue();
  };

  retryFailures = () => {
    const sources = this.failures.map(({ source }) => source);
    this.failures = [];
    this.addFiles(sources);
  };

  async #drainQueue() {
    for (let source; (source = this.queue[0]);) {
      try {
        await this.#addFile(source);
      } catch (error) {
        if (hasErrorReason('busy', error)) {
          await new Promise((resolve) => setTimeout(resolve, busyRetryDelayMs));
          continue;
        }
        this.failures = [...this.failures, { source, message: getErrorMessage(error) }];
      }
      this.queue = this.queue.slice(1);
    }
  }

  async #addFile(source: Source) {
    const projectId = this.#projectId;
    return source instanceof File
      ? client.uploadToProject({ projectId, file: await prepareFile(source, this.#settings) })
      : client.projects.addFile.mutate({ projectId, fileId: source.id });
  }
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- Nothing renders this cache.
const uploadsByProject = new Map<string, ProjectUploads>();

/** A queue outlives its page, so that its progress and failures are shown again on return. */
export function getProjectUploads(projectId: string, settings: AttachmentSettings) {
  const uploads = uploadsByProject.get(projectId) ?? new ProjectUploads(projectId, settings);
  uploadsByProject.set(projectId, uploads);
  return uploads;
}
