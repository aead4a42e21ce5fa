import type { JSX } from 'preact';
import { Icon } from '#ui';
import { t } from '#words';
import type { SoundCaption } from './sound-captions';

export function SoundList({ sounds }: { readonly sounds: readonly SoundCaption[] }): JSX.Element {
  return (
    <ul class="sounds">
      {sounds.map(({ name, across, down }) => (
        <li key={t(name)}>
          {across < 0 && <Icon name="left" />}
          {t(name)}
          {down !== 0 && <Icon name={down < 0 ? 'up' : 'down'} />}
          {across > 0 && <Icon name="right" />}
        </li>
      ))}
    </ul>
  );
}
