import type { Command } from 'commander';
import { loadServerEnvironment } from '../environment.ts';

export function defineCommand(command: Command) {
  command
    .option('--port <number>', 'sets PORT (default: 3000)')
    .option('--data <directory>', 'sets SATCHEL_DATA_DIR (default: ./data)')
    .addHelpText('after', '\nAll other settings are environment variables, also read from ./.env.')
    .action(async ({ port, data }: { port?: string; data?: string }) => {
      const env = loadServerEnvironment();
      if (port) env.PORT = port;
      if (data) env.SATCHEL_DATA_DIR = data;
      const { serve } = await import('@satchel/web/server');
      await serve(env);
      process.exit();
    });
}
