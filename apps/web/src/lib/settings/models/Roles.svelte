<script lang="ts">
  import { client } from '#lib/client.ts';
  import { t } from '#lib/language.svelte.ts';
  import { announce, runWithErrorToast } from '#lib/ui/notices.svelte.ts';
  import SelectField from '../SelectField.svelte';
  import SettingRow from '../SettingRow.svelte';
  import type { ModelSettings } from './connections.ts';

  const roles = ['defaultModel', 'viewerModel', 'titleModel'] as const;
  /** Providers list only chat models, so the ids for these roles are typed in. */
  const taskRoles = ['embeddingModel', 'transcriberModel'] as const;
  type Role = (typeof roles | typeof taskRoles)[number];
  type Option = [id: string, label: string];

  let { settings, reload }: { settings: ModelSettings; reload: () => Promise<unknown> } = $props();

  const listCandidates = (role: Role) =>
    settings.connections.flatMap((connection) =>
      connection.models
        .filter(({ vision }) => vision || role !== 'viewerModel')
        .map(({ id, label }): Option => [id, `${label} · ${connection.label}`]),
    );

  function getRoleOptions(role: Role) {
    const options: Option[] = [
      ['', role === 'defaultModel' ? t.models.firstModel : t.models.none],
      ...listCandidates(role),
    ];
    const assignedId = settings[role];
    if (assignedId && !options.some(([id]) => id === assignedId))
      options.push([assignedId, t.models.unavailable(assignedId)]);
    return options;
  }

  const getRoleHint = (role: Role) =>
    role === 'viewerModel' && !listCandidates(role).length
      ? t.models.noViewerHint
      : t.models[`${role}Hint`];

  async function assignRole(role: Role, id: string) {
    await client.models.setRoles.mutate({ [role]: id || null }).finally(reload);
    announce(t.common.saved);
  }
</script>

{#each roles as role (role)}
  <SelectField
    label={t.models[role]}
    hint={getRoleHint(role)}
    options={getRoleOptions(role)}
    value={settings[role] ?? ''}
    onselect={(id) => runWithErrorToast(() => assignRole(role, id))}
  />
{/each}
{#each taskRoles as role (role)}
  <SettingRow label={t.models[role]} hint={getRoleHint(role)}>
    {#snippet children(id)}
      <input
        {id}
        class="input"
        autocapitalize="off"
        spellcheck="false"
        placeholder={t.models.modelIdPlaceholder}
        value={settings[role] ?? ''}
        onchange={({ currentTarget: { value } }) =>
          runWithErrorToast(() => assignRole(role, value.trim()))}
      />
    {/snippet}
  </SettingRow>
{/each}
