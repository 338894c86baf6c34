import { render } from 'mermaid';

/** Draws Mermaid `source` as an SVG image, in which no script runs and no link or URL is active. */
export async function drawDiagram(source: string, isDark: boolean) {
  const { svg, width } = await render('diagram', source, {
    config: { theme: isDark ? 'dark' : 'neutral' },
  });
  return { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, width };
}
