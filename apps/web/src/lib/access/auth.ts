import { t } from '#lib/language.svelte.ts';
import { DisplayError } from '#lib/ui/errors.ts';

export interface ApiKey {
  id: string;
  name: string | null;
  start: string | null;
  createdAt: string;
}

interface OidcRequest {
  provider: 'oidc';
  callbackURL: string;
  errorCallbackURL: string;
  additionalData: { invitation?: string };
}

interface Routes {
  'get-session': [undefined, unknown];
  'sign-in/email': [{ email: string; password: string }, unknown];
  'sign-up/email': [
    { name: string; email: string; password: string; invitation?: string },
    unknown,
  ];
  'sign-in/social': [OidcRequest, { url: string }];
  'link-social': [OidcRequest, { url: string }];
  'sign-out': [object, unknown];
  'change-password': [
    { currentPassword: string; newPassword: string; revokeOtherSessions: boolean },
    unknown,
  ];
  'update-user': [{ name: string }, unknown];
  'change-email': [{ newEmail: string; password: string }, unknown];
  'delete-user': [{ password: string }, unknown];
  'api-key/list': [undefined, { apiKeys: ApiKey[] }];
  'api-key/create': [{ name: string }, { id: string; key: string }];
  'api-key/delete': [{ keyId: string }, unknown];
}

const getErrorMessages = (): Record<string, string> => ({
  INVALID_EMAIL_OR_PASSWORD: t.access.wrongCredentials,
  INVALID_EMAIL: t.access.wrongEmail,
  INVALID_PASSWORD: t.access.wrongPassword,
  PASSWORD_TOO_SHORT: t.access.passwordHint,
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: t.access.emailTaken,
  INVITATION_REQUIRED: t.access.noInvitation,
  NAME_REQUIRED: t.access.nameRequired,
  SESSION_EXPIRED: t.access.signInAgain,
  429: t.access.tooManyTries,
});

/** Calls a better-auth route. The official client would add about 10% to the bundle. */
export async function callAuthRoute<Route extends keyof Routes>(
  route: Route,
  body?: Routes[Route][0],
) {
  const headers = { 'content-type': 'application/json' };
  const init = body && { method: 'POST', headers, body: JSON.stringify(body) };
  const response = await fetch(`/api/auth/${route}`, init).catch(() => {
    throw new DisplayError(t.common.unreachable);
  });
  if (response.ok) return (await response.json()) as Routes[Route][1];
  const { code, message } = (await response.json().catch(() => ({}))) as Record<string, string>;
  throw new DisplayError(
    getErrorMessages()[code ?? response.status] ??
      t.errors.translate(message ?? t.common.unexpected),
  );
}

/** Navigates to `path` with a full page load, which clears the previous user's in-memory state. */
export const reloadAt = (path: string) => location.replace(path);
