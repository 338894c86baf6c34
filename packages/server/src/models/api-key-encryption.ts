import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const deriveCipherKey = (secret: string) =>
  Buffer.from(hkdfSync('sha256', secret, '', 'satchel provider keys', 32));

export function encryptApiKey(apiKey: string, secret: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', deriveCipherKey(secret), nonce);
  const encrypted = Buffer.concat([cipher.update(apiKey), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString('base64');
}

/** Returns undefined if the key was encrypted with another secret. */
export function decryptApiKey(encryptedKey: string, secret: string): string | undefined {
  const bytes = Buffer.from(encryptedKey, 'base64');
  try {
    const decipher = createDecipheriv(
      'aes-256-gcm',
      deriveCipherKey(secret),
      bytes.subarray(0, 12),
    );
    decipher.setAuthTag(bytes.subarray(12, 28));
    return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
