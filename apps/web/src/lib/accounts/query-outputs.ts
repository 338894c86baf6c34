import type { client, QueryOutput } from '#lib/client.ts';

export type AccountStatus = QueryOutput<typeof client.account.status>;
export type AccountDetails = QueryOutput<typeof client.account.details>;
export type Member = QueryOutput<typeof client.members.list>['members'][number];
export type UsageReport = QueryOutput<typeof client.members.usage>;
