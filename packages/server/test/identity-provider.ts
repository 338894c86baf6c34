import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const loginPage = `<!doctype html><link rel="icon" href="data:,">
<form method="post"><label>Login <input name="login"></label><button>Continue</button></form>`;

/**
 * Starts an OpenID Connect provider on loopback, with one client for the Satchel at `origin`.
 * `identities` maps each login to its claims. The login page asks for no password.
 */
export async function startIdentityProvider(origin, identities) {
  const http = createServer();
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${http.address().port}`;
  const [clientId, clientSecret] = ['satchel', 'the-client-secret'];
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: clientId,
        client_secret: clientSecret,
        redirect_uris: [`${origin}/api/auth/callback/oidc`],
      },
    ],
    claims: { email: ['email', 'email_verified'], profile: ['name', 'groups'] },
    features: { devInteractions: { enabled: false } },
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    findAccount: (_context, sub) => ({
      accountId: sub,
      claims: () => ({ sub, email_verified: true, ...identities[sub] }),
    }),
  });

  async function handleInteraction(request, response) {
    if (request.method === 'GET')
      return response.setHeader('content-type', 'text/html').end(loginPage);
    const accountId = new URLSearchParams(await text(request)).get('login');
    const grant = new provider.Grant({ accountId, clientId });
    grant.addOIDCScope('openid email profile');
    const result = { login: { accountId }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  }

  const handleProtocol = provider.callback();
  const identityProvider = {
    settings: { issuer, clientId, clientSecret },
    isAvailable: true,
    close: () => http.close().closeAllConnections(),
  };
  http.on('request', (request, response) => {
    if (!identityProvider.isAvailable) response.writeHead(503).end();
    else if (request.url.startsWith('/interaction/')) void handleInteraction(request, response);
    else void handleProtocol(request, response);
  });
  return identityProvider;
}
