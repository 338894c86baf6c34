import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { fileURLToPath } from 'node:url';
import ts from 'typescript-eslint';

const tests = ['**/*.{test,test-d,spec}.ts', '**/{test,e2e}/**'];

/**
 * Restricts `files` to importing the workspace packages in `imports`, and only types from those in
 * `types`.
 */
const layer = (files, { imports = [], types = [] }) => {
  const anyBut = (names) => `^@satchel/(?!(${names.join('|')})(/|$))`;
  const message = 'This layer may not import that package; see docs/architecture.md.';
  const patterns = [
    { regex: anyBut([...imports, ...types]), message },
    ...types.map((name) => ({ regex: `^@satchel/${name}(/|$)`, allowTypeImports: true, message })),
    {
      regex: String.raw`^(\.\./)+(apps/|packages/|plugins/(index\.ts|[\w-]+/)|[\w-]+/src/)`,
      message,
    },
  ];
  return {
    files,
    ignores: tests,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
};

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL('.gitignore', import.meta.url))),
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.node, ...globals.browser },
      parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] },
    },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { ignoreRestSiblings: true, ignoreUsingDeclarations: true, varsIgnorePattern: '^_$' },
      ],
      // An async function without `await` is still useful, since it converts a throw into a
      // rejection.
      '@typescript-eslint/require-await': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    // Tests have no type annotations, and svelte-check type-checks the components.
    files: [...tests, '**/*.svelte', '**/*.js', '**/*.config.ts'],
    extends: [ts.configs.disableTypeChecked],
  },
  layer(
    ['packages/plugin/**', 'packages/storage/**', 'packages/quotes/**', 'packages/directories/**'],
    {},
  ),
  layer(['packages/output/**'], { imports: ['quotes'] }),
  layer(['packages/server/**'], { imports: ['plugin', 'storage', 'quotes', 'directories'] }),
  layer(['packages/client/**'], { types: ['server', 'plugin', 'plugins'] }),
  layer(['packages/layout/**'], { imports: ['plugin'] }),
  layer(['packages/ocr/**'], { imports: ['layout'] }),
  layer(['plugins/*/**'], {
    imports: ['plugin', 'layout', 'ocr', 'output', 'quotes', 'directories'],
  }),
  layer(['apps/web/src/**'], {
    imports: ['client', 'output', 'quotes', 'directories'],
    types: ['server', 'plugin', 'plugins'],
  }),
);
