import { createFormatters } from '../formats.ts';
import type { Labels } from '../labels.ts';

const { list, number } = createFormatters('zh');

export const common: Labels['common'] = {
  cancel: '取消',
  close: '关闭',
  save: '保存',
  saved: '已保存',
  edit: '编辑',
  delete: '删除',
  remove: '移除',
  retry: '重试',
  copy: '复制',
  copied: '已复制',
  loading: '加载中…',
  showMore: '显示更多',
  connectionLost: '连接已断开，正在重连…',
  unreachable: '无法连接服务器，请检查网络后重试。',
  pageNotFound: '页面不存在。',
  unexpected: '出错了，请重试。',
};

export const sidebar: Labels['sidebar'] = {
  chats: '对话',
  show: '显示侧边栏',
  hide: '隐藏侧边栏',
  skip: '跳到主要内容',
  newChat: '新对话',
  untitled: '草稿',
  noChats: '你的对话会显示在这里。',
  today: '今天',
  yesterday: '昨天',
  week: '过去 7 天',
  month: '过去 30 天',
  earlier: '更早',
  search: '搜索',
  searchHint: '搜索消息和文件',
  noMatches: '没有包含这些词的对话。',
  menu: (title) => `${title} 的选项`,
  rename: '重命名',
  title: '标题',
  export: '导出',
  deleteQuestion: '删除此对话？',
  deleteWarning: (title) => `“${title}”及其未在别处使用的文件将被永久删除。`,
};

export const chat: Labels['chat'] = {
  greeting: (name) => `${name}，今天做点什么？`,
  bringFiles: '可以附加照片、PDF、文档、表格或代码。',
  noModel: '尚未连接模型，因此由离线阅读器回答。',
  connectModel: '连接模型',
  offlineReader: '离线阅读器（不是语言模型）',
  model: '模型',
  findModel: '查找模型',
  noModels: '没有这个名称的模型。',
  conversation: '对话内容',
  you: '你',
  reply: '回复',
  toLatest: '转到最新消息',
  regenerate: '重新生成',
  previousVersion: '上一个版本',
  nextVersion: '下一个版本',
  thinking: '思考中…',
  reasoning: '思考过程',
  stopped: '已停止',
  interrupted: '服务器曾中断，此回复不完整。',
  unavailableModel: (id) => `${id}（不可用）`,
  failed: '模型未能回答。',
  retryWithoutImages: '不带图片重试',
  replyEnded: '回复已完成',
  usage: (input, output, cached = 0) =>
    `输入 ${number(input)} 词元${cached ? `（缓存 ${number(cached)}）` : ''}，输出 ${number(output)} 词元`,
  reasoningEffort: '推理强度',
  remoteImage: (host) => `来自 ${host} 的图片`,
  nothingToExport: '此对话还没有消息。',
  diagram: '图示',
  diagramSource: '图示的源代码',
  diagramFailed: '无法绘制此图示。',
  toolFailed: (tool) => `调用 ${tool} 失败`,
  viewerFailed: (name) => `无法查看 ${name}`,
  toolPending: (tool) => `正在调用 ${tool}`,
};

export const commands: Labels['commands'] = {
  new: '开始新对话',
  model: '选择模型',
  compact: '总结目前的对话以腾出空间',
  export: '下载此对话及其文件',
  help: '列出命令',
};

export const tools: Labels['tools'] = {
  read_attachment: (subject) => `阅读了 ${subject}`,
  search_attachments: (subject) => `搜索了“${subject}”`,
  look_at_attachment: (subject) => `查看了 ${subject}`,
  send_file: (subject) => `发送了 ${subject}`,
  query_tables: () => '查询了表格',
  plot_chart: () => '绘制了图表',
  other: (tool) => `使用了 ${tool}`,
  compare_attachments: () => '比较了两个文件',
};

export const notices: Labels['notices'] = {
  summarised: () => '为腾出空间，较早的消息已被总结。',
  images_evicted: (names) => `为腾出空间，模型不再看到 ${list(names)}。`,
  images_left_out: () => '此回复未使用图片。',
  images_missing: (names) => `无法向模型展示 ${list(names)}。`,
  tool_server_failed: (names) => `无法连接 ${list(names)}，模型未获得这些工具。`,
  tools_left_out: (names) => `无法向模型提供 ${list(names)} 的全部工具。`,
  step_limit: () => '模型已达到工具调用次数上限。',
  length_limit: () => '模型的回答已达到长度上限。',
  tools_refused: () => '服务商不允许此模型使用工具，现已改为不用工具回答。',
  vision_refused: () => '服务商不接受发给此模型的图片，现已不再向它展示图片。',
  effort_refused: () => '服务商拒绝了该推理强度，已改用默认值。',
  image_count_refused: (_names, limit) =>
    `服务商拒绝了过多的图片，此模型现在最多查看 ${number(limit)} 张。`,
  window_refused: (_names, limit) =>
    `服务商拒绝了过长的内容，发给此模型的请求现在不超过 ${number(limit)} 词元。`,
};

export const efforts: Labels['efforts'] = {
  default: '默认',
  low: '低',
  medium: '中',
  high: '高',
};

export const citations: Labels['citations'] = {
  verified: '已核实',
  moved: (section) => `位置不同：${section}`,
  not_found: '未找到',
  inconclusive: '未核对',
  verifiedDetail: '文件中有这段引文。',
  movedDetail: (section) => `文件中有这段引文，但位置不同：${section}。`,
  notFoundDetail: '文件的文字中没有这段引文。',
  inconclusiveDetail: '文件的部分文字不可用，因此无法核对。',
  unquotedDetail: '模型没有给出引文，因此未作核对。',
  noSection: '文件中没有这一页或这一节。',
  noFile: '此对话中没有这个文件。',
  closestPassage: '最接近的段落：',
};
