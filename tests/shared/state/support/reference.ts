import type { Condition, State, Transition } from '#state';

type Definition = State<unknown, string, Record<string, unknown>>;
type Move = Transition<unknown, string>;
type Frame = { name: string; ticks: number }[];

/**
 * The engine's rules in the most obvious form, with no thought for speed and no code in common with it:
 * nothing is compiled, and every question is answered by walking the definition.
 */
export class Reference {
  data = { frames: [] as Frame[], off: [] as string[], previous: null as string | null };
  private waiting: (() => void)[] | undefined;
  private failed = false;
  private moved = false;

  constructor(
    private readonly chart: Definition & { maxDepth: number; states: Record<string, Definition> },
    private readonly owner: unknown,
  ) {}

  start = () => this.request(() => this.top.length === 0 && this.open(this.chart.initial));
  stop = () => this.request(() => this.closeAll());
  settle = () => this.request(() => this.poll());
  switchOn = (name: string) => this.request(() => this.setOff(name, false));

  step() {
    this.request(() => {
      for (const state of this.top) state.ticks++;
      this.poll();
      this.catchUp();
      this.moved = false;
      for (const { name } of [...this.top]) {
        if (!this.moved) this.hook(name, 'update');
        this.catchUp();
      }
    });
  }

  send(event: string) {
    this.request(() => {
      const found = this.find(({ on }) => (on?.[event] ?? []) as never);
      if (found && this.move(found.move) && found.move.kind === 'pop') this.settle();
    });
  }

  take(move: Move) {
    this.request(() => {
      if (this.top.length === 0) return;
      if (this.isOff(move.target)) this.failed = true;
      else if (this.move(move) && move.kind === 'pop') this.settle();
    });
  }

  switchOff(name: string) {
    const fallback = (
      this.chart.states[name].parent ? this.chart.states[this.chart.states[name].parent] : this.chart
    ).initial;
    if (fallback === name) throw new Error('initial');
    this.request(() => {
      this.setOff(name, true);
      const held = () => this.data.frames.flat().some((state) => state.name === name);
      if (held()) {
        while (held())
          this.move(this.data.frames.length > 1 ? { kind: 'pop' } : { kind: 'go', target: fallback });
        this.settle();
      }
    });
  }

  snapshot() {
    const { frames, previous, off } = this.data;
    const saved = frames.map((frame) => ({
      state: frame.at(-1)?.name,
      ticks: frame.map(({ ticks }) => ticks),
    }));
    return { frames: saved, previous, switchedOff: off };
  }

  /** What `answersOf` should get from a machine in the same place. */
  answers() {
    const { frames, previous } = this.data;
    const states = frames.flat();
    const own = ({ name }) => this.chart.states[name];
    const dataOf = (active: Frame) =>
      Object.assign({}, this.chart.data, ...active.map((state) => own(state).data));
    const ticksOfFirst = (wanted) => frames.findLast((frame) => frame.some(wanted))?.find(wanted)?.ticks ?? 0;
    const before = this.path(previous ?? undefined).map((name) => ({ name }));
    const ask = (wanted) => [
      this.top.some(wanted),
      states.some(wanted),
      before.some(wanted),
      ticksOfFirst(wanted),
    ];
    const timed = this.top.findLast((state) => own(state).after);
    return {
      data: frames.length > 0 && [dataOf(this.top), dataOf(frames[0]), dataOf(states)],
      tags: this.chart.tags.map((tag) => ask((state) => own(state).tags.includes(tag))),
      names: Object.keys(this.chart.states).map((name) => ask((state) => state.name === name)),
      timer: [timed && own(timed).after[0], (timed ?? this.top.at(-1))?.ticks ?? 0],
    };
  }

  private get top(): Frame {
    return this.data.frames.at(-1) ?? [];
  }

