import type { ContainerQuery } from '../conditions/container-query.ts';
import { Dependency } from '../properties/index.ts';
import { answerQuery, containerStateOf, findContainer } from './containers.ts';
import type { DocumentEnvironment } from './environment.ts';
import { ContainerDependency, Dirt, type NodeStyle } from './node-style.ts';
import type { StyleTree } from './style-tree.ts';

/** Each container keeps the answers that it gave, so that a change restyles those below it only if an answer changes too. */
export class QueryAnswers {
  constructor(private readonly tree: StyleTree, private readonly environment: DocumentEnvironment) {}

  /** For the element being styled. */
  holds(query: ContainerQuery): boolean {
    const data = findContainer(this.environment.firstContainer, query);
    if (!data) return false;
    const { answers } = containerStateOf(data);
    if (!answers.has(query)) {
      answers.set(query, this.ask(data, query));
      this.tree.readers.record(data, data.dependencies | ContainerDependency.Answers, data.variablesRead);
    }
    return answers.get(query)!;
  }

  setSize(data: NodeStyle, width: number, height: number): void {
    const container = containerStateOf(data);
    const isResized = width !== container.width || (height !== container.height && data.style?.box.containerType === 'size');
    container.width = width;
    container.height = height;
    if (!isResized) return;
    this.reviewBetweenPasses(data);
    if (data.dependencies & Dependency.Container && data.pseudos.length > 0) this.tree.mark(data, Dirt.Values);
    this.markBelow(data, Dependency.Container);
  }

  /** A container's own pseudo-elements ask it too. */
  reviewBetweenPasses(data: NodeStyle): void {
    if (this.review(data) && data.pseudos.length > 0) this.tree.mark(data, Dirt.Values);
  }

  /** Asks the container again, and says whether any answer changed. */
  review(data: NodeStyle): boolean {
    const answers = data.container?.answers;
    if (!answers || [...answers].every(([query, answer]) => this.ask(data, query) === answer)) return false;
    answers.clear();
    this.markBelow(data, ContainerDependency.Asks);
    return true;
  }

  /** After its type or its names have changed. */
  containerChanged(data: NodeStyle): void {
    this.markBelow(data, ContainerDependency.Asks);
    this.markBelow(data, Dependency.Container);
  }

  private markBelow(data: NodeStyle, flag: number): void {
    this.tree.readers.forEachBelow(data, flag, (reader) => this.tree.mark(reader, Dirt.Values));
  }

  private ask(data: NodeStyle, query: ContainerQuery): boolean {
    const { environment } = this;
    const { subject, firstContainer } = environment;
    environment.subject = data;
    environment.firstContainer = data.parent;
    const answer = answerQuery(data, query, environment);
    environment.subject = subject;
    environment.firstContainer = firstContainer;
    return answer;
  }
}
