import type { ChartError } from './chart-error';

/** What the queue needs of a machine in order to report a cycle. */
interface Receiver {
  readonly stack: {
    readonly top: { readonly name: string };
    error(problem: string, remedy: string): ChartError;
  };
}

/** A method of the receiver. Passing it unbound, beside its arguments, spares a closure for each request. */
type Request<This, First, Second> = (this: This, first: First, second: Second) => void;

const slotsPerRequest = 4;
/** This many requests in a row can only be a cycle. The last few are traced, in order to name it. */
const mostRequests = 1000;
const tracedRequests = 200;

/**
 * Run to completion: while one request is being carried out, the others wait here in order. The machines
 * of one owner share a queue, so none of them ever sees another halfway through a transition.
 */
export class RequestQueue {
  /** True during a turn: from a call made outside any hook until all that it led to is done. */
  busy = false;
  /** Receiver, method and two arguments in turn. The slots are reused, so waiting allocates nothing. */
  private readonly slots: unknown[] = [];
  private length = 0;
  private failure: ChartError | undefined;

  /** Carries out a request as a turn of its own or, during a turn, after those already waiting. */
  submit<This extends Receiver, First = undefined, Second = undefined>(
    receiver: This,
    request: Request<This, First, Second>,
    first?: First,
    second?: Second,
  ): void {
    if (this.busy) {
      this.slots[this.length++] = receiver;
      this.slots[this.length++] = request;
      this.slots[this.length++] = first;
      this.slots[this.length++] = second;
      return;
    }
    this.busy = true;
    request.call(receiver, first as First, second as Second);
    this.endTurn();
  }

  /** Puts all the requests that `submitAll` makes ahead of any that their hooks will make. */
  together(submitAll: () => void): void {
    const nested = this.busy;
    this.busy = true;
    submitAll();
    if (!nested) this.endTurn();
  }

  /** Carries out all that is waiting. Only the request that began the turn may call this. */
  drain(): void {
    if (this.length === 0) return;
    const { slots } = this;
    let trace: (readonly [Receiver, string])[] | undefined;
    for (let done = 0, slot = 0; slot < this.length; done++, slot += slotsPerRequest) {
      const receiver = slots[slot] as Receiver;
      if (done >= mostRequests - tracedRequests) {
        trace ??= [];
        trace.push([receiver, receiver.stack.top.name]);
        if (done === mostRequests) {
          this.fail(cycleError(receiver, trace));
          break;
        }
      }
      (slots[slot + 1] as Request<Receiver, unknown, unknown>).call(
        receiver,
        slots[slot + 2],
        slots[slot + 3],
      );
    }
    while (this.length > 0) slots[--this.length] = undefined;
  }

  /** Keeps the first error until the turn is over, so that no machine is left mid-transition. */
  fail(error: ChartError): void {
    this.failure ??= error;
  }

  private endTurn(): void {
    this.drain();
    this.busy = false;
    const { failure } = this;
    if (failure === undefined) return;
    this.failure = undefined;
    throw failure;
  }
}

/** Names the states that `receiver` passed through since it was last where it is now. */
function cycleError(receiver: Receiver, trace: readonly (readonly [Receiver, string])[]): ChartError {
  const visited = trace
    .filter(([other]) => other === receiver)
    .map(([, state]) => state)
    .filter((state, index, states) => state !== states[index - 1]);
  const { name } = receiver.stack.top;
  const earlier = visited.slice(0, -1);
  const cycle = [name, ...earlier.slice(earlier.lastIndexOf(name) + 1), name].join(' > ');
  return receiver.stack.error(
    `it had not settled after ${mostRequests} requests, going round ${cycle}`,
    'Make those conditions exclude each other, or break the loop of events',
  );
}
