import { createFormatters } from '../formats.ts';
import type { Labels } from '../labels.ts';

const { bytes, compact, list, number } = createFormatters('zh');
const formatNames = (names: string[]) => list(names.map((name) => `“${name}”`));
const units = { page: '页', slide: '张幻灯片', picture: '张图片', section: '节' };
const sections = (total: number, unit: keyof typeof units) => `${number(total)} ${units[unit]}`;

export const files: Labels['files'] = {
  size: bytes,
  sections,
  tokens: (total) => `${compact(total)} 词元`,
  entries: (total: number) => `${number(total)} 个文件`,
  transcribing: '正在转写…',
  queued: '等待中…',
  uploading: (percent) => `正在上传 ${percent}%`,
  reading: '读取中…',
  readSoFar: (read, total) => `已读取 ${number(read)}/${number(total)}`,
  scannedPagesLeft: (total) => `还有 ${number(total)} 页扫描件待识别`,
  readAgain: '重新读取',
  readFileAgain: (name) => `重新读取 ${name}`,
  readAgainAs: '按此编码重新读取',
  outdated: '此类文件的读取效果已改进。重新读取后，从下一条消息起生效。',
  pluginMissing: (pluginId) => `读取此文件的插件“${pluginId}”未安装。`,
  expired: '已过期',
  uploadAgain: '重新上传',
  missing: '文件已丢失',
  attached: (name) => `已附加 ${name}`,
  open: (name) => `打开 ${name}`,
  download: (name) => `下载 ${name}`,
  downloadAs: (format) => `下载为 ${format}`,
  remove: (name) => `移除 ${name}`,
  cancel: (name) => `取消上传 ${name}`,
  retry: (name) => `重试上传 ${name}`,
  copyOf: (originalSize) => `副本，原图 ${bytes(originalSize)}`,
  downloadCopy: (name) => `下载 ${name} 的副本`,
  originalNotStored: (originalSize) =>
    `这是不含元数据的副本，可能已缩小。原图（${bytes(originalSize)}）未保存。`,
};

export const composer: Labels['composer'] = {
  message: '消息',
  placeholder: '有什么想问的',
  placeholderWithFiles: '输入问题，或拖入文件',
  attach: '附加文件',
  attachDirectory: '添加文件夹',
  recordingsGoTo: (model: string) => `录音将发送给 ${model} 进行转写。`,
  attachments: '已附加的文件',
  drop: '松开即可附加文件',
  send: '发送',
  stop: '停止',
  commands: '命令',
  pastedName: '粘贴的文本.txt',
  pastedAsFile: '粘贴的长文本已转为文件。',
  undoPaste: '改为粘贴文本',
  waitingForUploads: '上传完成后将发送消息。',
  waitingForReading: '文件仍在读取，完成后将发送消息。',
  filesFailed: '有文件未能附加，因此消息未发送。',
  discardEditQuestion: '放弃此次编辑？',
  discardEditWarning: '你的修改和新添加的文件将被删除。',
  discardEdit: '放弃',
  sendNow: '立即发送',
  sendWhole: '完整发送',
  waitingForReply: '此回复结束后将发送你的消息。',
  sendWithoutFailed: (total) => (total > 1 ? '不带这些文件发送' : '不带此文件发送'),
  duplicate: (name, original) =>
    name === original ? `“${name}”附加了两次。` : `“${name}”与“${original}”是同一个文件。`,
  removeDuplicate: '移除副本',
  fileCount: (total) => `${number(total)} 个文件`,
  willSendWhole: (name) => `已要求完整发送“${name}”。`,
  undo: '撤销',
};

