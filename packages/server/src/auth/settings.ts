export interface OidcSettings {
  /** The URL under which the provider serves `/.well-known/openid-configuration`. */
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** The provider's name on the sign-in button. */
  name?: string;
  /** The default is `openid`, `email` and `profile`. */
  scopes?: string[];
  /** If not empty, each sign-in needs a verified email address in one of these domains. */
  allowedDomains?: string[];
  /** If not empty, each sign-in needs one of these values in the claim `groupsClaim`. */
  allowedGroups?: string[];
  /** The default is `groups`. */
  groupsClaim?: string;
}

export interface AuthSettings {
  /** The origins that browsers use. `origins[0]` is the public one. */
  origins: [string, ...string[]];
  /** Signs cookies and encrypts stored provider keys. */
  secret: string;
  /** With `open`, anyone may sign up as a member. */
  signup: 'invite' | 'open';
  oidc?: OidcSettings;
  /** If false, `oidc` is the only way to sign in. */
  allowPasswords: boolean;
}
