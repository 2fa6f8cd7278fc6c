/** The page's unignored accessibility nodes, flat and in reading order. */
export async function accessibilityTree(session) {
  const { nodes } = await session.send('Accessibility.getFullAXTree');
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));

  function withDescendants(node) {
    const children = (node.childIds ?? []).map((id) => byId.get(id)).filter(Boolean);
    return [node, ...children.flatMap(withDescendants)];
  }

  // An inline text box is one line of its parent's text, which it only repeats.
  return withDescendants(nodes[0])
    .filter((node) => !node.ignored && node.role?.value !== 'InlineTextBox')
    .map(describe);
}

function describe(node) {
  const states = (node.properties ?? []).map(({ name, value }) => [name, plainValue(value)]);
  return {
    role: node.role?.value ?? '',
    name: node.name?.value ?? '',
    value: node.value?.value,
    description: node.description?.value,
    ...Object.fromEntries(states),
  };
}

/** The protocol spells some booleans, such as `checked`, as strings. */
function plainValue({ type, value }) {
  const spelled = ['tristate', 'token'].includes(type) && ['true', 'false'].includes(value);
  return spelled ? value === 'true' : value;
}