export const warnings: Labels['warnings'] = {
  cannotSee: (names) => `此模型无法查看图片，因此看不到${formatNames(names)}。`,
  tooManyPictures: (names) =>
    `此模型可接收的图片较少，因此无法看到${formatNames(names)}的全部内容。`,
  evicts: (names) => `为腾出空间，模型将不再看到${formatNames(names)}。`,
  cut: (name, shown, total, unit) =>
    `“${name}”较长：提示中只包含${shown < total ? `前 ${sections(shown, unit)}（共 ${sections(total, unit)}）` : '开头部分'}。`,
  skippedEntries: (name: string, paths: string[], otherCount: number) =>
    `“${name}”中已跳过：${paths.join('、')}${otherCount ? `，以及另外 ${number(otherCount)} 项` : ''}。`,
  transcribed: (name: string, model: string) => `“${name}”会发送给 ${model} 进行转写。`,
  restByTools: '模型可以搜索并阅读其余内容。',
  restUnseen: '其余部分，此模型只会得到与每条消息匹配的段落。',
  unread: (name, runs, unit) => `“${name}”的第 ${runs} ${units[unit]}无法完整读取。`,
  readingFailed: (name, why) => `“${name}”的读取提前中止。${why}`,
  viewer: (names, viewer) =>
    `此模型无法查看图片。要查看${formatNames(names)}，它会询问 ${viewer}，图片将发送给该模型。`,
  willSummarise: '为给此消息腾出空间，较早的消息将被总结。',
  unchecked: '无法检查模型将得到什么，正在重试…',
};

export const panel: Labels['panel'] = {
  preview: '预览',
  modelView: '模型看到的内容',
  entries: '内含文件',
  backToEntries: '返回文件列表',
  notRead: '未读取',
  emptyEntry: '此文件本身没有文本。',
  moreEntries: '显示更多',
  inPrompt: '在提示中',
  leftToTools: '留给工具',
  leftOut: '未包含',
  nothing: '无',
  exactly: (model) => `这正是 ${model} 从此文件得到的内容。`,
  summarised: '此消息已被总结，因此模型只得到文件名。',
  earlier: '显示前面的内容',
  remainder: '其余文字',
  previewFailed: '无法在此显示该文件，请下载后打开。',
  compare: '比较',
  olderVersion: '旧版本',
  newerVersion: '新版本',
  swapVersions: '交换版本',
  chooseFile: '选择文件',
};

export const preview: Labels['preview'] = {
  contents: '目录',
  page: '页码',
  pageOf: (total) => `共 ${number(total)} 页`,
  zoomIn: '放大',
  zoomOut: '缩小',
  enlarge: '查看大图',
  close: '关闭',
  original: '原始尺寸',
  stored: '存储尺寸',
  pages: '页数',
  frames: '帧数',
  tiles: '分块数',
  sheets: '工作表',
  find: '查找',
  rowNumber: '行号',
  rowCount: (total) => `${number(total)} 行`,
  queryResult: '查询结果',
  previousMatch: '上一个匹配项',
  nextMatch: '下一个匹配项',
  matchOf: (index, total) => (total ? `${number(index)} / ${number(total)}` : '无匹配项'),
  locatingText: '正在扫描页上定位文字…',
  showMore: '显示更多',
  changeCount: (total) => (total ? `${number(total)} 处更改` : '两个文件的文字相同。'),
  pageMargins: '页眉和页脚',
  comparisonCaveats: {
    incomplete: (name) => `“${name}”尚未读完，缺少的文字会显示为更改。`,
    unread: (name) => `“${name}”中无法读取的部分不参与比较。`,
    images: (name) => `“${name}”中的图片不参与比较。`,
    tracked_changes: (name) => `“${name}”按接受全部修订后的内容比较。`,
  },
};

export const omitted: Labels['omitted'] = {
  title: (names) => `模型没有得到${formatNames(names)}的全部内容`,
  unfinished: (name) => `“${name}”在读完之前就已发送。`,
  no_vision: (name) => `此模型无法查看图片，因此没有看到“${name}”。`,
  images_dropped: (name) => `请求中略去了“${name}”的图片。`,
  summarised: (name) => `“${name}”不在提示中：其消息已被总结取代。`,
};
