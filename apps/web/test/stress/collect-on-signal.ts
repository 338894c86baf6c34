// Preloaded into stress-test servers. The delay lets the allocator return freed pages to the OS.
process.on('SIGUSR2', () => {
  globalThis.gc({ type: 'major', execution: 'sync', flavor: 'last-resort' });
  setTimeout(() => console.error('collected'), 500);
});
