import { createFormatters } from '../formats.ts';

const { list, number } = createFormatters('en');

export const common = {
  cancel: 'Cancel',
  close: 'Close',
  save: 'Save',
  saved: 'Saved',
  edit: 'Edit',
  delete: 'Delete',
  remove: 'Remove',
  retry: 'Try again',
  copy: 'Copy',
  copied: 'Copied',
  loading: 'Loading…',
  showMore: 'Show more',
  connectionLost: 'Connection lost. Reconnecting…',
  unreachable: 'The server cannot be reached. Check the connection, and try again.',
  pageNotFound: 'There is no such page.',
  unexpected: 'Something went wrong. Try again.',
};

export const sidebar = {
  chats: 'Chats',
  show: 'Show the sidebar',
  hide: 'Hide the sidebar',
  skip: 'Skip to the content',
  newChat: 'New chat',
  untitled: 'Draft',
  noChats: 'Your chats will appear here.',
  today: 'Today',
  yesterday: 'Yesterday',
  week: 'Previous 7 days',
  month: 'Previous 30 days',
  earlier: 'Earlier',
  search: 'Search',
  searchHint: 'Search messages and files',
  noMatches: 'No chat has these words.',
  menu: (title: string) => `Options for ${title}`,
  rename: 'Rename',
  title: 'Title',
  export: 'Export',
  deleteQuestion: 'Delete this chat?',
  deleteWarning: (title: string) =>
    `“${title}”, and its files that are used nowhere else, will be deleted for good.`,
};

export const chat = {
  greeting: (name: string) => `What are we working on, ${name}?`,
  bringFiles: 'Bring photos, PDFs, documents, spreadsheets or code.',
  noModel: 'No model is connected yet, so the Offline reader answers.',
  connectModel: 'Connect a model',
  offlineReader: 'Offline reader (not a language model)',
  model: 'Model',
  findModel: 'Find a model',
  noModels: 'No model has this name.',
  conversation: 'Conversation',
  you: 'You',
  reply: 'Reply',
  toLatest: 'Go to the latest message',
  regenerate: 'Regenerate',
  previousVersion: 'Previous version',
  nextVersion: 'Next version',
  thinking: 'Thinking…',
  reasoning: 'Reasoning',
  stopped: 'Stopped',
  interrupted: 'The server was interrupted, so this reply is incomplete.',
  unavailableModel: (id: string) => `${id} (unavailable)`,
  failed: 'The model could not answer.',
  retryWithoutImages: 'Try without images',
  replyEnded: 'The reply is complete',
  usage: (input: number, output: number, cached = 0) =>
    `${number(input)} tokens in${cached ? ` (${number(cached)} cached)` : ''}, ${number(output)} out`,
  reasoningEffort: 'Reasoning effort',
  remoteImage: (host: string) => `Image at ${host}`,
  nothingToExport: 'This chat has no messages yet.',
  diagram: 'Diagram',
  diagramSource: 'Source of the diagram',
  diagramFailed: 'This diagram could not be drawn.',
  toolFailed: (tool: string) => `The call of ${tool} failed`,
  viewerFailed: (name: string) => `Could not look at ${name}`,
  toolPending: (tool: string) => `Calling ${tool}`,
};

export const commands = {
  new: 'Start a new chat',
  model: 'Choose a model',
  compact: 'Summarise the chat so far, to make room',
  export: 'Download this chat with its files',
  help: 'List the commands',
};

/** Keyed by tool name. `subject` is the file name or the query of the call. */
export const tools = {
  read_attachment: (subject: string) => `Read ${subject}`,
  search_attachments: (subject: string) => `Searched for “${subject}”`,
  look_at_attachment: (subject: string) => `Looked at ${subject}`,
  send_file: (subject: string) => `Sent ${subject}`,
  query_tables: () => 'Queried the tables',
  plot_chart: () => 'Drew a chart',
  other: (tool: string) => `Used ${tool}`,
  compare_attachments: () => 'Compared two files',
};

export const notices = {
  summarised: () => 'Earlier messages were summarised to make room.',
  images_evicted: (names: string[]) => `To make room, the model no longer sees ${list(names)}.`,
  images_left_out: () => 'This reply was written without the images.',
  images_missing: (names: string[]) => `The model could not be shown ${list(names)}.`,
  tool_server_failed: (names: string[]) =>
    `${list(names)} could not be reached, so the model did not have those tools.`,
  tools_left_out: (names: string[]) =>
    `The model could not be given all the tools of ${list(names)}.`,
  step_limit: () => 'The model reached its limit of tool calls.',
  length_limit: () => 'The model ran out of room for its answer.',
  tools_refused: () =>
    'The provider takes no tools for this model, so it now answers without them.',
  vision_refused: () =>
    'The provider takes no images for this model, so it is no longer shown any.',
  effort_refused: () => 'The provider refused that reasoning effort, so its default was used.',
  image_count_refused: (_names: string[], limit: number) =>
    `The provider refused so many images, so this model is now shown at most ${number(limit)}.`,
  window_refused: (_names: string[], limit: number) =>
    `The provider refused so much text, so requests to this model now fit ${number(limit)} tokens.`,
};

export const efforts = {
  default: 'Default',
  low: 'Low',
  medium: 'Medium',
  high: 'High',
};

export const citations = {
  verified: 'verified',
  moved: (section: string) => `moved: ${section}`,
  not_found: 'not found',
  inconclusive: 'not checked',
  verifiedDetail: 'The quotation is in the file.',
  movedDetail: (section: string) => `The quotation is in the file, but elsewhere: ${section}.`,
  notFoundDetail: 'This quotation is not in the file’s text.',
  inconclusiveDetail: 'This could not be checked, since not all of the file’s text is available.',
  unquotedDetail: 'The model gave no quotation, so nothing was checked.',
  noSection: 'The file has no such page or section.',
  noFile: 'This chat has no such file.',
  closestPassage: 'The closest passage reads:',
};
