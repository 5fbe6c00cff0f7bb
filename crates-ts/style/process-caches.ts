import { forgetParsedQueries } from './selectors/selector-queries.ts';
import { forgetParsedSheets } from './sheets/sheet-cache.ts';

/** Drops all the CSS that this process keeps from earlier pages. The user agent's own sheet stays. */
export function dropStyleCaches(): void {
  forgetParsedSheets();
  forgetParsedQueries();
}
