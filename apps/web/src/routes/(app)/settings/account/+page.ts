import { client } from '#lib/client.ts';
import type { PageLoad } from './$types';

export const load: PageLoad = async () => ({ details: await client.account.details.query() });
