import { createFormatters } from '../formats.ts';

const { bytes, compact, count, list, number } = createFormatters('en');
const chats = (total: number) => count(total, { one: 'chat', other: 'chats' });
const files = (total: number) => count(total, { one: 'file', other: 'files' });

export const access = {
  signIn: 'Sign in',
  signInTitle: 'Welcome back',
  signOut: 'Sign out',
  signUp: 'Create account',
  signUpTitle: 'Create your account',
  ownerTitle: 'Create the owner’s account',
  ownerLead: 'This account connects models and invites other people.',
  noOwner: 'This Satchel has no owner yet. Open the link that it printed when it started.',
  noAccount: 'No account yet?',
  hasAccount: 'Already have an account?',
  name: 'Name',
  email: 'Email',
  password: 'Password',
  passwordHint: 'At least 8 characters.',
  wrongCredentials: 'The email or the password is wrong.',
  wrongPassword: 'The password is wrong.',
  wrongEmail: 'This is not an email address.',
  emailTaken: 'An account with this email exists already.',
  noInvitation: 'This invitation has been used, or has expired. Ask the owner for a new one.',
  signInAgain: 'Sign out and sign in again first.',
  tooManyTries: 'Too many tries. Wait a minute.',
  nameRequired: 'Enter a name.',
};

export const settings = {
  title: 'Settings',
  general: 'General',
  appearance: 'Appearance',
  theme: 'Theme',
  system: 'System',
  light: 'Light',
  dark: 'Dark',
  language: 'Language',
  instructions: 'Custom instructions',
  instructionsLead: 'Every model gets these in every chat: who you are, and how to answer you.',
};

export const account = {
  title: 'Account',
  passwordLead: 'Changing it signs you out on your other devices.',
  currentPassword: 'Current password',
  newPassword: 'New password',
  changePassword: 'Change password',
  passwordChanged: 'The password is changed',
  keys: 'API keys',
  keysLead: 'A key lets the terminal client and your scripts act as you.',
  keyName: 'Key name',
  createKey: 'Create key',
  keyShownOnce: 'Copy the key now. It will not be shown again.',
  deleteKeyQuestion: 'Delete this key?',
  deleteKeyWarning: (name: string) => `Whatever uses “${name}” will stop working.`,
  delete: 'Delete account',
  deleteWarning: 'Your account, chats and files will be deleted for good.',
  profile: 'Profile',
  passwordForEmail: 'Password, to confirm the new address',
};

export const data = {
  title: 'Data',
  storage: 'Storage',
  used: (used: number, limit: number) => `${bytes(used)} of ${bytes(limit)} used`,
  export: 'Export',
  exportLead: 'A ZIP of all your chats and projects, with every branch and file.',
  exportAll: 'Export all chats',
  import: 'Import',
  importLead: 'Bring in an export of Satchel, ChatGPT, Claude, Open WebUI or LibreChat.',
  chooseExport: 'Choose an export',
  importing: (done: number) => `Importing: ${chats(done)} so far`,
  imported: (total: number, fileCount: number) =>
    `Imported ${chats(total)} and ${files(fileCount)}.`,
  alreadyPresent: (total: number) => `You had ${chats(total)} of it already.`,
  filesAsNotes: (total: number) =>
    `A note stands in for ${files(total)} that could not come along.`,
  cancelled: (total: number) =>
    `The import was cancelled after adding ${chats(total)}. Import the same export again to add the rest.`,
  omitted: 'Left out of the chats',
  endedEarly: 'The import ended early. Import the same export again to add the rest.',
  skipped: (total: number) => `Skipped ${chats(total)}`,
};

export const omissions = {
  hidden_message: 'System and hidden messages',
  tool_step: 'Tool steps',
  citation: 'Sources and citations',
  unknown: 'Content of other kinds',
};

export const models = {
  title: 'Models',
  connections: 'Connections',
  connectionsLead: 'Keys are encrypted on the server, and never reach a browser.',
  welcome: 'Connect a model',
  welcomeLead: 'Choose a provider and paste its key, or point to a model on your own machine.',
  skip: 'Skip for now',
  startChatting: 'Start chatting',
  add: 'Add a connection',
  name: 'Name',
  address: 'Address',
  apiKey: 'API key',
  keyOptional: 'Leave it empty if the server needs none.',
  keyKept: 'Leave it empty to keep the saved key.',
  only: 'Models to offer',
  onlyHint: 'Names with commas between them. Leave it empty for all that the provider lists.',
  test: 'Test',
  connect: 'Connect',
  saveAnyway: 'Save anyway',
  count: (total: number) => count(total, { one: 'model', other: 'models' }),
  works: (total: number) => `It works, and offers ${models.count(total)}.`,
  fromEnvironment: 'Set in the environment',
  removeQuestion: 'Remove this connection?',
  removeWarning: (name: string) => `The models of “${name}” will no longer be offered.`,
  vision: 'Sees images',
  tools: 'Uses tools',
  context: 'Context window',
  window: (tokens: number) => `${compact(tokens)} context`,
  maxImages: 'Images at once',
  outOfRange: (min: number, max: number) =>
    `Enter a whole number from ${number(min)} to ${number(max)}.`,
  reset: 'Reset',
  unlisted: (names: string[]) => `The provider does not list ${list(names)}. Check the spelling.`,
  unknownFacts: 'Its provider does not say what it can do. Test it to find out.',
  restricted: 'Limited after its provider refused a request. A test or a change lifts the limit.',
  findings: (vision: boolean, tools: boolean) =>
    `In the test it ${vision ? 'saw' : 'did not see'} an image, and ${tools ? 'used' : 'did not use'} a tool.`,
  noViewerHint: 'No model is known to see images. Test one above, or add a connection.',
  roles: 'Roles',
  none: 'None',
  unavailable: (id: string) => `Unavailable: ${id}`,
  firstModel: 'The first on offer',
  defaultModel: 'Default model',
  defaultModelHint: 'New chats start with it.',
  viewerModel: 'Viewer model',
  viewerModelHint: 'It looks at images for models that cannot see.',
  titleModel: 'Title model',
  titleModelHint: 'It names chats. Without one, a chat is named by its first words.',
  embeddingModel: 'Embedding model',
  embeddingModelHint:
    'Search then finds meanings as well as words. It receives the text of the files that are searched.',
  transcriberModel: 'Transcriber model',
  transcriberModelHint:
    'It receives the recordings that users attach, and turns them into text. Without one, they are refused.',
  modelIdPlaceholder: 'connection/model',
};

export const members = {
  title: 'Members',
  owner: 'Owner',
  invitations: 'Invitations',
  invitationsLead: 'A link lets one person create an account.',
  note: 'Who is it for?',
  invite: 'Create a link',
  linkShownOnce: 'Copy the link now. It will not be shown again.',
  unnamed: 'Invitation',
  expires: (date: string) => `Expires ${date}`,
  revoke: 'Revoke',
  removeQuestion: 'Remove this member?',
  removeWarning: (name: string) =>
    `The account, chats and files of ${name} will be deleted for good.`,
};
