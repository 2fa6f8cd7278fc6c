/** The methods under which Hudlit makes draw commands and replays them. Minifying keeps the names. */
const DRAWING = ['paint', 'draw'];

export const PROFILED_FIGURES = ['own', 'update', 'commands'];

/**
 * Shares of a profile's busy time. `own` went to the script at `url` and to garbage collection, as
 * against the browser's own functions; it is split into draw `commands` and the rest, `update`.
 */
export function sharesOf({ nodes }, url) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const samples = { busy: 0, update: 0, commands: 0 };

  function visit({ callFrame, hitCount = 0, children = [] }, outerPhase) {
    const { functionName } = callFrame;
    const isScript = callFrame.url.endsWith(url);
    const phase = isScript && DRAWING.includes(functionName) ? 'commands' : outerPhase;
    if (functionName !== '(idle)') samples.busy += hitCount;
    if (isScript || functionName === '(garbage collector)') samples[phase] += hitCount;
    for (const id of children) visit(byId.get(id), phase);
  }
  visit(nodes[0], 'update');

  const { busy, update, commands } = samples;
  return {
    own: (update + commands) / busy,
    update: update / busy,
    // With no sample, the methods have been renamed: that is no measurement, rather than a good one.
    commands: commands > 0 ? commands / busy : NaN,
  };
}
