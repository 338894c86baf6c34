/** Why a file is left out of a directory, or is not read inside a container. */
export const exclusionReasons = {
  generated: 'It holds version control data, dependencies or system metadata.',
  secret: 'It may hold secrets.',
  ignored: 'A .gitignore file excludes it.',
  link: 'It is a link, which is not followed.',
  tooLarge: 'It is too large.',
  unreadable: 'It could not be opened.',
};

export type Exclusion = keyof typeof exclusionReasons;

/**
 * The entry in which the ZIP of a directory records what was left out: JSON, from each path to its
 * `Exclusion`. The path of a directory ends in a slash.
 */
export const exclusionListPath = '.satchel-skipped.json';

const generatedName = /^(\.git|\.hg|\.svn|node_modules|__MACOSX|\.DS_Store|Thumbs\.db)$/i;
const secretNames = [
  /^\.(ssh|aws|gnupg|kube|envrc|netrc|npmrc|pypirc|pgpass|htpasswd|git-credentials)$/i,
  /^\.env(\..+)?(?<!\.(example|sample|template|dist))$/i,
  /^id_(rsa|dsa|ecdsa|ed25519)[\w-]*$/i,
  /^(credentials|secrets?)\.(json|ya?ml|toml)$/i,
  /\.(env|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfstate)$/i,
];
const privateKeyHeader =
  /(^|"private_key": ?")-----BEGIN [A-Z ]*PRIVATE KEY( BLOCK)?-----(\r?\n|\\n)/m;

/** How much of a file `containsPrivateKey` needs. A key often follows a certificate chain. */
const privateKeyProbeBytes = 8192;
const decoder = new TextDecoder();

/** Classifies one file or directory `name`. */
export function findExclusion(name: string): Exclusion | undefined {
  if (generatedName.test(name)) return 'generated';
  return secretNames.some((pattern) => pattern.test(name)) ? 'secret' : undefined;
}

/** Finds a PEM key under any file name. A header that source code merely quotes does not match. */
export function containsPrivateKey(bytes: Uint8Array) {
  const text = decoder.decode(bytes.subarray(0, privateKeyProbeBytes));
  return text.includes('PRIVATE KEY') && privateKeyHeader.test(text);
}
