import { attributeOf, type SceneNode, type SceneTree } from '../document/scene-tree.js';
import { isRowTemplate } from './kinds.js';
import { type Reference, referencesFrom } from './references.js';

/** The element whose inside has ids of its own, or nothing for the top of the file. */
type Owner = SceneNode | undefined;

/** A list owns its rows' ids, since the templates of its columns make one row between them. */
function ownerOf(node: SceneNode): Owner {
  for (let link = node.parent; link; link = link.parent) {
    if (isRowTemplate(link))
      return link.parent!.tag === 'hud-column' ? link.parent!.parent : link.parent;
    if (['template', 'hud-instance', 'hud-scene'].includes(link.tag)) return link;
  }
  return undefined;
}

function append<Key>(lists: Map<Key, SceneNode[]>, key: Key, node: SceneNode): void {
  if (!lists.get(key)?.push(node)) lists.set(key, [node]);
}

/** Finds what an id names in a file, as a stage would: nearest first, and in no other row or prefab. */
export class IdScopes {
  readonly #byId = new Map<string, SceneNode[]>();
  /** The instances of each template, by its id. */
  readonly #instances = new Map<string, SceneNode[]>();

  constructor(private readonly tree: SceneTree) {
    for (const node of tree.nodes.values()) {
      const [id, template] = [attributeOf(node, 'id'), attributeOf(node, 'template')];
      if (id) append(this.#byId, id, node);
      if (template && node.tag === 'hud-instance') append(this.#instances, template, node);
    }
  }

  get references(): Reference[] {
    return [...this.tree.nodes.values()].flatMap(referencesFrom);
  }

  find({ from, attribute, id }: Reference): SceneNode | undefined {
    const named = this.#byId.get(id) ?? [];
    const fitting = attribute.endsWith('template')
      ? named.filter(({ tag }) => tag === 'template')
      : named;
    for (const owner of this.#ownersRound(from)) {
      const found = fitting.find((node) => ownerOf(node) === owner);
      if (found) return found;
    }
    return fitting.find((node) => ownerOf(node)?.tag === 'hud-scene');
  }

  /** Another element in the same scope that has an id. */
  rivalOf(node: SceneNode, id: string): SceneNode | undefined {
    return this.#byId.get(id)?.find((other) => other !== node && ownerOf(other) === ownerOf(node));
  }

  /** The elements that an element can name. */
  inReachOf(from: SceneNode): SceneNode[] {
    return [...this.#byId.keys()].flatMap((id) => this.find({ from, attribute: '', id }) ?? []);
  }

  templateOf(instance: SceneNode): SceneNode | undefined {
    const id = instance.tag === 'hud-instance' && attributeOf(instance, 'template');
    const named = (id ? this.#byId.get(id) : undefined)?.filter(({ tag }) => tag === 'template');
    for (let owner = ownerOf(instance); owner; owner = ownerOf(owner)) {
      const found = named?.find((template) => ownerOf(template) === owner);
      if (found) return found;
    }
    return named?.[0];
  }

  /** Nearest first. A prefab looks outward from its instances, and an instance's children see its copy. */
  #ownersRound(node: SceneNode, owners = new Set<Owner>()): Set<Owner> {
    const owner = ownerOf(node);
    if (owners.has(owner)) return owners;
    owners.add(owner);
    if (!owner) return owners;
    const template = this.templateOf(owner);
    if (template) owners.add(template);
    for (const instance of this.#instances.get(attributeOf(owner, 'id') ?? '') ?? [])
      if (this.templateOf(instance) === owner) this.#ownersRound(instance, owners.add(instance));
    return this.#ownersRound(owner, owners);
  }
}
