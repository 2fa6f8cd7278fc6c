import {
  type DefaultTreeAdapterTypes as Parsed,
  defaultTreeAdapter,
  html,
  parseFragment,
} from 'parse5';
import type { Span } from './splice.js';

/** Names an element for as long as it lasts, through edits, moves, undo and redo. */
export type NodeKey = number;

export interface SourceAttribute extends Span {
  readonly value: string;
}

/** An element of one version of a scene's text. After an edit, find it again by its key. */
export interface SceneNode extends Span {
  readonly key: NodeKey;
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, SourceAttribute>;
  /** What lies between its tags. */
  readonly inside: Span;
  /** Whether it has an end tag of its own. */
  readonly isClosed: boolean;
  /** Its own text, with entities read, and where each stretch of it lies. */
  readonly texts: readonly SourceAttribute[];
  readonly parent: SceneNode | undefined;
  /** A template's are those of its content. */
  readonly children: readonly SceneNode[];
}

export interface SceneTree {
  readonly roots: readonly SceneNode[];
  /** In the order of the text. */
  readonly nodes: ReadonlyMap<NodeKey, SceneNode>;
}

function parsedChildren(holder: Parsed.ParentNode): Parsed.ChildNode[] {
  return ('content' in holder ? holder.content : holder).childNodes;
}

function spanOf({ startOffset, endOffset }: { startOffset: number; endOffset: number }): Span {
  return { start: startOffset, end: endOffset };
}

function attributesOf({ attrs, sourceCodeLocation }: Parsed.Element): SceneNode['attributes'] {
  const attributes = new Map<string, SourceAttribute>();
  for (const { name, value } of attrs) {
    const place = sourceCodeLocation?.attrs?.[name];
    if (place) attributes.set(name, { ...spanOf(place), value });
  }
  return attributes;
}

function textsOf(element: Parsed.Element): SourceAttribute[] {
  return parsedChildren(element).flatMap((child) =>
    'value' in child && child.sourceCodeLocation
      ? [{ ...spanOf(child.sourceCodeLocation), value: child.value }]
      : [],
  );
}

/** Parses as a browser does. `keyAt` names the element whose start tag is at an offset. */
export function parseTree(text: string, keyAt: (offset: number) => NodeKey): SceneTree {
  const body = defaultTreeAdapter.createElement('body', html.NS.HTML, []);
  const options = { sourceCodeLocationInfo: true, scriptingEnabled: false };
  const roots: SceneNode[] = [];
  const nodes = new Map<NodeKey, SceneNode>();
  const starts = new Set<number>();

  // A stack, since a file may nest more deeply than calls can.
  const pending: { parsed: Parsed.ChildNode; parent?: SceneNode; siblings: SceneNode[] }[] = [];
  const queue = (holder: Parsed.ParentNode, siblings: SceneNode[], parent?: SceneNode): void => {
    for (const parsed of parsedChildren(holder).toReversed())
      pending.push({ parsed, siblings, ...(parent && { parent }) });
  };
  queue(parseFragment(body, text, options), roots);

  for (let next = pending.pop(); next; next = pending.pop()) {
    const { parsed, parent, siblings } = next;
    if (!('tagName' in parsed)) continue;
    const place = parsed.sourceCodeLocation;
    // The parser makes up some elements, and repeats others. They have no text of their own.
    if (!place?.startTag || starts.has(place.startOffset)) {
      queue(parsed, siblings, parent);
      continue;
    }
    starts.add(place.startOffset);
    const end = Math.max(place.endOffset, place.startTag.endOffset);
    const children: SceneNode[] = [];
    const node: SceneNode = {
      key: keyAt(place.startOffset),
      tag: parsed.tagName,
      start: place.startOffset,
      end,
      inside: { start: place.startTag.endOffset, end: place.endTag?.startOffset ?? end },
      isClosed: !!place.endTag,
      attributes: attributesOf(parsed),
      texts: textsOf(parsed),
      parent,
      children,
    };
    siblings.push(node);
    nodes.set(node.key, node);
    queue(parsed, children, node);
  }
  return { roots, nodes };
}

export function attributeOf(node: SceneNode | undefined, name: string): string | undefined {
  return node?.attributes.get(name)?.value;
}

/** Whether `node` is `ancestor`, or lies inside it. */
export function isWithin(node: SceneNode | undefined, ancestor: SceneNode): boolean {
  while (node && node.key !== ancestor.key) node = node.parent;
  return !!node;
}

/** The template that an element is written in, unless that is the whole file. */
export function templateOf(node: SceneNode): SceneNode | undefined {
  let link = node.parent;
  while (link && link.tag !== 'template') link = link.parent;
  return link?.parent && link;
}

/** An element and all that is inside it, in order. */
export function subtreeOf(node: SceneNode): SceneNode[] {
  return [node, ...node.children.flatMap(subtreeOf)];
}

/** Those that lie inside none of the others. */
export function outermost(nodes: readonly SceneNode[]): SceneNode[] {
  const keys = new Set(nodes.map(({ key }) => key));
  return nodes.filter((node) => {
    let link = node.parent;
    while (link && !keys.has(link.key)) link = link.parent;
    return !link;
  });
}

export function childrenOf({ children }: SceneNode, tag: string): SceneNode[] {
  return children.filter((child) => child.tag === tag);
}
