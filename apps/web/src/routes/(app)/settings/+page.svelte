<script lang="ts">
  import { client } from '#lib/client.ts';
  import { language, setLanguage, t } from '#lib/language.svelte.ts';
  import SelectField from '#lib/settings/SelectField.svelte';
  import Group from '#lib/settings/Group.svelte';
  import { setTheme, theme } from '#lib/theme.svelte.ts';
  import Form from '#lib/ui/Form.svelte';
  import { runWithErrorToast, showToast } from '#lib/ui/notices.svelte.ts';
  import { getWorkspace } from '#lib/workspace/workspace.svelte.ts';
  import { languages, type Language } from '@satchel/client/labels';

  const { user } = getWorkspace();
  let instructions = $state(user.instructions);

  async function saveInstructions() {
    await client.account.setInstructions.mutate({ instructions });
    user.instructions = instructions;
    showToast(t.common.saved);
  }
</script>

<Group title={t.settings.appearance}>
  <SelectField
    label={t.settings.theme}
    options={(['system', 'light', 'dark'] as const).map((name) => [name, t.settings[name]])}
    value={theme.name}
    onselect={setTheme}
  />
  <SelectField
    label={t.settings.language}
    options={Object.entries(languages) as [Language, string][]}
    value={language.code}
    onselect={(code) => runWithErrorToast(() => setLanguage(code))}
  />
</Group>

<Group title={t.settings.instructions} description={t.settings.instructionsLead}>
  <Form submit={saveInstructions}>
    <textarea
      class="input"
      rows="6"
      maxlength="8000"
      aria-label={t.settings.instructions}
      bind:value={instructions}></textarea>
    <button class="button">{t.common.save}</button>
  </Form>
</Group>
