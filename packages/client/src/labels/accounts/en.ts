export const en = {
  signIn: {
    withProvider: (name = 'single sign-on') => `Continue with ${name}`,
    forgotPassword: 'Forgot your password?',
    howToReset:
      'Ask an administrator for a reset link. If you are the owner, run “satchel reset-password” on the server.',
  },
  /** By the `error` parameter with which a failed single sign-on returns. */
  oidcErrors: {
    account_not_linked:
      'An account with this email exists. Sign in with its password, then connect single sign-on in Settings → Account.',
    email_not_verified: 'Your identity provider has not verified your email address.',
    email_not_found: 'Your identity provider sent no email address.',
    email_does_not_match:
      'The email address at your identity provider differs from this account’s.',
    domain_not_allowed: 'Your email domain has no access to this Satchel.',
    group_not_allowed: 'You are not in a group that has access to this Satchel.',
    INVITATION_REQUIRED: 'An account needs a valid invitation. Ask an administrator for one.',
    ACCOUNT_SUSPENDED: 'This account is suspended. Ask an administrator to restore it.',
    unknown: 'Single sign-on failed. Try again, or ask an administrator.',
  },
  singleSignOn: {
    title: 'Single sign-on',
    connected: 'This account signs in through your identity provider.',
    notConnected: 'Connect the identity that has the same email address as this account.',
  },
  reset: {
    title: 'Set a new password',
    lead: (email: string) => `This signs ${email} out everywhere, and deletes its API keys.`,
    invalid: 'This link has been used, or has expired. Ask an administrator for a new one.',
    history: 'Password reset links',
    warning:
      'Whoever uses such a link can sign in as you and read your chats. If you did not ask for it, change your password and tell the owner.',
    issued: (email: string, date: string) => `Issued by ${email}, ${date}`,
    used: (date: string) => `Used ${date}`,
    unused: 'Not used',
    noticeTitle: 'A reset link was issued for your account',
  },
  members: {
    admin: 'Administrator',
    suspended: 'Suspended',
    limited: 'Limited',
    makeAdmin: 'Make an administrator',
    makeMember: 'Make a member',
    adminWarning: (name: string) =>
      `${name} will manage members, models and tool servers, and can issue reset links for members.`,
    suspend: 'Suspend',
    suspendWarning: (name: string) =>
      `${name} will be signed out, and their API keys deleted. Their chats and files are kept.`,
    restore: 'Restore',
    resetPassword: 'Reset password',
    resetWarning: (name: string) =>
      `The link works once, for 24 hours, and gives its holder this account. ${name} will see that you issued it.`,
    limits: 'Models and budget',
    budget: 'Tokens a month',
    budgetHint: 'Input and output together. Leave it empty for no limit.',
    allModels: 'Allow every model',
  },
  usage: {
    title: 'Usage',
    tokens: 'Tokens',
    month: 'Month',
    groupBy: 'Group by',
    memberAndModel: 'Member and model',
    member: 'Member',
    model: 'Model',
    allMonths: 'All months',
    input: 'Input',
    output: 'Output',
    total: 'Total',
    empty: 'No model has been called yet.',
    deletedAccounts: 'Deleted accounts',
    storage: 'Storage',
    budget: 'Monthly budget',
    budgetUsed: (used: string, budget: string) =>
      `You have used ${used} of ${budget} tokens this month.`,
  },
};

export type AccountLabels = typeof en;
