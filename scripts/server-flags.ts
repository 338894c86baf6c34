/**
 * Node's flags for the server. V8's young generation otherwise grows with the machine's memory, and
 * keeps about 50 MB more resident. The Dockerfile sets the same flag.
 */
export const serverFlags = ['--max-semi-space-size=4'];
