import type { ChartError } from './chart-error';
import type { Stack } from './stack';

/** The object whose method a request calls. The queue reads its stack only to report a cycle. */
interface Receiver {
  readonly stack: Stack;
}

/** A method of the receiver. It is passed beside its arguments, because a closure would be an allocation. */
type Request<This, First, Second> = (this: This, first: First, second: Second) => void;

/** A receiver, and the name of the state that it was in. */
type Visit = readonly [Receiver, string];

const slotsPerRequest = 4;
/** This many requests in a row can only be a cycle. */
const maxRequests = 1000;
/** From this request on, the states visited are recorded, so that the error can name the cycle. */
const firstTracedRequest = 800;

/**
 * Run to completion: while one request is being carried out, the others wait here in order. The machines
 * of one owner share a queue, so none of them ever sees another halfway through a transition.
 *
 * A "turn" lasts from a call made outside any hook until all the requests that it led to are done.
 */
export class RequestQueue {
  /** True during a turn. */
  busy = false;
  /** For each waiting request: its receiver, its method and two arguments. Reusing slots allocates nothing. */
  private readonly slots: unknown[] = [];
  private slotsUsed = 0;
  private firstError: ChartError | undefined;

  /** Carries out a request now or, during a turn, after those already waiting. */
  submit<This extends Receiver, First = undefined, Second = undefined>(
    receiver: This,
    request: Request<This, First, Second>,
    first?: First,
    second?: Second,
  ): void {
    if (this.busy) {
      this.add(receiver, request, first, second);
      return;
    }
    this.busy = true;
    request.call(receiver, first as First, second as Second);
    this.endTurn();
  }

  /** Makes a request wait. Only for use during a turn, whose end will carry it out. */
  add<This extends Receiver, First = undefined, Second = undefined>(
    receiver: This,
    request: Request<This, First, Second>,
    first?: First,
    second?: Second,
  ): void {
    const { slots, slotsUsed } = this;
    slots[slotsUsed] = receiver;
    slots[slotsUsed + 1] = request;
    slots[slotsUsed + 2] = first;
    slots[slotsUsed + 3] = second;
    this.slotsUsed += slotsPerRequest;
  }

  /** Puts all the requests that `submitAll` makes ahead of any that their hooks will make. */
  batch(submitAll: () => void): void {
    const wasBusy = this.busy;
    this.busy = true;
    submitAll();
    if (!wasBusy) this.endTurn();
  }

  /** Carries out all that is waiting. Only the request that began the turn may call this. */
  drain(): void {
    if (this.slotsUsed > 0) this.runWaiting();
  }

  /** Keeps the first error until the turn is over, so that no machine is left halfway through a transition. */
  fail(error: ChartError): void {
    this.firstError ??= error;
  }

  private runWaiting(): void {
    const { slots } = this;
    let visits: Visit[] | undefined;
    for (let done = 0, slot = 0; slot < this.slotsUsed; done++, slot += slotsPerRequest) {
      const receiver = slots[slot] as Receiver;
      if (done >= firstTracedRequest) {
        visits ??= [];
        visits.push([receiver, receiver.stack.top.leaf.name]);
        if (done === maxRequests) {
          this.fail(cycleError(receiver, visits));
          break;
        }
      }
      const request = slots[slot + 1] as Request<Receiver, unknown, unknown>;
      request.call(receiver, slots[slot + 2], slots[slot + 3]);
      // An event's payload could not be garbage collected while a slot held it.
      slots[slot + 3] = undefined;
    }
    this.slotsUsed = 0;
  }

  private endTurn(): void {
    this.drain();
    this.busy = false;
    const { firstError } = this;
    if (firstError === undefined) return;
    this.firstError = undefined;
    throw firstError;
  }
}

/** Names the states that `receiver` passed through since it was last where it is now. */
function cycleError(receiver: Receiver, visits: readonly Visit[]): ChartError {
  const visited = visits
    .filter(([other]) => other === receiver)
    .map(([, state]) => state)
    .filter((state, index, states) => state !== states[index - 1]);
  const { name } = receiver.stack.top.leaf;
  const earlier = visited.slice(0, -1);
  const cycle = [name, ...earlier.slice(earlier.lastIndexOf(name) + 1), name].join(' > ');
  return receiver.stack.error(
    `it had not settled after ${maxRequests} requests, going round ${cycle}`,
    'Make those conditions exclude each other, or break the loop of events',
  );
}
