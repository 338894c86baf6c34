import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { bin } from './command.ts';

export const keys = {
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  f2: '\x1bOQ',
  f3: '\x1bOR',
  f4: '\x1bOS',
  ctrl: (letter) => String.fromCharCode(letter.charCodeAt(0) - 96),
};

/** Spawns the CLI in a pseudo-terminal, and reads the screen through a terminal emulator. */
export function spawnInTerminal(args, { cwd, env }) {
  const size = { cols: 120, rows: 50 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const pty = spawn(process.execPath, [bin, ...args], {
    ...size,
    name: 'xterm-256color',
    cwd,
    env,
  });
  let rawOutput = '';
  pty.onData((data) => {
    rawOutput += data;
    emulator.write(data);
  });
  emulator.onData((answer) => pty.write(answer));
  const exited = new Promise((resolve) => pty.onExit(({ exitCode }) => resolve(exitCode)));
  onTestFinished(() => pty.kill());

  function readScreen() {
    const { active } = emulator.buffer;
    const getLine = (_, row) => active.getLine(row).translateToString(true);
    return Array.from({ length: active.length }, getLine).join('\n').trimEnd();
  }

  return {
    readScreen,
    exited,
    /** Returns the unparsed terminal output, including escape sequences. */
    getRawOutput: () => rawOutput,
    type: (...texts) => pty.write(texts.join('')),
    waitForText: (text) => expect.poll(readScreen).toMatch(text),
    waitForNoText: (text) => expect.poll(readScreen).not.toMatch(text),
  };
}
