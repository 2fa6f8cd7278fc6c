import { builtIn } from '../../browser/dom.js';
import { describeElement } from '../base/error-reporter.js';

const HTML = 'http://www.w3.org/1999/xhtml';

/** The tags of HTML's own that a file may hold. They only group, and fetch nothing. */
export const PLAIN_TAGS = ['template', 'div', 'section', 'span', 'form'];
const PLAIN_ATTRIBUTE = /^(id|class|hidden|lang|dir|role|slot|(aria|data)-[a-z\d-]+)$/;
/** A custom tag does only what the page has defined it to do. */
export const CUSTOM_TAG = /^[a-z][a-z\d._]*-[a-z\d._-]*$/;
const CUSTOM_ATTRIBUTE = /^(?!style$|is$)[a-z][a-z\d_-]*$/;
/** These hold words, which may well begin with "JavaScript:". */
const WORDING = /^(markup|value|tooltip|placeholder|aria-.*|(.*-)?(text|message))$/;
/** What a file needs to be opened alone, and what Vite adds to every HTML file that it serves. */
const UNREMARKABLE = 'title, meta[charset], meta[name], script[src$="/@vite/client"]';

/** A widget may have a property such as `once`, but no name of an event's handler. */
function isHandler({ localName }: Element, name: string): boolean {
  if (!/^on[^-]*$/.test(name)) return false;
  const type = customElements.get(localName) as { observedAttributes?: string[] } | undefined;
  return name in HTMLElement.prototype || !type?.observedAttributes?.includes(name);
}

/** The URL parser skips leading spaces and controls, and tabs and line breaks anywhere. */
function isScriptUrl(value: string): boolean {
  return /^[\0- ]*javascript:/i.test(value.replace(/[\t\n\r]/g, ''));
}

function isAllowed(element: Element, { name, value }: Attr): boolean {
  const names = CUSTOM_TAG.test(element.localName) ? CUSTOM_ATTRIBUTE : PLAIN_ATTRIBUTE;
  return (
    names.test(name) && !isHandler(element, name) && (WORDING.test(name) || !isScriptUrl(value))
  );
}

function childHolder(element: Element): ParentNode {
  return element instanceof HTMLTemplateElement ? element.content : element;
}

/**
 * Builds again inside `to` what is allowed of the content of `from`, and describes the rest to
 * `drop`. No parsed element is kept, so what this does not know of cannot get through.
 */
export function copyAllowed(from: ParentNode, to: ParentNode, drop: (what: string) => void): void {
  for (const node of builtIn(from, 'childNodes')) {
    if (node instanceof Text) to.append(node.data);
    if (!(node instanceof Element)) continue;
    const { localName: tag, namespaceURI } = node;
    if (namespaceURI !== HTML || !(CUSTOM_TAG.test(tag) || PLAIN_TAGS.includes(tag))) {
      if (!node.matches(UNREMARKABLE)) drop(describeElement(node));
      continue;
    }
    const copy = to.ownerDocument!.createElement(tag);
    for (const attribute of builtIn(node, 'attributes')) {
      if (isAllowed(node, attribute)) copy.setAttribute(attribute.name, attribute.value);
      else drop(`${attribute.name} on ${describeElement(node)}`);
    }
    to.append(copy);
    copyAllowed(childHolder(node), childHolder(copy), drop);
  }
}
