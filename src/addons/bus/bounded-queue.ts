/** First in, first out. When it is full, the oldest item makes room for the newest. */
export class BoundedQueue<Item> {
  #items: (Item | undefined)[] = [];
  #head = 0;
  #isOverflowing = false;

  /** `onDrop` hears of each loss, and whether it is the first since the queue was last empty. */
  constructor(
    private readonly limit: number,
    private readonly onDrop: (isFirst: boolean) => void,
  ) {}

  get length(): number {
    return this.#items.length - this.#head;
  }

  push(item: Item): void {
    this.#items.push(item);
    if (this.length <= this.limit) return;
    this.shift();
    const isFirst = !this.#isOverflowing;
    this.#isOverflowing = true;
    this.onDrop(isFirst);
  }

  shift(): Item | undefined {
    if (this.length === 0) return undefined;
    const item = this.#items[this.#head];
    this.#items[this.#head++] = undefined;
    // `Array.prototype.shift` moves every item of a long array, so they are moved only now and then.
    if (this.#head >= this.length) {
      this.#items = this.#items.slice(this.#head);
      this.#head = 0;
    }
    if (this.length === 0) this.#isOverflowing = false;
    return item;
  }

  takeAll(): Item[] {
    const items = this.#items.slice(this.#head) as Item[];
    this.#items = [];
    this.#head = 0;
    this.#isOverflowing = false;
    return items;
  }
}
