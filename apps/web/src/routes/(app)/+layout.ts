import { client } from '#lib/client.ts';
import { redirect } from '@sveltejs/kit';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({ url, untrack }) => {
  const { person: user, ...status } = await client.account.status.query();
  if (!user) {
    const path = untrack(() => url.pathname);
    redirect(307, path === '/' ? '/sign-in' : `/sign-in?next=${path}`);
  }
  const [settings, commands, models, projects] = await Promise.all([
    client.attachments.settings.query(),
    client.commands.query(),
    client.models.list.query(),
    client.projects.list.query(),
  ]);
  return { ...status, user, settings, commands, models, projects };
};
