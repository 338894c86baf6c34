import { bigint, boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { defineCreatedAtColumn, timestampColumn } from './columns.ts';

// better-auth defines these tables, except for `invitations`, `passwordResets`, and the columns of
// `users` from `role` to `monthlyTokenBudget`.

export type Role = 'owner' | 'admin' | 'member';

const defineIdColumn = () => uuid().primaryKey().defaultRandom();
const defineTimestampColumns = () => ({
  createdAt: defineCreatedAtColumn(),
  updatedAt: defineCreatedAtColumn(),
});

export const users = pgTable('users', {
  id: defineIdColumn(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: boolean().notNull().default(false),
  image: text(),
  role: text().$type<Role>().notNull().default('member'),
  instructions: text().notNull().default(''),
  suspendedAt: timestampColumn(),
  /** Model ids. Null allows every model. */
  allowedModels: text().array(),
  monthlyTokenBudget: bigint({ mode: 'number' }),
  ...defineTimestampColumns(),
});

export const defineUserIdColumn = () =>
  uuid()
    .notNull()
    .references(() => users.id, { onDelete: 'cascade' });

export const sessions = pgTable(
  'sessions',
  {
    id: defineIdColumn(),
    userId: defineUserIdColumn(),
    token: text().notNull().unique(),
    expiresAt: timestampColumn().notNull(),
    ipAddress: text(),
    userAgent: text(),
    ...defineTimestampColumns(),
  },
  (table) => [index().on(table.userId)],
);

export const accounts = pgTable(
  'accounts',
  {
    id: defineIdColumn(),
    userId: defineUserIdColumn(),
    accountId: text().notNull(),
    providerId: text().notNull(),
    password: text(),
    accessToken: text(),
    refreshToken: text(),
    idToken: text(),
    accessTokenExpiresAt: timestampColumn(),
    refreshTokenExpiresAt: timestampColumn(),
    scope: text(),
    ...defineTimestampColumns(),
  },
  (table) => [index().on(table.userId)],
);

export const verifications = pgTable('verifications', {
  id: defineIdColumn(),
  identifier: text().notNull(),
  value: text().notNull(),
  expiresAt: timestampColumn().notNull(),
  ...defineTimestampColumns(),
});

export const apiKeys = pgTable(
  'api_keys',
  {
    id: defineIdColumn(),
    referenceId: defineUserIdColumn(),
    configId: text().notNull(),
    /** A hash of the key. */
    key: text().notNull().unique(),
    name: text(),
    start: text(),
    prefix: text(),
    enabled: boolean(),
    expiresAt: timestampColumn(),
    lastRequest: timestampColumn(),
    refillInterval: integer(),
    refillAmount: integer(),
    lastRefillAt: timestampColumn(),
    rateLimitEnabled: boolean(),
    rateLimitTimeWindow: integer(),
    rateLimitMax: integer(),
    requestCount: integer(),
    remaining: integer(),
    permissions: text(),
    metadata: text(),
    ...defineTimestampColumns(),
  },
  (table) => [index().on(table.referenceId)],
);

export const rateLimits = pgTable('rate_limits', {
  id: defineIdColumn(),
  key: text().notNull().unique(),
  count: integer().notNull(),
  lastRequest: bigint({ mode: 'number' }).notNull(),
});

export const invitations = pgTable('invitations', {
  id: defineIdColumn(),
  tokenHash: text().notNull().unique(),
  role: text().$type<Role>().notNull(),
  /** An administrator's note that identifies the invitee. */
  note: text().notNull().default(''),
  expiresAt: timestampColumn().notNull(),
  createdAt: defineCreatedAtColumn(),
});

/** The reset links that administrators have issued. Used and expired ones stay, as an audit log. */
export const passwordResets = pgTable(
  'password_resets',
  {
    id: defineIdColumn(),
    userId: defineUserIdColumn(),
    tokenHash: text().notNull().unique(),
    issuerId: uuid().references(() => users.id, { onDelete: 'set null' }),
    /** A copy, which outlives the issuer's account. */
    issuerEmail: text().notNull(),
    expiresAt: timestampColumn().notNull(),
    usedAt: timestampColumn(),
    createdAt: defineCreatedAtColumn(),
  },
  (table) => [index().on(table.userId)],
);
