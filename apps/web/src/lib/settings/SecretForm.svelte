<!-- Creates a named API key or invitation, and displays the secret, which the server returns once. -->
<script lang="ts">
  import CopyButton from '#lib/ui/CopyButton.svelte';
  import Form from '#lib/ui/Form.svelte';

  interface Props {
    label: string;
    action: string;
    warning: string;
    required?: boolean;
    /** The keys or invitations that are valid. A secret is shown only while it is one of them. */
    validItems: { id: string }[];
    createSecret: (name: string) => Promise<{ id: string; secret: string }>;
  }

  let { label, action, warning, required = false, validItems, createSecret }: Props = $props();
  let name = $state('');
  let created: { id: string; secret: string } | undefined = $state.raw();
  const secret = $derived(
    created && validItems.some(({ id }) => id === created?.id) ? created.secret : '',
  );

  async function submitSecretForm() {
    created = await createSecret(name);
    name = '';
  }
</script>

<Form submit={submitSecretForm}>
  <div class="row">
    <input
      class="input"
      aria-label={label}
      placeholder={label}
      maxlength="100"
      {required}
      bind:value={name}
    />
    <button class="button">{action}</button>
  </div>
</Form>

<output hidden={!secret}>
  <span class="small">{warning}</span>
  <span class="row"><code class="grow small">{secret}</code><CopyButton text={secret} /></span>
</output>

<style>
  output {
    padding: 0.75rem 0.625rem 0.5rem 0.875rem;
    border-radius: var(--radius-md);
    background: var(--accent-tint);
  }

  code {
    overflow-wrap: anywhere;
    user-select: all;
  }
</style>
