import { client } from '#lib/client.ts';
import { redirect } from '@sveltejs/kit';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ url }) => {
  // Accepts only a same-origin path, to prevent an open redirect.
  const next = /^(\/[\w-]+)+$/.exec(url.searchParams.get('next') ?? '')?.[0] ?? '/';
  const status = await client.account.status.query();
  if (status.person) redirect(307, next);
  return { next, status };
};
