import type { Reroute } from '@sveltejs/kit/hooks';

/** Routes `/` to the chat page, so that the component stays mounted when a new chat gets its id. */
export const reroute: Reroute = ({ url }) => (url.pathname === '/' ? '/chat' : undefined);
