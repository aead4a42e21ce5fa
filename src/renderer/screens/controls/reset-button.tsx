import type { JSX } from 'preact';
import { ConfirmButton } from '#ui';
import { t } from '#words';

interface ResetProps {
  readonly label: string;
  readonly question: string;
  readonly onReset: () => void;
}

export function ResetButton({ label, question, onReset }: ResetProps): JSX.Element {
  return (
    <ConfirmButton
      class="field"
      hint={t('Other devices keep their settings.')}
      verb={t('Reset')}
      question={question}
      onPress={onReset}
    >
      {label}
    </ConfirmButton>
  );
}
