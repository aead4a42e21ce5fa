import type { JSX } from 'preact';
import { ConfirmButton } from '#ui';

interface ResetProps {
  readonly what: string;
  readonly onReset: () => void;
}

export function ResetButton({ what, onReset }: ResetProps): JSX.Element {
  return (
    <ConfirmButton
      class="field"
      hint="Other devices keep their settings."
      verb="Reset"
      question={`Put ${what} back to the defaults?`}
      onPress={onReset}
    >
      Reset {what}
    </ConfirmButton>
  );
}
