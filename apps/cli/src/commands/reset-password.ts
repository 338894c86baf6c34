import type { Command } from 'commander';
import { openLocalInstallation } from '../local-installation.ts';
import { writeStderr } from '../output.ts';
import { readSecret } from '../secrets.ts';

const help = `
Run it where the server runs, with the same settings. With the embedded database, stop the
server first. It asks for the password, or reads it from a pipe.`;

export function defineCommand(command: Command) {
  command
    .argument('[email]', "whose password (default: the owner's)")
    .addHelpText('after', help)
    .action(async (email: string | undefined) => {
      const { findAccount, resetPassword } = await import('@satchel/server');
      await using installation = await openLocalInstallation();
      const account = await findAccount(installation.db, email);
      await resetPassword(installation.db, account.id, await readNewPassword(account.email));
      writeStderr(`${account.email} has a new password, and is signed out of every browser.`);
    });
}

async function readNewPassword(email: string) {
  const password = await readSecret(`New password for ${email}`);
  if (process.stdin.isTTY && password !== (await readSecret('Once more')))
    throw new Error('The two passwords differ. Nothing was changed.');
  return password;
}
