import type { JSX } from 'preact';

/** A picture as rows of letters. A space is clear, and any other letter is an ink in `pixel-art.css`. */
export type Bitmap = readonly string[];

/** One SVG path for each ink, made of the horizontal runs that it covers. */
function trace(bitmap: Bitmap): Map<string, string> {
  const paths = new Map<string, string>();
  bitmap.forEach((row, y) => {
    for (const { 0: run, 1: ink = '', index } of row.matchAll(/(\S)\1*/g)) {
      paths.set(ink, `${paths.get(ink) ?? ''}M${index} ${y}h${run.length}v1h-${run.length}z`);
    }
  });
  return paths;
}

interface PixelArtProps {
  readonly bitmap: Bitmap;
  readonly scale?: number;
  readonly class?: string;
  /** Its spoken name. With none, it is only a decoration. */
  readonly label?: string;
}

export function PixelArt({ bitmap, scale = 1, class: name = '', label }: PixelArtProps): JSX.Element {
  const width = Math.max(...bitmap.map((row) => row.length));
  return (
    <svg
      class={`pixel-art ${name}`}
      viewBox={`0 0 ${width} ${bitmap.length}`}
      width={width * scale}
      height={bitmap.length * scale}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    >
      {[...trace(bitmap)].map(([ink, path]) => (
        <path key={ink} data-ink={ink} d={path} />
      ))}
    </svg>
  );
}
