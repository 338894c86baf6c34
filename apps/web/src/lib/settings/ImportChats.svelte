<script lang="ts" module>
  import type { ImportProgress, ImportResult } from '@satchel/client';

  // Module-level state, so that an import continues across navigation.
  let progress: ImportProgress | undefined = $state.raw();
  let result: ImportResult | undefined = $state.raw();
  let error: unknown = $state.raw();
  /** The number of chats that the last import added, if it was cancelled. */
  let countAtCancel: number | undefined = $state();
  let controller = new AbortController();
</script>

<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import { Upload } from '#lib/ui/icons.ts';
  import { openPicker } from '#lib/ui/open-picker.ts';
  import Group from './Group.svelte';
  import ImportReport from './ImportReport.svelte';

  async function startImport() {
    const [file] = await openPicker({ accept: '.zip,.json' });
    if (!file) return;
    const { signal } = (controller = new AbortController());
    progress = { stage: 'uploading', sent: 0, total: file.size };
    result = error = countAtCancel = undefined;
    let importedCount = 0;
    try {
      result = await client.importChats({
        file,
        signal,
        onProgress(update) {
          progress = update;
          if (update.stage === 'importing') importedCount = update.imported;
        },
      });
    } catch (cause) {
      if (signal.aborted) countAtCancel = importedCount;
      else error = cause;
    }
    progress = undefined;
  }
</script>

<svelte:window onbeforeunload={(event) => progress && event.preventDefault()} />

<Group title={t.data.import} description={t.data.importLead}>
  {#if progress}
    {const fraction = $derived(
      progress.stage === 'uploading' ? progress.sent / (progress.total || 1) : progress.fraction,
    )}
    <label class="soft">
      {progress.stage === 'uploading'
        ? t.files.uploading(Math.round(fraction * 100))
        : t.data.importing(progress.imported)}
      <progress value={fraction}></progress>
    </label>
  {/if}
  <button class="button" onclick={() => (progress ? controller.abort() : startImport())}>
    {#if progress}{t.common.cancel}{:else}<Upload size={16} />{t.data.chooseExport}{/if}
  </button>
  {#if result}<ImportReport {result} />{/if}
  {#if countAtCancel !== undefined}<p role="status">{t.data.cancelled(countAtCancel)}</p>{/if}
  {#if error}<ErrorMessage {error} />{/if}
</Group>
