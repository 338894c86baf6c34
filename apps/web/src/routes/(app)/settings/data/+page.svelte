<script lang="ts">
  import { resolve } from '$app/paths';
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import StorageUsage from '#lib/library/StorageUsage.svelte';
  import Group from '#lib/settings/Group.svelte';
  import ImportChats from '#lib/settings/ImportChats.svelte';
  import { Download } from '#lib/ui/icons.ts';
</script>

<ImportChats />

<Group title={t.data.export} description={t.data.exportLead}>
  <a class="button" href={client.exportUrl()} rel="external" download>
    <Download size={16} />{t.data.exportAll}
  </a>
</Group>

<Group title={t.data.storage}>
  <StorageUsage />
  <a class="button" href={resolve('files')}>{t.library.manage}</a>
</Group>
