<script lang="ts">
  import type { Snippet } from 'svelte';
  import ErrorMessage from './ErrorMessage.svelte';

  interface Props {
    /** Receives the `value` of the submit button that was pressed. */
    submit: (choice: string | undefined) => Promise<unknown>;
    children: Snippet<[isBusy: boolean]>;
  }

  let { submit, children }: Props = $props();
  let isBusy = $state(false);
  let error: unknown = $state.raw();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (isBusy) return;
    [isBusy, error] = [true, undefined];
    await submit(event.submitter?.getAttribute('value') ?? undefined).catch(
      (cause: unknown) => (error = cause),
    );
    isBusy = false;
  }
</script>

<form class="stack" aria-busy={isBusy} {onsubmit}>
  {@render children(isBusy)}
  {#if error}<ErrorMessage {error} />{/if}
</form>
