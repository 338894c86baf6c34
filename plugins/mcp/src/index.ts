import { definePlugin } from '@satchel/plugin';

/** Speaks the Model Context Protocol in both directions. Each half loads at its first use. */
export const mcpPlugin = () =>
  definePlugin({
    toolProtocol: {
      connect: async (address, signal) =>
        (await import('./client.ts')).connectToServer(address, signal),
      serve: async (request, tools) => (await import('./server.ts')).serveTools(request, tools),
    },
  });
