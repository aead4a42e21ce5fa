import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pixels } from '#view/art/pixels';

/** Shows generated pixel art on a canvas. `paint` runs once, on mounting. */
export function Picture({ paint, class: name }: { paint: () => Pixels; class: string }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const { width, height, data } = paint();
    Object.assign(canvas, { width, height });
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  }, []);
  return <canvas ref={ref} class={name} />;
}
