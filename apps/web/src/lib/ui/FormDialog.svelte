<!-- A dialog with a title, a form, and buttons to cancel and to submit. -->
<script lang="ts">
  import { t } from '#lib/language.svelte.ts';
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import Form from './Form.svelte';

  interface Props {
    title: string;
    action?: string;
    isDisabled?: boolean;
    /** The dialog closes if this succeeds. */
    submit: () => unknown;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, isDisabled, submit, onclose, children }: Props = $props();

  async function submitAndClose() {
    await submit();
    onclose();
  }
</script>

<Dialog label={title} {onclose}>
  <div class="content">
    <Form submit={submitAndClose}>
      <h2>{title}</h2>
      {@render children()}
      <div class="row">
        <button type="button" class="button" onclick={onclose}>{t.common.cancel}</button>
        <button class="button primary" disabled={isDisabled}>{action ?? t.common.save}</button>
      </div>
    </Form>
  </div>
</Dialog>

<style>
  .content {
    width: 30rem;
    max-width: 100%;
    padding: 1.5rem;
  }

  h2 {
    font-size: var(--text-lg);
  }

  .row {
    justify-content: end;
  }
</style>