  private request(work: () => void) {
    if (this.waiting) return void this.waiting.push(work);
    this.waiting = [work];
    this.failed = false;
    this.catchUp();
    this.waiting = undefined;
    if (this.failed) throw new Error('failed');
  }

  private catchUp() {
    while (this.waiting?.length) this.waiting.shift()?.();
  }

  private poll() {
    const found = this.find(({ when = [], after }, ticks) =>
      [...when, ...(after && ticks >= after[0] ? [[undefined, after[1]] as const] : [])].filter(
        ([, { kind, target }]) => !(kind === 'go' && this.top.some(({ name }) => name === target)),
      ),
    );
    if (!found) return;
    if (!found.guard) found.state.ticks = 0;
    if (this.move(found.move)) this.settle();
  }

  /** Asks each active state, from the inside out and then the chart, for a rule that applies. */
  private find(
    rulesOf: (state: Definition, ticks: number) => (readonly [Condition<unknown> | undefined, Move])[],
  ) {
    if (this.top.length === 0) return undefined;
    const refused: string[] = [];
    for (const state of [...this.top.toReversed(), { name: 'the chart', ticks: 0 }]) {
      const definition = this.chart.states[state.name] ?? this.chart;
      for (const [guard, move] of rulesOf(definition, state.ticks)) {
        if (this.isOff(move.target) || this.path(move.target).some((name) => refused.includes(name)))
          continue;
        if (!guard || guard.test(this.owner, undefined)) return { state, guard, move };
      }
      refused.push(...(definition.refuses ?? []));
    }
    return undefined;
  }

  private move({ kind, target, effect }: Move): boolean {
    const { frames } = this.data;
    const from = this.top.map(({ name }) => name);
    if (
      (kind === 'push' && frames.length === this.chart.maxDepth) ||
      (kind === 'pop' && frames.length === 1)
    ) {
      this.failed = true;
      return false;
    }
    if (kind === 'stay' || (kind === 'go' && from.includes(target as string))) {
      effect?.(this.owner, undefined);
      return false;
    }
    if (kind === 'push') for (const name of from.toReversed()) this.hook(name, 'suspend');
    else if (kind === 'pop') this.close();
    else if (kind === 'unwind') this.closeAll();
    else this.exitAllBut(this.path(target).slice(0, -1));
    effect?.(this.owner, undefined);
    this.data.previous = from.at(-1) as string;
    if (kind === 'pop') for (const { name } of this.top) this.hook(name, 'resume');
    else if (kind === 'push' || kind === 'unwind') this.open(target);
    else this.enter(target);
    this.moved = true;
    return true;
  }

  private open(target: string | undefined) {
    this.data.frames.push([]);
    this.enter(target);
  }

  private enter(target: string | undefined) {
    if (!target) return;
    for (const name of this.path(target).slice(this.top.length)) {
      this.top.push({ name, ticks: 0 });
      this.hook(name, 'enter');
    }
    this.enter(this.chart.states[target].initial);
  }

  private exitAllBut(kept: string[]) {
    for (const { name } of this.top.toReversed()) {
      if (kept.includes(name)) return;
      this.hook(name, 'exit');
      this.top.pop();
    }
  }

  private close() {
    this.exitAllBut([]);
    this.data.frames.pop();
  }

  private closeAll() {
    while (this.data.frames.length > 0) this.close();
  }

  private hook(name: string, hook: 'enter' | 'update' | 'exit' | 'suspend' | 'resume') {
    try {
      this.chart.states[name][hook]?.(this.owner);
    } catch {
      this.failed = true;
    }
  }

  private path(name: string | undefined): string[] {
    return name ? [...this.path(this.chart.states[name].parent), name] : [];
  }

  private isOff(name: string | undefined) {
    return this.path(name).some((ancestor) => this.data.off.includes(ancestor));
  }

  private setOff(name: string, off: boolean) {
    if (!off) this.data.off = this.data.off.filter((other) => other !== name);
    else if (!this.data.off.includes(name)) this.data.off.push(name);
  }
}
