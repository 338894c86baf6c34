// The published types lack `dispose`, without which every decoding leaks its memory.
declare module 'heic-decode' {
  interface HeicImage {
    decode(): Promise<{ width: number; height: number; data: Uint8ClampedArray }>;
  }
  const heic: { all(file: { buffer: Uint8Array }): Promise<HeicImage[] & { dispose(): void }> };
  export default heic;
}
