import { encodeUint16, encodeUint32 } from '../containers.ts';
import {
  createConnector,
  createGraphicFrame,
  createPptx,
  createShape,
  createTextBody,
} from '../ooxml.ts';
import { createOpenDocument, createPpt } from '../other-formats.ts';
import { equation } from './docx.ts';

const createSlide = (shapes, options) => createPptx([{ shapes: shapes.join('') }], options);
const services = [
  createShape('Gateway', { id: 1, box: [0, 0] }),
  createShape('Billing', { id: 2, box: [300, 0] }),
];
const createPoint = (id) => `<dgm:pt modelId="${id}"><dgm:t>${createTextBody(id)}</dgm:t></dgm:pt>`;
const createEdge = (parent, child, order) =>
  `<dgm:cxn srcId="${parent}" destId="${child}" srcOrd="${order}"/>`;
const createCache = (name, kind, value) =>
  `<c:${name}><c:${kind}Ref><c:formatCode>0%</c:formatCode><c:pt idx="0"><c:v>${value}</c:v></c:pt></c:${kind}Ref></c:${name}>`;
const createNumberedParagraph = (text) =>
  `<a:pPr><a:buAutoNum type="romanLcParenR" startAt="3"/></a:pPr><a:r><a:t>${text}</a:t></a:r>`;

export const createFrame = (text, top = 0) =>
  `<draw:frame draw:id="${text}" svg:x="0cm" svg:y="${top}cm" svg:width="5cm" svg:height="1cm"><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame>`;

/** Each sample is a file and its expected text. */
export const slideSamples = {
  'PPTX in reading order, column by column': [
    createSlide(
      [
        createShape('Right', { box: [400, 50] }),
        createShape('Below', { box: [0, 80] }),
        createShape('Left', { placeholder: '<p:ph idx="1"/>' }),
        createShape('Title', { placeholder: '<p:ph type="title"/>' }),
      ],
      {
        layout:
          createShape('Prompt', { box: [0, 50], placeholder: '<p:ph idx="1"/>' }) +
          createShape('Confidential'),
      },
    ),
    '## Title\n\nLeft\n\nBelow\n\nRight\n\nSlide template: Confidential',
  ],
  'PPTX with a glued connector': [
    createSlide([...services, createConnector({ glue: '<a:stCxn id="1"/><a:endCxn id="2"/>' })]),
    'Gateway\n\nBilling\n\nConnections:\n- Gateway → Billing',
  ],
  'PPTX with a flipped loose arrow, a stray arrow and a rule': [
    createSlide([
      ...services,
      createConnector({ box: [105, 10, 190, 0], attributes: 'flipH="1"' }),
      createConnector({ box: [0, 400] }),
      createConnector({ box: [0, 300], arrows: '' }),
    ]),
    'Gateway\n\nBilling\n\nConnections:\n- Billing → Gateway\n- [Arrow left out]',
  ],
  'PPTX with SmartArt': [
    createSlide([createGraphicFrame('<dgm:relIds r:dm="related"/>')], {
      related: `<dgm:dataModel><dgm:ptLst>${['Payroll', 'Sales', 'Finance', 'Director'].map(createPoint).join('')}</dgm:ptLst><dgm:cxnLst>${createEdge('Director', 'Sales', 1)}${createEdge('Director', 'Finance', 0)}${createEdge('Finance', 'Payroll', 0)}</dgm:cxnLst></dgm:dataModel>`,
    }),
    '- Director\n  - Finance\n    - Payroll\n  - Sales',
  ],
  'PPTX with a chart': [
    createSlide([createGraphicFrame('<c:chart r:id="related"/>')], {
      related: `<c:chartSpace><c:chart><c:plotArea><c:barChart><c:ser>${createCache('tx', 'str', 'Share')}${createCache('cat', 'str', 'North')}${createCache('val', 'num', 0.25)}</c:ser></c:barChart></c:plotArea></c:chart></c:chartSpace>`,
    }),
    'Chart (bar)\n\n|  | Share |\n| --- | --- |\n| North | 25% |',
  ],
  'PPTX with scripts, symbols, numbers and an equation': [
    createSlide([
      createShape(
        '<a:r><a:rPr strike="sngStrike"><a:latin typeface="Symbol"/></a:rPr><a:t>m</a:t></a:r><a:r><a:rPr baseline="30000"/><a:t>2</a:t></a:r>',
      ),
      createShape(`${createNumberedParagraph('a')}</a:p><a:p>${createNumberedParagraph('b')}`),
      `<mc:AlternateContent><mc:Choice Requires="a14">${createShape(`<a14:m>${equation}</a14:m>`)}</mc:Choice><mc:Fallback/></mc:AlternateContent>`,
    ]),
    '~~μ~~²\n\niii) a\niv) b\n\nx=(√(b^2))/(2a)',
  ],
  'PPTX with an image and a comment': [
    createPptx([
      {
        shapes: '<p:pic><p:blipFill><a:blip r:embed="image"/></p:blipFill></p:pic>',
        comments: '<p:cm><p:text>Crop it</p:text></p:cm>',
      },
    ]),
    '[Image 1]\n\n[Comment: Crop it]',
  ],
  'ODP in reading order, with a connector': [
    createOpenDocument(
      'odp',
      `<draw:page>${createFrame('Billing', 5)}${createFrame('Gateway')}<draw:connector draw:style-name="arrow" draw:start-shape="Gateway" draw:end-shape="Billing"/></draw:page>`,
      {
        styles:
          '<style:style style:name="arrow" style:family="graphic"><style:graphic-properties draw:marker-end="Arrow"/></style:style>',
      },
    ),
    'Gateway\n\nBilling\n\nConnections:\n- Gateway → Billing',
  ],
  'PPT with automatic numbers': [
    createPpt([
      [
        {
          text: 'One\rTwo',
          top: 1,
          style: Buffer.concat([
            encodeUint32(8),
            encodeUint16(0),
            encodeUint32(1),
            encodeUint16(1),
          ]),
          numbering: Buffer.concat([
            encodeUint32(0x300_0000),
            encodeUint16(1, 9, 2),
            encodeUint32(0, 0),
          ]),
        },
      ],
    ]),
    'b) One\nc) Two',
  ],
  'PPT in reading order, with a superscript': [
    createPpt([
      [
        {
          text: '109',
          top: 900,
          style: Buffer.concat([
            encodeUint32(4),
            encodeUint16(0),
            encodeUint32(0, 2, 0, 2, 0x8_0000),
            encodeUint16(30),
          ]),
        },
        { text: 'Count', top: 500 },
        { text: 'Plan', top: 1, isTitle: true },
      ],
      [{ text: 'Rain', top: 1 }],
    ]),
    '## Plan\n\nCount\n\n10⁹\nRain',
  ],
};
