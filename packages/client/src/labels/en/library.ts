import { createFormatters } from '../formats.ts';

const { number } = createFormatters('en');

export const library = {
  title: 'Files',
  search: 'Search by name',
  order: 'Order',
  recent: 'Newest first',
  size: 'Largest first',
  noFiles: 'Files that you attach will appear here.',
  noMatches: 'No file has this name.',
  deleted: 'This file was deleted',
  delete: (name: string) => `Delete ${name}`,
  deleteQuestion: 'Delete this file?',
  deleteWarning: (name: string) =>
    `“${name}” will be deleted for good from every chat and project. Replies that quote it stay.`,
  choose: 'Choose from your files',
  add: 'Add',
  manage: 'Manage files',
};

export const projects = {
  title: 'Projects',
  create: 'New project',
  edit: 'Edit project',
  name: 'Name',
  instructions: 'Instructions',
  instructionsHint: 'The model follows these in every chat of the project.',
  filesLead: 'Every chat of the project can read these files.',
  upload: 'Upload files',
  uploading: (remaining: number) => `Files left to add: ${number(remaining)}`,
  removeQuestion: 'Remove this file?',
  removeWarning: (name: string) =>
    `“${name}” will leave the project, and be deleted if it is used nowhere else.`,
  noChats: 'Your chats in this project will appear here.',
  move: 'Move to a project',
  none: 'No project',
  imported: (total: number) => `Projects imported: ${number(total)}.`,
  deleteQuestion: 'Delete this project?',
  deleteWarning: (name: string) =>
    `“${name}”, and its files that are used nowhere else, will be deleted for good. Its chats stay.`,
};

export const sharing = {
  share: 'Share',
  shareChat: 'Share this chat',
  chatLead:
    'Any signed-in member with a link can read this branch as it is now, with its files and the project files of yours that it cites. Later messages stay private.',
  createLink: 'Create a link',
  link: 'Link',
  revoke: 'Revoke',
  sharedLink: 'Shared link',
  sharedBy: (name: string, date: string) => `Shared by ${name} on ${date}`,
  author: 'Message of the author',
  continue: 'Continue as my own chat',
  omittedFiles: (total: number) => `Files that could not be copied: ${number(total)}.`,
  unavailable: 'This link has been revoked, or is incomplete.',
  members: 'Members',
  projectLead:
    'Readers use the files and instructions, and editors also change them. Everyone’s chats stay private.',
  role: 'Role',
  roleOf: (name: string) => `Role of ${name}`,
  owner: 'Owner',
  editor: 'Editor',
  reader: 'Reader',
  leave: 'Leave',
  leaveQuestion: 'Leave this project?',
  leaveWarning: 'Your chats stay, without its files and instructions.',
};
