const minLength = 32;
const minDistinctCharacters = 8;
/** better-auth's default cookie-signing secret, used when none is configured. */
const publicDefault = 'better-auth-secret-12345678901234567890';

/** Throws unless `secret` is strong enough to sign cookies. The message names `sourceName`. */
export function assertStrongSecret(secret: string | undefined, sourceName: string) {
  const value = secret?.trim() ?? '';
  const isPredictable =
    new Set(value).size < minDistinctCharacters ||
    /^(.{1,16}?)\1+$/s.test(value) ||
    value === publicDefault;
  if (value.length >= minLength && !isPredictable) return;
  throw new Error(
    `${sourceName} is ${!value ? 'empty' : value.length < minLength ? 'too short' : 'predictable'}. It must have ${minLength} or more random characters, such as the output of "openssl rand -hex 32".`,
  );
}
