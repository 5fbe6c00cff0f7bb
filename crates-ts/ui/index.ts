export { onCleanup, usePage } from './reactive/scope.ts';
export { type Accessor, type Reactive, type Signal, batch, effect, memo, read, signal, untrack } from './reactive/signals.ts';
export { onMount } from './view/build.ts';
export { type Context, Show, type ShowProps, createContext, mount, useContext } from './view/control-flow.ts';
export type { ClassValue, ElementProps, StyleValue } from './view/element-props.ts';
export { For, type ForProps } from './view/for.ts';
export { type Child, type Component, Fragment, type View, h } from './view/view.ts';
export { useStyles } from './theme/styles.ts';
export { Theme, type ThemeProps } from './theme/theme.ts';
