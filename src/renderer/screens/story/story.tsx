import type { JSX } from 'preact';
import './story.css';
import type { Input } from '#input/input';
import { Button, Menu } from '#ui';
import { Picture } from '../art/picture';
import type { TimeOfDay } from '../art/surface';
import { paintTower } from '../art/tower';
import { Prompt } from '../prompts/prompt';

interface StoryProps {
  readonly name: string;
  readonly input: Input;
  /** The view goes down the tower by night, and comes up it at dawn. */
  readonly time: TimeOfDay;
  readonly lines: readonly string[];
  /** Called after the last line has been up for its time, or when the player skips. */
  readonly onEnd: () => void;
}

const secondsPerLine = 4.5;

/** A slow pan along the tower, under a few lines of text. */
export function Story({ name, input, time, lines, onEnd }: StoryProps): JSX.Element {
  return (
    <Menu name={name} onBack={onEnd}>
      <div class={`story ${time}`} style={{ '--line': `${secondsPerLine}s`, '--lines': lines.length }}>
        <Picture class="tower" paint={() => paintTower(time)} />
        {lines.map((line, index) => (
          <p
            key={line}
            style={{ '--turn': index }}
            onAnimationEnd={index === lines.length - 1 ? onEnd : undefined}
          >
            {line}
          </p>
        ))}
      </div>
      <Button class="skip" label="Skip" onPress={onEnd}>
        <Prompt input={input} action="confirm" /> Skip
      </Button>
    </Menu>
  );
}
