import { createFormatters } from '../formats.ts';
import type { Labels } from '../labels.ts';

const { number } = createFormatters('zh');

export const library: Labels['library'] = {
  title: '文件',
  search: '按名称搜索',
  order: '排序',
  recent: '最新优先',
  size: '最大优先',
  noFiles: '你添加的文件会显示在这里。',
  noMatches: '没有这个名称的文件。',
  deleted: '此文件已删除',
  delete: (name) => `删除 ${name}`,
  deleteQuestion: '删除此文件？',
  deleteWarning: (name) => `“${name}”将从所有对话和项目中永久删除。引用它的回复会保留。`,
  choose: '从我的文件中选择',
  add: '添加',
  manage: '管理文件',
};

export const projects: Labels['projects'] = {
  title: '项目',
  create: '新建项目',
  edit: '编辑项目',
  name: '名称',
  instructions: '指令',
  instructionsHint: '模型在此项目的每个对话中都会遵循这些指令。',
  filesLead: '此项目的每个对话都可以读取这些文件。',
  upload: '上传文件',
  uploading: (remaining) => `还有 ${number(remaining)} 个文件待添加`,
  removeQuestion: '移除此文件？',
  removeWarning: (name) => `“${name}”将从项目中移除；如果未在别处使用，它将被删除。`,
  noChats: '你在此项目中的对话会显示在这里。',
  move: '移至项目',
  none: '不属于任何项目',
  imported: (total) => `已导入 ${number(total)} 个项目。`,
  deleteQuestion: '删除此项目？',
  deleteWarning: (name) => `“${name}”及其未在别处使用的文件将被永久删除。其中的对话会保留。`,
};

export const sharing: Labels['sharing'] = {
  share: '分享',
  shareChat: '分享此对话',
  chatLead:
    '任何持有链接的已登录成员都可以查看此分支的当前内容、其中的文件，以及它引用的属于你的项目文件。之后的消息仍然保密。',
  createLink: '创建链接',
  link: '链接',
  revoke: '撤销',
  sharedLink: '分享链接',
  sharedBy: (name, date) => `由 ${name} 于 ${date} 分享`,
  author: '作者的消息',
  continue: '作为我的对话继续',
  omittedFiles: (total) => `有 ${number(total)} 个文件未能复制。`,
  unavailable: '此链接已被撤销或不完整。',
  members: '成员',
  projectLead: '读者可以使用文件和指令，编辑者还可以修改它们。每个人的对话仍然保密。',
  role: '角色',
  roleOf: (name) => `${name} 的角色`,
  owner: '所有者',
  editor: '编辑者',
  reader: '读者',
  leave: '退出',
  leaveQuestion: '退出此项目？',
  leaveWarning: '你的对话会保留，但不再包含项目的文件和指令。',
};
