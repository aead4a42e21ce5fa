import type { JSX } from 'preact';
import { defaultControls } from '#controls/controls';
import { secondsBindings } from '#controls/shared-keyboard';
import { type Action, actions } from '#shared/command';
import { Heading } from '#ui';
import { t } from '#words';
import { BindingTable } from './binding-table';
import type { ControlsProps } from './controls-props';
import { actionNamesFor } from './names';
import { ResetButton } from './reset-button';

/** Both players' keys on one keyboard. Neither can take a key that the other has. */
export function SharedKeys({ input, controls, onChange }: ControlsProps): JSX.Element {
  const { sharedKeyboard } = controls;
  const { first, second } = sharedKeyboard;
  const table = { input, device: 'keyboard', names: actionNamesFor(controls.alwaysRun) } as const;
  const change = (part: Partial<typeof sharedKeyboard>): void =>
    onChange({ ...controls, sharedKeyboard: { ...sharedKeyboard, ...part } });
  return (
    <div class="device-settings">
      <Heading>{t('Player one')}</Heading>
      <BindingTable
        {...table}
        bindings={first}
        partners={second}
        onChange={(keys) => change({ first: keys })}
      />
      <Heading>{t('Player two')}</Heading>
      <BindingTable
        {...table}
        listed={actions}
        bindings={secondsBindings(sharedKeyboard)}
        partners={first}
        onChange={(keys) =>
          change({
            second: Object.fromEntries(actions.map((action) => [action, keys[action]])) as Record<
              Action,
              string[]
            >,
          })
        }
      />
      <ResetButton
        label={t("Reset both players' keys")}
        question={t("Put both players' keys back to the defaults?")}
        onReset={() => change(defaultControls.sharedKeyboard)}
      />
    </div>
  );
}
