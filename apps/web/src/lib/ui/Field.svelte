<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends HTMLInputAttributes {
    label: string;
    hint?: string;
    value: string;
  }

  let { label, hint, value = $bindable(), ...rest }: Props = $props();
  const id = $props.id();
</script>

<div>
  <label for={id}>{label}</label>
  <input {id} class="input" aria-describedby={hint && `${id}-hint`} bind:value {...rest} />
  {#if hint}<p id="{id}-hint" class="soft small">{hint}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.3125rem;
  }

  label {
    font-weight: 500;
  }
</style>
