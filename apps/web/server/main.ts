import { existsSync } from 'node:fs';
import { serve } from './serve.ts';

if (existsSync('.env')) process.loadEnvFile();

try {
  await serve(process.env);
  process.exit(0);
} catch (error) {
  console.error(
    `Satchel could not start. ${error instanceof Error ? error.message : String(error)}`,
  );
  process.exit(1);
}
