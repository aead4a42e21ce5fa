import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Bindable, bindables, slotsPerAction } from '#controls/bindings';
import { Button } from '#ui';
import { msg, t } from '#words';
import { Glyph } from '../prompts/glyph';
import { useInput } from '../prompts/use-input';
import type { BindingsProps } from './controls-props';
import { RebindDialog } from './rebind-dialog';

const slots = Array.from({ length: slotsPerAction }, (_, slot) => slot);

/** A row for each action, with a button for each of its slots. */
export function BindingTable<Control extends string>(props: BindingsProps<Control>): JSX.Element {
  const { input, device, bindings, names, listed = bindables } = props;
  const [editing, setEditing] = useState<{ action: Bindable; slot: number }>();
  const family = useInput(input, () => input.pad(device)?.family ?? 'keyboard');
  const glyph = (control: string): JSX.Element => (
    <Glyph family={family} control={control} keyLabels={input.keyLabels} />
  );
  return (
    <>
      {listed.map((action) => (
        <div key={action} class="binding">
          <span class="label">{t(names[action])}</span>
          {slots.map((slot) => {
            const control = bindings[action][slot];
            return (
              <Button
                key={slot}
                class="button slot"
                isDetailed
                label={t(slot === 0 ? msg('{action}, first binding') : msg('{action}, second binding'), {
                  action: names[action],
                })}
                hint={t('If another action needs what you choose, the two trade places.')}
                onPress={() => setEditing({ action, slot })}
              >
                {control ? glyph(control) : <span class="vacant" role="img" aria-label={t('Empty')} />}
              </Button>
            );
          })}
        </div>
      ))}
      {editing && (
        <RebindDialog {...props} {...editing} glyph={glyph} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}
