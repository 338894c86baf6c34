import type { Command } from 'commander';
import { writeStderr } from '../output.ts';
import { deleteLogin, readLogin } from '../saved-login.ts';

export function defineCommand(command: Command) {
  command.action(() => {
    const { url } = readLogin();
    deleteLogin();
    writeStderr(
      url
        ? `Forgot the key for ${url}. It stays valid until you delete it in the settings there.`
        : 'No login was saved.',
    );
  });
}
