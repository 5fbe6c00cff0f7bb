import { type ComputedStyle, type FlexGroup, INITIAL_STYLE } from '../../style/index.ts';

export const isLegacyBox = ({ box }: ComputedStyle): boolean => box.display === '-webkit-box' || box.display === '-webkit-inline-box';

/** The flex properties that a horizontal `-webkit-box` acts as if it had. */
export function legacyContainerStyle({ flex }: ComputedStyle): FlexGroup {
  const pack = ({ start: 'flex-start', center: 'center', end: 'flex-end', justify: 'space-between' } as const)[flex.webkitBoxPack];
  return {
    ...INITIAL_STYLE.flex,
    flexDirection: flex.webkitBoxDirection === 'reverse' ? 'row-reverse' : 'row',
    justifyContent: { keyword: pack, overflow: 'safe' },
    alignItems: { keyword: flex.webkitBoxAlign, overflow: null },
    columnGap: flex.columnGap,
  };
}

export function legacyItemStyle({ flex: { flexBasis, webkitBoxFlex, webkitBoxOrdinalGroup } }: ComputedStyle): FlexGroup {
  return { ...INITIAL_STYLE.flex, flexBasis, flexGrow: webkitBoxFlex, flexShrink: webkitBoxFlex, order: webkitBoxOrdinalGroup - 1 };
}
