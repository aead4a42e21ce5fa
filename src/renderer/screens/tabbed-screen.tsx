import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Input } from '#input/input';
import { Button, Hint, Menu, Panel, Tabs } from '#ui';
import { t } from '#words';
import { Legend } from './legend';
import { Prompt } from './prompts/prompt';

interface TabbedScreenProps<Name extends string> {
  readonly input: Input;
  /** Becomes the menu's class. */
  readonly name: string;
  readonly title: string;
  readonly pages: Readonly<Record<Name, readonly [label: string, page: JSX.Element]>>;
  readonly opensOn: NoInfer<Name>;
  readonly onBack: () => void;
}

/** A panel of pages, with the focused item's hint and the way back at its foot. */
export function TabbedScreen<Name extends string>(props: TabbedScreenProps<Name>): JSX.Element {
  const { input, name, title, pages, opensOn, onBack } = props;
  const [current, setCurrent] = useState(opensOn);
  const tabs = (Object.keys(pages) as Name[]).map((page) => [page, pages[page][0]] as const);
  return (
    <Menu name={name} onBack={onBack}>
      <Panel title={title}>
        <Tabs tabs={tabs} current={current} onChange={setCurrent}>
          {pages[current][1]}
          <footer class="foot">
            <Hint />
            <Button onPress={onBack}>{t('Back')}</Button>
          </footer>
        </Tabs>
      </Panel>
      <Legend input={input} back={t('Back')}>
        <Prompt input={input} action="previousTab" />
        <Prompt input={input} action="nextTab" /> {t('Page')}
      </Legend>
    </Menu>
  );
}
