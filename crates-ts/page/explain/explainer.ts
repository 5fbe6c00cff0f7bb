import type { DocumentObserver } from '../../dom/index.ts';
import type { MediaEnvironment } from '../../style/index.ts';
import type { Host } from '../host.ts';
import type { Pipeline } from '../pipeline.ts';
import { causeObservers } from './dom-causes.ts';

export function describeEnvironmentChange({ width, height, scale, colorScheme }: Partial<MediaEnvironment>): string {
  if (width !== undefined) return `viewport resized to ${width}x${height}${scale === 1 ? '' : ` at scale ${scale}`}`;
  return colorScheme ? `colour scheme set to ${colorScheme}` : 'motion preference changed';
}

/** Switches a page's tracing on and off. */
export class Explainer {
  private observers: readonly DocumentObserver[] = [];

  constructor(private readonly pipeline: Pipeline, private readonly host: Host) {}

  start(isWorkWaiting: boolean): void {
    const { pipeline, host } = this;
    const { perf, document } = pipeline;
    if (this.observers.length > 0) return;
    const earlier = pipeline.hasLaidOut ? 'what happened before explaining began' : 'the document was loaded';
    const describeScript = (file: string): string => host.describeScript?.(file) ?? file;
    perf.startTracing({ describeScript, waitingStages: () => pipeline.waitingStages }, earlier, isWorkWaiting);
    const [opening, closing] = (this.observers = causeObservers(perf));
    document.observers.unshift(opening);
    document.observers.push(closing);
  }

  stop(): void {
    const { perf, document: { observers } } = this.pipeline;
    observers.splice(0, observers.length, ...observers.filter((observer) => !this.observers.includes(observer)));
    this.observers = [];
    perf.trace = null;
  }
}
