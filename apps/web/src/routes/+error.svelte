<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import AuthLayout from '#lib/access/AuthLayout.svelte';
  import { t } from '#lib/language.svelte.ts';
</script>

{#if page.status === 404}
  <AuthLayout title={t.common.pageNotFound}>
    <a class="button" href={resolve('chat')}>{t.sidebar.newChat}</a>
  </AuthLayout>
{:else}
  <AuthLayout title={t.common.unreachable}>
    <button class="button" onclick={() => location.reload()}>{t.common.retry}</button>
  </AuthLayout>
{/if}
