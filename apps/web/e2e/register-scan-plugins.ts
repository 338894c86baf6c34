// Preloaded into the app, to replace its plugin registry.
import { registerHooks } from 'node:module';

const registryUrl = import.meta.resolve('./scan-plugins.ts');

registerHooks({
  resolve: (specifier, context, resolveNext) =>
    resolveNext(specifier === '@satchel/plugins' ? registryUrl : specifier, context),
});
