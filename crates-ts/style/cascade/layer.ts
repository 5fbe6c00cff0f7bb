import type { LayerName } from '../sheets/rules.ts';

/** https://drafts.csswg.org/css-cascade/#layering */
export class Layer {
  rank = 0;
  private readonly children = new Map<string | symbol, Layer>();

  descendant(name: LayerName): Layer {
    return (name.length > 0 ? name : [Symbol()]).reduce((layer: Layer, part: string | symbol) => {
      if (!layer.children.has(part)) layer.children.set(part, new Layer());
      return layer.children.get(part)!;
    }, this);
  }

  /** Each layer ranks above those inside it, and above its earlier siblings. A dotted name can be any number of layers deep. */
  assignRanks(): void {
    const fromHighest: Layer[] = [];
    const waiting: Layer[] = [this];
    for (let layer = waiting.pop(); layer; layer = waiting.pop()) {
      fromHighest.push(layer);
      for (const child of layer.children.values()) waiting.push(child);
    }
    fromHighest.reverse().forEach((layer, rank) => (layer.rank = rank));
  }

  /** Whether the layers that both trees have stand in the same order. Anonymous ones cannot be told apart, so then it says no. */
  agreesWith(other: Layer): boolean {
    const pairs: (readonly [Layer, Layer])[] = [[this, other]];
    for (const [own, others] of pairs) {
      let lastRank = -1;
      for (const [name, child] of own.children) {
        if (typeof name === 'symbol') return false;
        const twin = others.children.get(name);
        if (!twin) continue;
        if (twin.rank < lastRank) return false;
        lastRank = twin.rank;
        pairs.push([child, twin]);
      }
    }
    return true;
  }
}
