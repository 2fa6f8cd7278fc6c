/** Gives an element a `lang` and a `dir`, except for those that its author wrote. */
export class ParentLanguage {
  readonly #written = new Map<string, string | undefined>();

  constructor(private readonly element: Element) {}

  /** The `lang` that the element would have without this. */
  get authored(): string | undefined {
    const { element } = this;
    const start = this.#isAuthored('lang') ? element : element.parentElement;
    const holder = start?.closest('[lang]') ?? element.ownerDocument.documentElement;
    return holder.getAttribute('lang') ?? undefined;
  }

  /** Without values, it takes back what it wrote. */
  write(lang?: string, dir?: string): void {
    for (const [name, value] of Object.entries({ lang, dir })) {
      if (this.#isAuthored(name)) continue;
      this.#written.set(name, value);
      if (value) this.element.setAttribute(name, value);
      else this.element.removeAttribute(name);
    }
  }

  #isAuthored(name: string): boolean {
    const value = this.element.getAttribute(name);
    return value !== null && value !== this.#written.get(name);
  }
}
