import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Input } from '#input/input';
import { Button, Hint, Menu, Panel, Tabs } from '#ui';
import { Legend } from './legend';
import { Prompt } from './prompts/prompt';

interface TabbedScreenProps<Name extends string> {
  readonly input: Input;
  readonly title: string;
  readonly pages: Readonly<Record<Name, JSX.Element>>;
  readonly opensOn: NoInfer<Name>;
  readonly onBack: () => void;
}

/** A panel of pages, with the focused item's hint and the way back at its foot. */
export function TabbedScreen<Name extends string>(props: TabbedScreenProps<Name>): JSX.Element {
  const { input, title, pages, opensOn, onBack } = props;
  const [current, setCurrent] = useState(opensOn);
  return (
    <Menu name={title.toLowerCase()} onBack={onBack}>
      <Panel title={title}>
        <Tabs names={Object.keys(pages) as Name[]} current={current} onChange={setCurrent}>
          {pages[current]}
          <footer class="foot">
            <Hint />
            <Button onPress={onBack}>Back</Button>
          </footer>
        </Tabs>
      </Panel>
      <Legend input={input} back="Back">
        <Prompt input={input} action="previousTab" />
        <Prompt input={input} action="nextTab" /> Page
      </Legend>
    </Menu>
  );
}
