<!-- Starts the OpenID Connect flow, and shows the error with which it returns to this page. -->
<script lang="ts">
  import { page } from '$app/state';
  import { callAuthRoute } from '#lib/access/auth.ts';
  import ErrorMessage from '#lib/ui/ErrorMessage.svelte';
  import Form from '#lib/ui/Form.svelte';
  import { DisplayError } from '#lib/ui/errors.ts';
  import { getAccountLabels } from './labels.ts';

  interface Props {
    providerName?: string;
    route?: 'sign-in/social' | 'link-social';
    invitation?: string;
    /** The path to load after success. */
    next: string;
    isPrimary?: boolean;
  }

  let { providerName, route = 'sign-in/social', invitation, next, isPrimary }: Props = $props();
  const { signIn, oidcErrors } = $derived(getAccountLabels());
  // Anyone can put text in the URL, so only the message of a known code is shown.
  const errorCode = $derived(page.url.searchParams.get('error'));
  const errorMessage = $derived(
    errorCode && (new Map(Object.entries(oidcErrors)).get(errorCode) ?? oidcErrors.unknown),
  );

  async function redirectToProvider() {
    const { url } = await callAuthRoute(route, {
      provider: 'oidc',
      callbackURL: next,
      errorCallbackURL: route === 'link-social' ? next : `/sign-in?next=${next}`,
      additionalData: { invitation },
    }).catch((cause: unknown) => {
      throw new DisplayError(oidcErrors.unknown, { cause });
    });
    location.assign(url);
  }
</script>

{#if errorMessage}<ErrorMessage error={errorMessage} />{/if}
<Form submit={redirectToProvider}>
  <button class={['button', { primary: isPrimary }]}>{signIn.withProvider(providerName)}</button>
</Form>
