#!/usr/bin/env node
// Plain JavaScript, so that an older Node can parse it and print the version error.
if (parseInt(process.versions.node) < 26) {
  console.error(
    `Satchel needs Node 26 or later, and this is ${process.version}. Install it from https://nodejs.org.`,
  );
  process.exit(1);
}

const { directory } = process.getBuiltinModule('node:module').enableCompileCache();
// Worker processes inherit the compile cache through the environment.
if (directory) process.env.NODE_COMPILE_CACHE ??= directory;

void import('./src/main.ts');
