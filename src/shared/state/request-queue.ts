/** Carries out a request that had to wait. */
export interface Receiver {
  receive(request: unknown, payload: unknown): void;
}

/**
 * Run to completion: while one request is being carried out, the others wait here in order. The machines
 * of one owner share a queue, so none of them ever sees another halfway through a transition.
 */
export class RequestQueue {
  busy = false;
  /** Receiver, request and payload in turn. The slots are reused, so waiting allocates nothing. */
  private readonly slots: unknown[] = [];
  private length = 0;
  private failure: unknown;

  add(receiver: Receiver, request: unknown, payload: unknown): void {
    this.slots[this.length++] = receiver;
    this.slots[this.length++] = request;
    this.slots[this.length++] = payload;
  }

  /** Keeps the first error until the work in hand is done, so that no machine is left mid-transition. */
  fail(error: unknown): void {
    this.failure ??= error;
  }

  /** Carries out all that is waiting. Returns false if requests kept making more, and drops the rest. */
  drain(): boolean {
    const { slots } = this;
    let next = 0;
    while (next < this.length && next < 3 * mostRequests) {
      (slots[next++] as Receiver).receive(slots[next++], slots[next++]);
    }
    const settled = next === this.length;
    while (this.length > 0) slots[--this.length] = undefined;
    return settled;
  }

  /** Ends a turn, and throws the first error it met. */
  release(): void {
    this.busy = false;
    const { failure } = this;
    if (failure === undefined) return;
    this.failure = undefined;
    throw failure;
  }
}

export const mostRequests = 1000;
