import { HudError } from '../../core/errors.js';
import { CORE } from '../base/declarations.js';

const NOT_TEXT = new Set(['template', 'script', 'style']);
/** Stands for a `<br>` while white space is collapsed. */
const BREAK = '\u2028';

function markupAsContent(tag: string): HudError {
  const cause = `HTML read <${tag}> in its content as a tag, so no value is shown`;
  return new HudError(
    'markup-as-content',
    `${cause}. Write it in the attribute: markup="<${tag}>".`,
  );
}

function gather(nodes: Iterable<Node>, report: (error: HudError) => void): string {
  let text = '';
  for (const node of nodes) {
    if (node instanceof Text) text += node.data;
    if (!(node instanceof Element) || CORE in node || NOT_TEXT.has(node.localName)) continue;
    if (node.localName.includes(':')) report(markupAsContent(node.localName));
    if (node.localName === 'br') text += BREAK;
    else if (node instanceof HTMLSlotElement)
      text += gather(node.assignedNodes({ flatten: true }), report);
    else text += gather(node.childNodes, report);
  }
  return text;
}

/** The text between an element's tags, with white space as HTML shows it. Other widgets keep theirs. */
export function elementText(element: Element, report: (error: HudError) => void): string {
  if (!element.firstChild) return '';
  return gather(element.childNodes, report)
    .replace(/[ \t\n\r\f]+/g, ' ')
    .replace(/^ | $/g, '')
    .replace(/ ?\u2028 ?/g, '\n');
}
