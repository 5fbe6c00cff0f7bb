import type { SourceLocation } from '../../diagnostics/index.ts';
import { type Link, MODULE, type ModuleSource, rewriteModule } from './module-source.ts';
import type { Realm } from './realm.ts';

export interface ModuleHost {
  readonly realm: Realm;
  /** Rejects with an error that names the cause. */
  fetchText(url: string, from: SourceLocation): Promise<string>;
  describeUrl(url: string): string;
  resolve(specifier: string, baseUrl: string): string;
}

type Namespace = Record<string, unknown>;

export interface Module {
  readonly source: ModuleSource;
  readonly location: SourceLocation;
  /** By specifier. */
  readonly urls: Map<string, string>;
  readonly dependencies: Map<string, Module>;
  readonly namespace: Namespace;
  /** Where its code finds the names that it imports. */
  readonly scope: Namespace;
  /** Stopped before its first statement, with its functions hoisted. */
  readonly body: AsyncGenerator;
  isLinked: boolean;
  evaluation: Promise<unknown> | null;
}

/** Carries the place of a fault that has no useful stack. */
export const located = (error: Error, source: SourceLocation): Error => Object.assign(error, { source });

function defineLive(holder: Namespace, name: string, get: () => unknown): void {
  if (!(name in holder)) Object.defineProperty(holder, name, { get, enumerable: true });
}

/** One page's modules, each run once. https://html.spec.whatwg.org/#module-map */
export class Modules {
  private readonly byUrl = new Map<string, Promise<Module>>();

  constructor(private readonly host: ModuleHost) {}

  fetch(url: string, from: SourceLocation): Promise<Module> {
    const create = (text: string): Module => {
      const isJson = new URL(url).pathname.endsWith('.json');
      const code = isJson ? `export default JSON.parse(${JSON.stringify(text)})` : text;
      return this.create(code, url, { file: this.host.describeUrl(url), line: 1 });
    };
    if (!this.byUrl.has(url)) this.byUrl.set(url, this.host.fetchText(url, from).then(create));
    return this.byUrl.get(url)!;
  }

  create(code: string, url: string, location: SourceLocation): Module {
    const { host } = this;
    const source = this.read(code, location);
    const [namespace, scope] = [Object.create(null) as Namespace, Object.create(null) as Namespace];
    const services = {
      meta: { url, resolve: (specifier: string) => host.resolve(specifier, url) },
      import: (specifier: string) => this.import(String(specifier), url, location),
      export: (name: string, get: () => unknown) => defineLive(namespace, name, get),
    };
    const exporting = source.exports.map(([name, variable]) => `${MODULE}.export(${JSON.stringify(name)}, () => ${variable});`).join('');
    const generator = `async function* () { 'use strict'; ${exporting} yield; ${source.body}\n}`;
    const wrapped = `(function (${MODULE}) { with (this) return ${generator}; })`;
    const start = (host.realm.evaluate(wrapped, location) as (services: object) => () => AsyncGenerator).call(scope, services);
    const body = start();
    void body.next();
    const urls = new Map(source.specifiers.map((specifier) => [specifier, host.resolve(specifier, url)]));
    return { source, location, urls, dependencies: new Map(), namespace, scope, body, isLinked: false, evaluation: null };
  }

  async import(specifier: string, baseUrl: string, from: SourceLocation): Promise<Namespace> {
    const module = await this.link(await this.fetch(this.host.resolve(specifier, baseUrl), from));
    await this.evaluate(module);
    return module.namespace;
  }

  /** Loads all that it imports, and joins their names. */
  async link(root: Module): Promise<Module> {
    const graph = new Set([root]);
    for (const module of graph) {
      const loading = [...module.urls].map(async ([specifier, url]) => [specifier, await this.fetch(url, module.location)] as const);
      for (const [specifier, dependency] of await Promise.all(loading)) {
        module.dependencies.set(specifier, dependency);
        if (!dependency.isLinked) graph.add(dependency);
      }
    }
    for (const module of graph) for (const link of module.source.reexports) defineLive(module.namespace, link.name, reader(module, link));
    for (const module of graph) takeStarExports(module);
    for (const module of graph) {
      for (const link of [...module.source.imports, ...module.source.reexports]) checkLink(module, link);
      for (const link of module.source.imports) defineLive(module.scope, link.name, reader(module, link));
    }
    for (const module of graph) module.isLinked = true;
    return root;
  }

  /** Its dependencies first. One that leads back to a module on the way there does not wait for it. */
  evaluate(module: Module, importers: readonly Module[] = []): Promise<unknown> {
    const run = async (): Promise<unknown> => {
      const way = [...importers, module];
      for (const dependency of module.dependencies.values()) if (!way.includes(dependency)) await this.evaluate(dependency, way);
      return module.body.next();
    };
    return (module.evaluation ??= run());
  }

  private read(code: string, location: SourceLocation): ModuleSource {
    try {
      return rewriteModule(code);
    } catch (error) {
      const { message, loc } = error as SyntaxError & { loc?: { line: number } };
      const line = (location.line ?? 1) + (loc?.line ?? 1) - 1;
      throw located(new SyntaxError(message.replace(/ \(\d+:\d+\)$/, '')), { file: location.file, line });
    }
  }
}

function reader(module: Module, { specifier, imported }: Link): () => unknown {
  const { namespace } = module.dependencies.get(specifier)!;
  return imported === null ? () => namespace : () => namespace[imported];
}

function checkLink(module: Module, { specifier, imported }: Link): void {
  if (imported === null || imported in module.dependencies.get(specifier)!.namespace) return;
  throw located(new SyntaxError(`"${specifier}" has no export named "${imported}"`), module.location);
}

function takeStarExports(module: Module): void {
  const sources = new Set([module]);
  for (const { source, dependencies, namespace } of sources) {
    for (const name of Object.keys(namespace)) if (name !== 'default') defineLive(module.namespace, name, () => namespace[name]);
    for (const specifier of source.starSpecifiers) sources.add(dependencies.get(specifier)!);
  }
}
