import type { Labels } from '../labels.ts';

export const toolServers: Labels['toolServers'] = {
  title: '工具',
  lead: '成员可以在对话中启用这些 MCP 服务器。每次调用都需经其批准。',
  name: '名称',
  url: '地址',
  urlHint: 'Streamable HTTP 端点，例如 https://example.com/mcp。',
  token: 'Bearer 令牌（可选）',
  add: '添加服务器',
  added: (toolCount) => `已添加，共 ${toolCount} 个工具。`,
  configured: '来自配置文件',
  removeQuestion: '要移除此服务器吗？',
  removeWarning: (name) => `任何对话都将无法调用“${name}”的工具。`,
  forThisChat: '此对话的工具',
  allowed: (toolNames) => `无需批准：${toolNames.join('、')}`,
  request: (tool, server) => `模型想调用 ${server} 的 ${tool}，参数如下：`,
  once: '允许一次',
  always: '在此对话中允许',
  deny: '拒绝',
};
